#include "render/terrain_pictures.hpp"
#include "terrain/heightfield.hpp"

namespace keel::test {
namespace {

class TerrainPicture : public Stage {
protected:
    /// Sky must show where rays miss the ground and nowhere else, but for a few pixels around the outline.
    void expect_outline_of_rays(const View& view) {
        const Image image = renderer.render(scene, view);
        Grid<char> hits(view.size());
        hits.whole().for_each(
            [&](ivec2 at) { hits[at] = scene.raycast_ground(view.ray_through(vec2(at) + 0.5f)) ? 1 : 0; });
        int ground = 0;
        int wrong = 0;
        hits.whole().grown(-outline_pixels).for_each([&](ivec2 at) {
            bool is_clear = true;
            single_place(at).grown(outline_pixels).for_each([&](ivec2 other) { is_clear &= hits[other] == hits[at]; });
            ground += hits[at];
            if (is_clear && (image.at(at.x, at.y) == to_pixel(magenta_sky)) == (hits[at] == 1)) ++wrong;
        });
        EXPECT_GT(ground, 500);
        EXPECT_EQ(wrong, 0);
    }

    static constexpr int outline_pixels = 4;
};

TEST_F(TerrainPicture, NoSkyShowsThroughTheGroundAlongAFlight) {
    light_evenly(scene);
    const Terrain terrain = hilly_terrain({1100, 403}, 3, 0.4f);
    scene.add(terrain);
    for (int step = 0; step < 12; ++step) {
        SCOPED_TRACE(step);
        const auto along = static_cast<float>(step);
        vec3 eye(540 - along * 45, 0, 150 * std::sin(along));
        // Every other frame has a new mesa or pit just ahead.
        const ivec2 ahead = ivec2(eye.x, eye.z) + ivec2(500, 190);
        const std::vector<float> level(400, step % 4 == 1 ? 30 : -30);
        if (step % 2 == 1) terrain.heightfield()->write({ahead, ahead + 20}, level, "test");
        eye.y = scene.ground_height(eye.x, eye.z).value() + 2 + along * along;
        expect_outline_of_rays(View::looking_at(eye, {eye.x - 200, 0, 0}, {240, 136}));
    }
}

TEST_F(TerrainPicture, SeveralFollowTheirNodesFarFromTheOrigin) {
    light_evenly(scene);
    const vec3 far_away(1e5f, 0, -1e5f);
    const Terrain hills = hilly_terrain({70, 131}, 4, 0.2f, {2, 1});
    scene.add(hills).set_local_transform({far_away, quat(vec3(0.2f, 1, 0)), {-1, 0.5f, 2}});
    scene.add(hills).set_local_position(far_away + vec3(150, 40, 0));
    scene.add(flat_terrain({2, 2}, 0, {60, 30})).set_local_position(far_away + vec3(-150, 0, 0));
    for (const float height : {200.0f, -200.0f}) {
        expect_outline_of_rays(View::looking_at(far_away + vec3(0, height, 250), far_away, {200, 120}));
    }
    expect_outline_of_rays(map_view({far_away.x, far_away.z}, 500, 150));
}

TEST_F(TerrainPicture, EndsAtItsEdgesWhateverItsSize) {
    for (const ivec2 cells : {ivec2(2, 2), ivec2(38, 18), ivec2(16384, 6), ivec2(4, 1026)}) {
        Scene own;
        light_evenly(own);
        own.add(painted(hilly_terrain(cells + 1, 1)));
        // A pixel is a cell, and the last corner is in the middle of the picture.
        const Image image = renderer.render(own, map_view(vec2(cells / 2), 64));
        EXPECT_EQ(count_pixels(image, to_pixel(Color{})), std::min(cells.x, 32) * std::min(cells.y, 32));
    }
}

TEST_F(TerrainPicture, NormalsSurviveScaleAndMirroring) {
    scene.add(DirectionalLight{.direction = {0, -1, 0}});
    const Node slope = scene.add(painted(terrain_from({9, 9}, [](int column, int) { return -column; })));
    for (const vec3 scale : {vec3(1, 4, 1), vec3(-1, 4, 1), vec3(0.25f, 1, 3), vec3(1, 0.01f, 1), vec3(1, 0, 1)}) {
        slope.set_local_scale(scale);
        const float lambert = glm::normalize(vec2(scale.y, std::abs(scale.x))).y;
        EXPECT_NEAR(to_color(renderer.render(scene, map_view({0, 0}, 1)).at(32, 32)).r, lambert, 0.01f);
    }
}

TEST_F(TerrainPicture, TheLookPlacesSandGrassRockAndSnow) {
    light_evenly(scene);
    Terrain ramp =
        terrain_from({401, 9}, [](int column, int) { return column * 0.25 + std::clamp(column - 200, 0, 10) * 2; });
    TerrainLook look{.shore_height = 20, .variation = 0};
    ramp.set_look(look);
    scene.add(ramp);
    const auto color_at = [&](float x) { return renderer.render(scene, map_view({x, 0}, 2, 8)).at(4, 4); };
    EXPECT_EQ(color_at(-130), to_pixel(look.layers[sand_layer].tint));
    EXPECT_EQ(color_at(-80), to_pixel(look.layers[grass_layer].tint));
    EXPECT_EQ(color_at(5), to_pixel(look.layers[rock_layer].tint));
    EXPECT_EQ(color_at(190), to_pixel(look.layers[snow_layer].tint));
    look.snow = false;
    ramp.set_look(look);
    EXPECT_EQ(color_at(190), to_pixel(look.layers[grass_layer].tint));
}

TEST_F(TerrainPicture, MirroredGroundShowsFromJustAbove) {
    light_evenly(scene);
    const Node ground = scene.add(hilly_terrain({400, 400}, 5, 0.2f));
    for (const vec3 scale : {vec3(-1, 1, 1), vec3(1, -1, 1), vec3(-2, 1, -1)}) {
        ground.set_local_scale(scale);
        expect_outline_of_rays(View::looking_at({0, 30 * scale.y, 0}, {100, 0, 20}, {160, 90}));
    }
}

TEST_F(TerrainPicture, GroundRaisedAtACornerOfFourPatchesHasNoCrackOrLightingSeam) {
    scene.environment().background = magenta_sky;
    scene.add(DirectionalLight{.direction = {1, -2, 0.5f}});
    Terrain terrain = painted(flat_terrain({257, 257}));
    scene.add(terrain);
    const View above = map_view({0, 0}, 64, 128);
    shot(above);
    // The middle of the map is a corner of four patches at every level.
    const GridRect area = single_place({128, 128}).grown(40);
    std::vector<float> hill;
    area.for_each([&](ivec2 at) { hill.push_back(8 * std::exp(-glm::dot(vec2(at - 128), vec2(at - 128)) / 300)); });
    terrain.heightfield()->write(area, hill, "test");

    for (const float pixel_error : {0.1f, 0.5f, 2.0f, 6.0f, 50.0f}) {
        SCOPED_TRACE(pixel_error);
        TerrainLook look = terrain.look();
        look.pixel_error = pixel_error;
        terrain.set_look(look);
        const Image image = shot(above);
        float worst = 0;
        GridRect{{0, 0}, image.size()}.for_each([&](ivec2 at) {
            const vec2 point = (vec2(at) + 0.5f) / 2.0f - 32.0f;
            const vec2 downhill = point * (16.0f / 300) * std::exp(-glm::dot(point, point) / 300);
            const vec3 normal = glm::normalize(vec3(downhill.x, 1, downhill.y));
            const float lambert = glm::dot(normal, glm::normalize(vec3(-1, 2, -0.5f)));
            worst = std::max(worst, std::abs(to_color(image.at(at.x, at.y)).g - lambert));
        });
        EXPECT_LT(worst, 0.02f);
        EXPECT_EQ(count_pixels(shot(View::looking_at({20, 40, 25}, {}, {96, 96})), to_pixel(magenta_sky)), 0);
    }
}

TEST_F(TerrainPicture, ChangedHeightsDrawAsAFreshTerrainDoes) {
    // The look goes by the first range of heights, which a far ridge and ditch keep the same for both.
    const Terrain hills = hilly_terrain({1100, 140}, 6, 0.2f);
    const Terrain terrain = terrain_from(hills.samples(), [&](int column, int row) {
        return column == 0 ? 60.0f : column == 1 ? -60.0f : hills.sample(column, row);
    });
    scene.add(terrain);
    const View view = View::looking_at({475, 60, 70}, {475, 0, 0}, {160, 120});
    const Image before = renderer.render(scene, view);
    // Across the corner of four tiles and the edge of two layers.
    terrain.heightfield()->write({{1014, 54}, {1034, 74}}, std::vector<float>(400, 25), "test");
    const Image after = renderer.render(scene, view);

    Scene fresh;
    fresh.environment() = scene.environment();
    fresh.add(terrain_from(terrain.samples(), [&](int column, int row) { return terrain.sample(column, row); }));
    EXPECT_FALSE(after == before);
    EXPECT_TRUE(after == renderer.render(fresh, view));
}

} // namespace
} // namespace keel::test
