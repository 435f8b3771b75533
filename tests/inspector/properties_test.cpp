#include "desk.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/core/files.hpp>
#include <keel/gameplay/keel_fields.hpp>
#include <keel/glsl/load_shader.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/viewport.hpp>
#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/component_types.hpp"
#include "inspector/properties.hpp"
#include "support/animated_models.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

struct Sentry : Behaviour {
    uint8_t lives = 3;
    std::optional<float> reach{};
    Node prey{};
    Texture badge{};
    std::vector<double> waits{};

    void describe(Fields& fields) {
        fields("lives", lives);
        fields("%s ## reach", reach);
        fields("prey", prey);
        fields("badge", badge);
        fields("waits", waits);
    }
};

/// The properties of `node`, in the top right panel.
class PropertyPanel : public Desk {
protected:
    static constexpr int own_rows = 8;

    PropertyPanel() {
        declare<Sentry>(scene, "sentry");
        inspector.add_panel("Mine", [this](Panel& panel) { properties.draw(panel, node); });
    }

    /// Row 0 is the title of the node's first section, or its Add button if it has none.
    static vec2 section_row(int row, float across = 0.5f) { return right_row(own_rows + row, across) + vec2(0, 3); }

    void search(vec2 opener, const std::string& text) {
        click(opener);
        draw();
        inspector.take(TextEvent{text});
        key(Key::Enter, true);
        key(Key::Enter, false);
        draw();
    }

    /// Whether any text is in the colour of a refusal.
    bool complains() {
        return std::ranges::any_of(draw().vertices, [](const PaintVertex& vertex) {
            return vertex.color.r == 255 && vertex.color.g < 200 && vertex.color.b < 200;
        });
    }

    Node node = scene.add("guard");
    Properties properties;
};

Value all_components_of(Node node) {
    return capture_fields([&](Fields& fields) {
        for (const ComponentType& component : built_in_components()) {
            if (!has_component(node, component)) continue;
            fields.group(component.name, [&] { component.describe(node, fields); });
        }
    });
}

TEST_F(PropertyPanel, DrawingAloneChangesNothing) {
    for (const ComponentType& component : built_in_components()) component.attach(node);
    Camera(node).orbit(scene.add(), {.yaw = 0.1234567_rad, .rate = std::numeric_limits<float>::infinity()});
    node.get<Emitter>() = Emitter::sparks(1.0f / 3);
    node.get<SpotLight>() = {.color = {7.7f, 0.123456f, -1}, .intensity = 3e12f};
    const Material material{.color = {0.1234f, 2, 0}, .shading = Shading::Physical, .emissive = {3.3f, 1.1f, 0.7f}};
    node.set_mesh(box()).set_material(material).set_local_rotation(YawPitchRoll{1_rad, 2_rad, 3_rad});
    const Value::Object unknown{{"old", {Value::Object{{"speed", {0.1f}}, {"count", {int64_t{3}}}, {"prey", {}}}}}};
    node.attach(UnknownBehaviours{unknown});
    const Value before = all_components_of(node);
    const Transform pose = node.local_transform();

    for (int row = 0; row < 30; row += 3) {
        point_at(right_row(row));
        draw();
    }
    EXPECT_EQ(all_components_of(node), before);
    EXPECT_EQ(node.local_transform(), pose);
    EXPECT_EQ(node.material(), material);
    EXPECT_EQ(node.get<UnknownBehaviours>().by_name, unknown);
}

TEST_F(PropertyPanel, LayerTintAndTagsAreTheNodesOwnOnceGiven) {
    node.set_parent(scene.add().set_layer(4));
    click(right_row(5, 0.05f));
    type_at(right_row(5), "99");
    EXPECT_EQ(node.layer(), 31);
    click(right_row(5, 0.05f));
    EXPECT_EQ(node.layer(), 4);

    type_at(right_row(7), "적");
    EXPECT_TRUE(node.has_tag("적"));
    click(right_row(8, 0.15f));
    EXPECT_FALSE(node.has_tag("적"));
}

TEST_F(PropertyPanel, AComponentIsAddedEditedAndRemoved) {
    search(section_row(0), "POINT");
    ASSERT_TRUE(node.try_get<PointLight>());
    type_at(section_row(2), "25");
    EXPECT_EQ(node.get<PointLight>().intensity, 25);
    click(section_row(0, 0.95f));
    EXPECT_FALSE(node.try_get<PointLight>());

    search(section_row(0), "viewport");
    EXPECT_FALSE(node.try_get<Viewport>()) << "it needs a camera";
}

TEST_F(PropertyPanel, AnEditThatIsRefusedSaysSoAndChangesNothing) {
    node.attach(SpotLight());
    EXPECT_FALSE(complains());
    type_at(section_row(4, 0.85f), "0");
    EXPECT_EQ(node.get<SpotLight>().direction, vec3(0, 0, -1));
    EXPECT_TRUE(complains());
    type_at(section_row(2), "5");
    EXPECT_FALSE(complains());
}

TEST_F(PropertyPanel, ABehavioursNumbersOptionalsAndListsAreEdited) {
    const Sentry& sentry = node.attach(Sentry{.waits = {1, 2}});
    type_at(section_row(1), "300");
    EXPECT_EQ(sentry.lives, 255);
    click(section_row(2, 0.05f));
    type_at(section_row(2), "2.5");
    EXPECT_EQ(sentry.reach, 2.5f);
    click(section_row(2, 0.05f));
    EXPECT_EQ(sentry.reach, std::nullopt);

    click(section_row(8));
    type_at(section_row(8), "0.125");
    click(section_row(6, 0.95f));
    EXPECT_EQ(sentry.waits, (std::vector{2.0, 0.125}));
}

