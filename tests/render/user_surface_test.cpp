#include <keel/core/files.hpp>
#include <keel/render/load_shader.hpp>
#include <keel/scene/game_clock.hpp>
#include <keel/scene/painter.hpp>
#include <keel/scene/sprite.hpp>

#include "stage.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

class UserSurface : public Stage {
protected:
    /// Fills the front view, with its near face at z = 0.
    void add_wall(const Shader& shader) {
        scene.add(box({4, 4, 1}), {.shading = Shading::Unlit, .shader = shader}).set_local_position({0, 0, -0.5f});
    }

    /// Level, at y = 0 and 64 m a side.
    void add_level_ground(const Shader& shader) {
        Terrain ground({65, 65}, std::vector<float>(size_t{65} * 65));
        ground.set_look({.variation = 0, .shader = shader});
        scene.add(ground);
    }

    static View from_above() {
        return View::looking_at({0, 40, 0.01f}, {0, 0, 0}, {64, 64},
                                {.projection = Projection::Orthographic, .height = 32});
    }

    /// Each save gets a later time, as it would from a person.
    void save(const std::filesystem::path& file, const auto& contents) {
        if constexpr (std::is_same_v<decltype(contents), const Image&>) {
            save_png(contents, file);
        } else {
            write_file(file, contents);
        }
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(++saves));
    }

    ScratchFolder folder;
    int saves = 0;
};

TEST_F(UserSurface, EveryTypeHasItsDefaultUntilItIsSet) {
    const Shader shader = compile_shader(R"(
        uniform int choice;
        uniform bool on = true;
        uniform mat4 turn = mat4(1);
        uniform float level = 0.25, zero;
        uniform vec2 pair;
        uniform vec3 tint = vec3(0, 1, 0);
        uniform vec4 rgba;
        uniform sampler2D mask, numbers : linear;
        float twice = 2 * level;
        void surface(inout Surface s) {
            if (choice == 0) s.color.rgb = vec3(twice, zero, on);
            if (choice == -1) s.color.rgb = (turn * vec4(tint, 1)).rgb;
            if (choice == 2) s.color.rgb = vec3(pair.y, rgba.a, 0);
            if (choice == 3) s.color.rgb = vec3(texture(mask, s.uv).r, texture(numbers, s.uv).r, 0);
        })");
    add_wall(shader);
    const auto shows = [&](Color color) { return pixel_near(center_of(shot()), to_pixel(color)); };
    EXPECT_TRUE(shows({0.5f, 0, 1}));
    shader.set("level", 0.1).set("zero", 1).set("on", false);
    EXPECT_TRUE(shows({0.2f, 1, 0}));
    shader.set("choice", -1);
    EXPECT_TRUE(shows({0, 1, 0}));
    shader.set("tint", Color{0.5f, 0, 0}).set("turn", mat4(vec4(0, 1, 0, 0), vec4(0), vec4(0), vec4(0, 0, 1, 1)));
    EXPECT_TRUE(shows({0, 0.5f, 1}));
    shader.set("choice", 2).set("pair", vec2(0, 0.5f)).set("rgba", vec4(0, 0, 0, 0.25f));
    EXPECT_TRUE(shows({0.5f, 0.25f, 0}));
    shader.set("choice", 3);
    EXPECT_TRUE(shows({1, 1, 0}));
    const Texture grey = Image(1, 1, {51, 51, 51});
    shader.set("mask", grey).set("numbers", grey);
    EXPECT_TRUE(shows({srgb_to_linear(0.2f), 0.2f, 0}));

    const Shader other = shader.clone().set("choice", 0);
    scene.add(box({0.5f, 4, 1}), {.shading = Shading::Unlit, .shader = other}).set_local_position({1, 0, 1});
    EXPECT_TRUE(pixel_near(shot().at(31, 16), to_pixel({0.2f, 1, 0})));
    EXPECT_TRUE(shows({srgb_to_linear(0.2f), 0.2f, 0}));
}

TEST_F(UserSurface, OneShaderServesMeshesAndTerrainWhateverItsNames) {
    // Keel's own shaders use all of these names.
    const Shader shader = compile_shader(R"(
        uniform float time;
        uniform vec3 color = vec3(1);
        struct Ground { float view; vec3 pixel; };
        const float material = 16;
        float noise(vec2 terrain) { return terrain.x / material; }
        void surface(inout Surface s) {
            Ground has = Ground(noise(s.position.xz), color * s.normal);
            s.color.rgb = vec3(0);
            s.emissive = vec3(has.view, has.pixel.y * time, eye.y / 80);
        })");
    scene.shared<GameClock>().seconds = 0.25;
    add_level_ground(shader);
    const Pixel expected = to_pixel({8.25f / 16, 0.25f, 0.5f});
    EXPECT_TRUE(pixel_near(shot(from_above()).at(48, 32), expected));
    scene.top_nodes()[0].destroy();
    scene.add(box({64, 1, 64}), {.shader = shader});
    EXPECT_TRUE(pixel_near(shot(from_above()).at(48, 32), expected));
}

