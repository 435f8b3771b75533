// fixtures/v1 is what version 1 wrote. It is never to be saved again: every later Keel must open it as it is.
#include <keel/keel.hpp>

#include "assets/shader_state.hpp"
#include "level_file_support.hpp"

namespace keel::test {
namespace {

using namespace literals;
using ::testing::ElementsAre;

struct HarbourQuest : Behaviour {
    Node giver;
    Mesh shape;
    Material paint;
    Shader glow;
    std::optional<int> stage;
    int mood = 0;
    std::string note;
    std::string label;

    void describe(Fields& fields) {
        fields("giver", giver);
        fields("shape", shape);
        fields("paint", paint);
        fields("glow", glow);
        fields("stage", stage);
        fields.choice("mood", mood, {"calm", "angry"});
        fields("note", note);
        fields.group("label", [&] { fields("node", label); });
    }
};

/// With true, the level has also been through a program that knows none of its behaviours.
class Version1 : public LevelFileTest, public ::testing::WithParamInterface<bool> {
protected:
    void SetUp() override {
        std::filesystem::path level = path_from_utf8(KEEL_SOURCE_DIR) / "tests/level/fixtures/v1/harbour.json";
        if (GetParam()) {
            Scene tool;
            load_level(tool, level);
            save_level(tool, path);
            level = path;
        }
        declare<HarbourQuest>(loaded, "Quest");
        load_level(loaded, level);
    }

    Node at(std::string_view name) const { return loaded.find(name).value(); }
    CameraRig rig_of(std::string_view name) const { return Camera(at(name)).rig(); }

    static float first_number_of(const Shader& shader, const char* uniform) {
        return std::bit_cast<float>(shader.state()->values.at(uniform).words[0]);
    }

    void expect_nodes() {
        EXPECT_EQ(loaded.environment().exposure, 1.25f);
        EXPECT_EQ(loaded.environment().fog_distance, 400);
        EXPECT_EQ(loaded.environment().background, Color(0.25f, 0.5f, 0.75f));
        const Node dock = at("부두");
        EXPECT_THAT(dock.tags(), ElementsAre("harbour", "%s ## \"x\""));
        EXPECT_EQ(dock.local_position(), vec3(1, 2, 3));
        EXPECT_EQ(dock.local_rotation(), quat(0.8f, 0, 0.6f, 0));
        EXPECT_EQ(dock.local_scale(), vec3(1, 2, -1));
        EXPECT_EQ(at("부두/sail").layer(), 3);
        EXPECT_EQ(at("부두/sail").tint(), Color(1, 0.5f, 0.25f));
        EXPECT_FALSE(at("shapes").is_visible());
        EXPECT_EQ(at("buoy/tip/flag").world_position(), vec3(-3, 0, 0));
        EXPECT_EQ(*loaded.prototypes().find("buoy/tip").value().mesh().data(), *cone(0.1f, 0.5f, 6).data());
        EXPECT_EQ(loaded.top_nodes().size(), 21);
        // The crate was made before the sail, though it comes after it.
        EXPECT_LT(static_cast<uint32_t>(at("crate").id()), static_cast<uint32_t>(at("sail").id()));
    }

    void expect_meshes_and_materials() const {
        const std::vector<Node> shapes = at("shapes").children();
        EXPECT_EQ(*shapes.at(0).mesh().data(), *cylinder(0.5f, 2, 6).data());
        EXPECT_EQ(*shapes.at(1).mesh().data(), *quad({2, 3}).data());
        EXPECT_EQ(*shapes.at(2).mesh().data(), *plane({4, 5}).data());
        EXPECT_EQ(*at("buoy").mesh().data(), *sphere(0.25f, 8).data());
        const Mesh sail = at("sail").mesh();
        EXPECT_THAT(sail.data()->positions, ElementsAre(vec3(0), vec3(1, 0, 0), vec3(0, 1.5f, 0)));
        EXPECT_EQ(sail.data()->colors.at(2), Color(0, 0, 1));

        const Material crate = at("crate").material();
        EXPECT_EQ(crate.color, Color(0.5f, 0.25f, 0.125f));
        EXPECT_EQ(crate.shading, Shading::Physical);
        EXPECT_EQ(crate.roughness, 0.25f);
        EXPECT_EQ(crate.texture.sampling().filter, Filter::Nearest);
        EXPECT_TRUE(crate.texture.image()->at(1, 0) == Pixel(250, 240, 220));
        EXPECT_TRUE(crate.occlusion_map.texture.image()->at(0, 0) == Pixel(10, 20, 30, 40));
        EXPECT_EQ(crate.occlusion_map.texture.sampling().wrap_v, Wrap::Mirror);
        EXPECT_EQ(first_number_of(crate.shader, "power"), 0.5f);
        EXPECT_EQ(first_number_of(at("sail").material().shader, "hue"), 0);
        EXPECT_EQ(first_number_of(shapes[0].material().shader, "hue"), 0.5f);
    }

    void expect_terrain() const {
        const auto& island = at("island").get<Terrain>();
        EXPECT_EQ(island.cell_size(), vec2(4));
        ASSERT_EQ(island.samples(), ivec2(5));
        for (int i = 0; i < 25; ++i) EXPECT_EQ(island.sample(i % 5, i / 5), static_cast<float>(i) / 8);
        EXPECT_EQ(island.paint_at(0, 0, 5), 1);
        EXPECT_EQ(island.paint_at(8, 8, 5), 0);
        EXPECT_FALSE(island.look().snow);
        EXPECT_EQ(island.look().layers[4].rule.value().lowest, 2);
        EXPECT_EQ(island.look().layers[4].texture, at("crate").material().texture);
    }

