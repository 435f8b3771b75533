#include <keel/assets/primitives.hpp>
#include <keel/math/direction.hpp>
#include <keel/scene/water.hpp>

#include "editor/ground/scatter_tool.hpp"
#include "ground_bench.hpp"

#include <set>

namespace keel::test {
namespace {

class ScatterBrush : public ::testing::Test, protected GroundBench {
protected:
    ScatterBrush() {
        document.scene.prototypes().add(box({1, 2, 1})).set_name("Crate");
        assets.choose({{AssetKind::Prototype, "Crate"}});
    }

    std::vector<Node> scattered() const {
        std::vector<Node> groups = document.scene.tagged(scatter_group_tag);
        std::erase_if(groups, [](Node group) { return !is_in_level(group); });
        EXPECT_LE(groups.size(), 1u);
        return groups.empty() ? groups : groups.front().children();
    }
    std::set<std::pair<float, float>> places() const {
        std::set<std::pair<float, float>> all;
        for (const Node node : scattered()) all.emplace(node.world_position().x, node.world_position().z);
        return all;
    }

    Node ground = add_flat_ground();
    AssetList assets;
    ScatterTool tool{assets};
};

TEST_F(ScatterBrush, FillsThePathWithThingsThatStandApartOnTheGround) {
    tool.settings.spacing = 3;
    tool.settings.scales = {2, 0.5f};
    tool.set_radius(10);
    drag(tool, {-30, 0, 0}, {30, 0, 0});
    const size_t after_one = scattered().size();
    EXPECT_GT(after_one, 40u);
    drag(tool, {30, 0, 0}, {-30, 0, 0});
    const std::vector<Node> nodes = scattered();
    EXPECT_GT(nodes.size(), after_one);
    for (const Node node : nodes) {
        const vec3 place = node.world_position() * vec3(1, 0, 1);
        EXPECT_LT(glm::distance(place, vec3(std::clamp(place.x, -30.0f, 30.0f), 0, 0)), 10.01f);
        EXPECT_NEAR(node.world_bounds().min.y, 0, 1e-4f);
        EXPECT_THAT(node.local_scale().x, ::testing::AllOf(::testing::Ge(0.5f), ::testing::Le(2.0f)));
        const auto is_near = [&](Node other) {
            return glm::distance(other.world_position() * vec3(1, 0, 1), place) < 3;
        };
        EXPECT_EQ(std::ranges::count_if(nodes, is_near), 1);
    }
    EXPECT_NE(nodes[0].local_rotation(), nodes[1].local_rotation());
    document.history.undo();
    EXPECT_EQ(scattered().size(), after_one);
    document.history.undo();
    EXPECT_TRUE(scattered().empty());
    EXPECT_FALSE(document.history.undo());
}

TEST_F(ScatterBrush, OneSeedGivesOneResultAtAnyFrameRate) {
    const auto result = [&](int frames, int seed) {
        ScatterTool fresh(assets);
        fresh.settings.seed = seed;
        drag(fresh, {-30, 0, 10}, {30, 0, -10}, frames);
        auto made = places();
        document.history.undo();
        return made;
    };
    const auto first = result(90, 1);
    EXPECT_EQ(result(4, 1), first);
    EXPECT_NE(result(4, 2), first);
}

TEST_F(ScatterBrush, AClickOfATinyBrushPlacesOne) {
    tool.set_radius(0.2f);
    click_at(tool, {5, 0, 5});
    click_at(tool, {5, 0, 5});
    ASSERT_EQ(scattered().size(), 1u);
    EXPECT_NEAR(scattered().front().world_position().x, 5, 0.21f);
}

TEST_F(ScatterBrush, KeepsOffWaterAndSteepGroundAndTiltsToASlope) {
    ground.set_local_rotation(rotation_about({0, 0, 1}, 20_deg));
    document.scene.add(Water{});
    tool.settings.steepest = 19_deg;
    click_at(tool, vec3(0));
    EXPECT_FALSE(document.history.undo());

    tool.settings.steepest = 21_deg;
    tool.settings.tilt = 1;
    click_at(tool, vec3(0));
    EXPECT_GT(scattered().size(), 10u);
    for (const Node node : scattered()) {
        const vec3 base = node.to_world({0, -1, 0});
        EXPECT_GE(base.y, -1e-4f);
        EXPECT_NEAR(base.y, height_at(base.x, base.z), 1e-3f);
        EXPECT_LT(angle_between(node.up(), ground.up()), 0.1_deg);
    }
}

TEST_F(ScatterBrush, ControlErasesOnlyWhatWasScatteredUnderTheBrush) {
    const Node by_hand = document.scene.spawn("Crate");
    click_at(tool, vec3(0));
    const auto all = places();
    auto outside = all;
    std::erase_if(outside, [](auto place) { return std::hypot(place.first, place.second) < 8; });
    EXPECT_LT(outside.size(), all.size());
    tool.set_radius(8);
    input.set_held(Key::LeftControl, true);
    click_at(tool, vec3(0));
    EXPECT_EQ(places(), outside);
    EXPECT_TRUE(is_in_level(by_hand));
    document.history.undo();
    EXPECT_EQ(places(), all);
}

TEST_F(ScatterBrush, CancellingTakesBackTheStrokeAndItsGroup) {
    press_at(tool, vec3(0));
    EXPECT_FALSE(scattered().empty());
    EXPECT_TRUE(tool.stop(document, false));
    EXPECT_TRUE(document.scene.find_all("Crate").empty());
    EXPECT_TRUE(document.scene.tagged(scatter_group_tag).empty());
    EXPECT_FALSE(document.history.undo());
}

TEST_F(ScatterBrush, MixesModelsAndPrototypesUnderAGroupThatWasMoved) {
    const ScratchFolder folder;
    write_post_model(folder / "post.obj");
    assets.scan(folder.path());
    assets.choose({{AssetKind::Prototype, "Crate"}, assets.files().front()});
    const Node group = document.scene.add().add_tag(scatter_group_tag).set_local_position({40, 9, 0}).turn(30_deg);
    click_at(tool, vec3(0));
    std::set<std::string> names;
    for (const Node node : group.children()) {
        names.insert(node.name());
        EXPECT_NEAR(node.world_bounds().min.y, 0, 1e-3f);
        EXPECT_LT(glm::length(node.world_position()), 17);
    }
    EXPECT_THAT(names, ::testing::ElementsAre("Crate", "post"));
}

TEST_F(ScatterBrush, AThingFarFromItsOriginStandsAndIsErasedUnderTheBrush) {
    document.scene.prototypes().add("Far").add(box()).set_local_position({500, 40, 0});
    assets.choose({{AssetKind::Prototype, "Far"}});
    click_at(tool, vec3(0));
    ASSERT_FALSE(scattered().empty());
    for (const Node node : scattered()) EXPECT_LT(glm::length(node.world_bounds().center()), 17);
    tool.erases = true;
    click_at(tool, vec3(0));
    EXPECT_TRUE(scattered().empty());
}

TEST_F(ScatterBrush, WithNothingChosenItSaysWhatToDo) {
    assets.choose({});
    EXPECT_ERROR(click_at(tool, vec3(0)), "Choose a model");
    EXPECT_FALSE(document.history.is_open());
}

} // namespace
} // namespace keel::test