TEST_F(UserSurface, ADiscardAddedByReloadingShowsWhatIsBehind) {
    const std::filesystem::path file = folder / "holes.glsl";
    save(file, "void surface(inout Surface s) { s.color.rgb = vec3(0); }");
    const Shader shader = load_shader(file);
    add_level_ground(shader);
    scene.add(box({60, 1, 60}), {.shading = Shading::Unlit, .shader = shader}).set_local_position({0, 5, 0});
    scene.add(box({4, 4, 4}), unlit({1, 0, 0})).set_local_position({0, -9, 0});
    EXPECT_EQ(draw(from_above()).culling.occlusion_culled, 1);

    save(file, "void surface(inout Surface s) { if (length(s.position.xz) < 1) discard; s.color.rgb = vec3(0); }");
    EXPECT_TRUE(renderer.reload_saved_files().empty());
    const Image picture = shot(from_above());
    EXPECT_EQ(center_of(picture), red_pixel);
    EXPECT_EQ(count_pixels(picture, red_pixel), 12);
    EXPECT_EQ(picture, renderer.render(scene, from_above(), {.culling = false}));
}

TEST_F(UserSurface, AHoleInAMeshIsAHoleInItsShadow) {
    const Shader shader = compile_shader(
        "uniform float radius; void surface(inout Surface s) { if (length(s.position.xz) < radius) discard; }");
    scene.add(DirectionalLight{.direction = {1, -1, 0}});
    scene.add(box({32, 1, 32})).set_local_position({0, -0.5f, 0});
    scene.add(box({8, 0.1f, 8}), {.shader = shader}).set_local_position({0, 10, 0});
    const auto under_the_hole = [&] { return shot(from_above()).at(52, 32); };
    EXPECT_EQ(under_the_hole(), black_pixel);
    shader.set("radius", 2);
    EXPECT_TRUE(pixel_near(under_the_hole(), grey_pixel(std::sqrt(0.5f))));
}

TEST_F(UserSurface, ABrokenSaveKeepsTheLastGoodVersionAndItsValues) {
    const std::filesystem::path file = folder / "glow.glsl";
    save(file, "uniform float level, old; void surface(inout Surface s) { s.color.rgb = vec3(level, 0, 0); }");
    const Shader shader = load_shader(file).set("level", 1);
    add_wall(shader);
    EXPECT_EQ(center_of(shot()), red_pixel);

    std::filesystem::remove(file);
    EXPECT_TRUE(renderer.reload_saved_files().empty());
    save(file, "");
    EXPECT_TRUE(renderer.reload_saved_files().empty()) << "it may be half written";
    save(file, "\nvoid surface(inout Surface s) { wrong; }");
    ::testing::internal::CaptureStderr();
    for (int poll = 0; poll < 3; ++poll) renderer.reload_saved_files();
    const std::string log = ::testing::internal::GetCapturedStderr();
    EXPECT_EQ(std::ranges::count(log, '\n'), 1) << log;
    EXPECT_THAT(renderer.reload_saved_files(), ::testing::ElementsAre(::testing::HasSubstr("glow.glsl:2: 'wrong'")));
    EXPECT_EQ(center_of(shot()), red_pixel);

    save(file,
         "uniform vec2 pad; uniform float level; void surface(inout Surface s) { s.color.rg = vec2(1 - level); }");
    EXPECT_TRUE(renderer.reload_saved_files().empty());
    EXPECT_EQ(center_of(shot()), blue_pixel);
    EXPECT_NO_THROW(shader.set("old", 2));
}

TEST_F(UserSurface, ASavedTextureShowsWhereverItIsDrawn) {
    const std::filesystem::path file = folder / "paint.png";
    save(file, Image(2, 2, red_pixel));
    const Texture texture = load_texture(file);
    scene.add(box({0.5f, 0.5f, 0.5f}), {.texture = texture, .shading = Shading::Unlit});
    scene.add(Sprite{.texture = texture.with({.filter = Filter::Nearest}), .pixels_per_unit = 4})
        .set_local_position({0.75f, 0, 0});
    scene.hud().image(texture, {{0, 0}, {8, 8}});
    EXPECT_EQ(count_pixels(shot(), red_pixel), 3 * 64);

    save(file, "\x89PNG");
    renderer.reload_saved_files();
    EXPECT_THAT(renderer.reload_saved_files(), ::testing::ElementsAre(::testing::HasSubstr("paint.png")));
    EXPECT_EQ(count_pixels(shot(), red_pixel), 3 * 64);

    save(file, Image(4, 4, green_pixel));
    EXPECT_TRUE(renderer.reload_saved_files().empty());
    EXPECT_EQ(count_pixels(shot(), green_pixel), 3 * 64);
    EXPECT_EQ(texture.image()->at(0, 0), red_pixel);
}

} // namespace
} // namespace keel::test