    void expect_components() const {
        EXPECT_EQ(at("sun").get<DirectionalLight>().direction, vec3(-1, -2, -1));
        EXPECT_EQ(at("lamp").get<PointLight>().range, 8);
        EXPECT_TRUE(at("lamp").try_get<Persistent>());
        EXPECT_EQ(at("spot").get<SpotLight>().outer_angle, 40_deg);
        EXPECT_EQ(at("stain").get<Decal>().half_size, 2);
        EXPECT_EQ(at("smoke").get<Emitter>().rate, 7);
        EXPECT_EQ(at("pond").get<Water>().size, vec2(6, 7));
        EXPECT_EQ(at("front").get<Sprite>().size, vec2(2, 3));
        EXPECT_EQ(at("front").get<Sprite>().texture.image(), at("back").get<Sprite>().texture.image());
        EXPECT_EQ(at("front").get<FlipBook>().frames.at(1).max, vec2(2, 1));
        EXPECT_THAT(at("guard").get<Route>().points, ElementsAre(vec3(0), vec3(5, 0, 1)));
        EXPECT_EQ(at("guard").get<Route>().mode, RouteMode::Once);
        EXPECT_EQ(at("guard").get<Patrol>().steering.speed, 2);
        std::vector<Node> sprites;
        loaded.each<Sprite>([&](Node node, const Sprite&) { sprites.push_back(node); });
        EXPECT_THAT(sprites, ElementsAre(at("back"), at("front")));
    }

    void expect_cameras() const {
        EXPECT_EQ(at("follower").get<Lens>().fov, 50_deg);
        EXPECT_EQ(at("follower").get<Viewport>().area.max, vec2(0.5f, 0.25f));
        EXPECT_EQ(std::get<FollowOptions>(rig_of("follower").options).offset, vec3(0, 5, 9));
        EXPECT_EQ(rig_of("follower").subject, at("crate"));
        EXPECT_EQ(std::get<OrbitOptions>(rig_of("orbiter").options).distance, 12);
        EXPECT_EQ(at("orbiter").get<RenderTarget>().texture.image()->size(), ivec2(8, 4));
        EXPECT_EQ(rig_of("duel").target, at("부두"));
        EXPECT_TRUE(std::holds_alternative<FreeOptions>(rig_of("map").options));
        EXPECT_EQ(at("map").get<Lens>().projection, Projection::Orthographic);
        EXPECT_EQ(Camera(at("map")).bounds().area.value().min, vec2(-9, -8));
    }

    void expect_models() const {
        EXPECT_EQ(at("tank/hull").mesh().triangle_count(), 1);
        EXPECT_EQ(at("tank/hull").material().color, Color(1, 0, 0));
        EXPECT_EQ(at("tank/hull/turret/aerial").world_position(), vec3(4, 2, 0));
        EXPECT_EQ(at("turret").material().roughness, 0.125f);
        EXPECT_TRUE(at("turret").material().texture);
        EXPECT_FALSE(loaded.find_all("lamp/#1%").at(0).try_get<PointLight>());
        EXPECT_EQ(at("gun").parent(), at("tank"));
        ASSERT_EQ(loaded.find_all("wheel").size(), 1);
        EXPECT_EQ(at("wheel").local_position().x, -1);

        const auto& arm = at("arm").get<Animator>();
        EXPECT_EQ(arm.playing(), &arm.clips().at(0));
        EXPECT_NEAR(at("arm/hip").local_position().x, 0.125f, 1e-6);
        EXPECT_EQ(arm.speed(), 0.5f);
        EXPECT_EQ(arm.time(), 0.25f);
        EXPECT_EQ(at("post").get<Animator>().clips().size(), 3);
        EXPECT_THAT(morph_weights(at("post/body")), ElementsAre(0.5f));
        // Half way through "Bend", its top half leans 45 degrees.
        EXPECT_NEAR(at("post").world_bounds().min.x, -1.1f * std::sqrt(0.5f), 1e-3);
    }

    void expect_behaviours() {
        const auto& sentry = at("guard").get<Sentry>();
        EXPECT_EQ(sentry.speed, 1.5f);
        EXPECT_EQ(sentry.post, at("turret"));
        EXPECT_EQ(sentry.motto, "바다");
        EXPECT_THAT(sentry.friends, ElementsAre(loaded.prototypes().find("buoy").value(), Node(), at("guard")));
        EXPECT_EQ(sentry.arc, 30_deg);
        EXPECT_EQ(sentry.badge, at("crate").material().texture);
        EXPECT_EQ(at("guard").get<Cargo>().crates, UINT64_MAX);
        EXPECT_EQ(at("부두").get<Beacon>().period, 0.1);

        const auto& quest = at("부두").get<HarbourQuest>();
        EXPECT_EQ(quest.giver, at("guard"));
        EXPECT_EQ(*quest.shape.data(), *box().data());
        EXPECT_EQ(quest.paint.color, Color(1, 0, 0));
        EXPECT_EQ(quest.glow, at("crate").material().shader);
        EXPECT_EQ(quest.stage, 2);
        EXPECT_EQ(quest.mood, 1);
        EXPECT_EQ(quest.note, "caf\xE9");
        EXPECT_EQ(quest.label, "plain");
    }
};

TEST_P(Version1, OpensWhole) {
    expect_nodes();
    expect_meshes_and_materials();
    expect_terrain();
    expect_components();
    expect_cameras();
    expect_models();
    expect_behaviours();
}

INSTANTIATE_TEST_SUITE_P(AsWrittenAndSavedAgain, Version1, ::testing::Bool());

} // namespace
} // namespace keel::test