TEST_F(PropertyPanel, ALongListCostsNoMoreThanAShortOne) {
    node.attach(Sentry{.waits = std::vector<double>(100'000)});
    EXPECT_LT(draw().vertices.size(), 20'000);
}

TEST_F(PropertyPanel, ANodeIsFoundByNameAndCleared) {
    scene.add("wolf cub").attach(Transient());
    const Node wolf = scene.add().add("Grey Wolf");
    const Sentry& sentry = node.attach(Sentry());
    search(section_row(3), "wolf");
    EXPECT_EQ(sentry.prey, wolf);

    click(section_row(3));
    draw();
    inspector.take(TextEvent{"no such"});
    draw();
    click(section_row(5) + vec2(0, 4));
    EXPECT_EQ(sentry.prey, Node());
}

TEST_F(PropertyPanel, ANodeIsDroppedFromTheTree) {
    const Sentry& sentry = node.attach(Sentry());
    const vec2 tree_row(150, 112);
    click(tree_row);
    const Node dragged = inspector.selected();
    ASSERT_TRUE(dragged);
    inspector.select({});
    point_at(tree_row + vec2(20, 0));
    draw();
    button(true);
    for (const vec2 pixel : {middle, section_row(3, 0.2f), section_row(3)}) {
        draw();
        point_at(pixel);
    }
    draw();
    button(false);
    draw();
    EXPECT_EQ(sentry.prey, dragged);
}

TEST_F(PropertyPanel, AClipIsChosenAndAShadersUniformsAreShown) {
    node = scene.add(jointed_post());
    click(section_row(1));
    click(section_row(1) + vec2(0, 54));
    ASSERT_TRUE(node.get<Animator>().playing());
    EXPECT_EQ(node.get<Animator>().playing()->name(), "Bend");

    const Shader shader = compile_shader("uniform vec2 wind; void surface(inout Surface s) {}");
    node = scene.add(box(), {.shader = shader.set("wind", vec2(1, 2))});
    const size_t letters_before = draw().vertices.size() / 4;
    shader.set("wind", vec2(1, 2.25f));
    EXPECT_EQ(draw().vertices.size() / 4, letters_before + 3);
}

TEST_F(PropertyPanel, ATextureIsChosenOrTypedAndShown) {
    const ScratchFolder folder;
    save_png(Image(2, 2), folder / "listed.png");
    save_png(Image(3, 3), folder / "typed.png");
    properties.list_images = [&] { return std::vector{folder / "listed.png"}; };
    const Sentry& sentry = node.attach(Sentry());
    search(section_row(4), "listed.");
    ASSERT_TRUE(sentry.badge);
    EXPECT_EQ(sentry.badge.image()->size(), ivec2(2));
    EXPECT_EQ(std::ranges::count(draw().batches, sentry.badge, &PaintBatch::texture), 1);

    search(section_row(4), to_utf8(folder / "typed.png"));
    search(section_row(4), to_utf8(folder / "missing.png"));
    EXPECT_EQ(sentry.badge.image()->size(), ivec2(3));
    EXPECT_TRUE(complains());
}

TEST_F(PropertyPanel, AnUnknownBehaviourIsTunedAndRemoved) {
    const auto fields = [](Value speed, Value count) {
        return Value::Object{{"chaser", {Value::Object{{"speed", std::move(speed)}, {"count", std::move(count)}}}}};
    };
    node.attach(UnknownBehaviours{fields({int64_t{3}}, {int64_t{1}})});
    type_at(section_row(1), "3.5");
    type_at(section_row(2), "7");
    EXPECT_EQ(node.get<UnknownBehaviours>().by_name, fields({3.5}, {int64_t{7}}));
    click(section_row(0, 0.95f));
    EXPECT_FALSE(node.try_get<UnknownBehaviours>());
}

TEST_F(PropertyPanel, TheMaterialAndTheTerrainsLookAreEdited) {
    node.set_mesh(box());
    click(section_row(8, 0.05f));
    EXPECT_EQ(node.material(), Material{.double_sided = true});

    node = scene.add(Terrain({2, 2}, std::array{0.0f, 0.0f, 0.0f, 0.0f}));
    click(section_row(5, 0.05f));
    EXPECT_FALSE(node.get<Terrain>().look().snow);
}

TEST_F(PropertyPanel, AFlipBookIsNeverLeftUnableToRun) {
    node.attach(Sprite{.texture = Texture(Image(8, 4))});
    const FlipBook& book = node.attach(FlipBook{.frames = {{{0, 0}, {4, 4}}}});
    click(section_row(0));
    const vec2 gap(0, 3);
    click(section_row(5, -0.3f) + gap);
    click(section_row(7) + gap);
    ASSERT_EQ(book.frames.size(), 2);
    EXPECT_EQ(book.frames[1].min, vec2(4, 0));

    click(section_row(6, 0.95f) + gap);
    click(section_row(6, 0.95f) + gap);
    EXPECT_EQ(book.frames.size(), 1);
    click(section_row(0, 0.95f));
    EXPECT_TRUE(node.try_get<Sprite>());
}

TEST_F(PropertyPanel, ANewRigTracksTheSelectedNode) {
    inspector.remove_panel("Mine").select(node);
    click(right_row(5));
    click(right_row(5) + vec2(0, 54));
    EXPECT_TRUE(std::holds_alternative<FollowOptions>(camera.rig().options));
    EXPECT_EQ(camera.rig().subject, node);

    camera.add("rider");
    search(right_row(6), "rider");
    EXPECT_EQ(camera.rig().subject, node);
    EXPECT_TRUE(complains());
}

} // namespace
} // namespace keel::test
