#include "editor/ground/paint_tool.hpp"
#include "editor/ground/sculpt_tool.hpp"
#include "ground_bench.hpp"

namespace keel::test {
namespace {

class TerrainBrushes : public ::testing::Test, protected GroundBench {
protected:
    std::vector<Node> cursors() const {
        std::vector<Node> found;
        document.scene.each<Decal>([&](Node node, const Decal&) { found.push_back(node); });
        return found;
    }
    float paint_at(float x, float z, int layer) const { return *ground.get<Terrain>().paint_at(x, z, layer); }

    Node ground = add_flat_ground();
    SculptTool sculpt;
    PaintTool paint;
};

TEST_F(TerrainBrushes, AQuickClickRaisesTheGroundUnderThePointerAsOneStep) {
    const std::vector<float> before = samples_of(ground);
    click_at(sculpt, {20, 0, -10});
    EXPECT_GT(height_at(20, -10), 1);
    EXPECT_EQ(height_at(20, 7), 0);
    EXPECT_EQ(document.history.undo_label(), "Raise terrain");
    EXPECT_FALSE(document.history.is_open());
    document.history.undo();
    EXPECT_EQ(samples_of(ground), before);
    EXPECT_FALSE(document.history.undo());
}

TEST_F(TerrainBrushes, AClickOffTheTerrainLeavesNoStep) {
    click_at(sculpt, {90, 0, 0});
    EXPECT_FALSE(document.history.undo());
}

TEST_F(TerrainBrushes, AStrokeIsTheSameAtAnyFrameRate) {
    drag(sculpt, {-40, 0, 20}, {40, 0, -20}, 144);
    const std::vector<float> quick = samples_of(ground);
    EXPECT_GT(std::ranges::max(quick), 3);
    for (const int frames : {3, 7}) {
        document.history.undo();
        drag(sculpt, {-40, 0, 20}, {40, 0, -20}, frames);
        EXPECT_THAT(samples_of(ground), ::testing::Pointwise(::testing::FloatNear(0.02f), quick)) << frames;
    }
}

TEST_F(TerrainBrushes, ADragWithinOneFrameLeavesAnUnbrokenMark) {
    press_at(paint, {-40, 0, 0});
    point_at({0, 0, 30});
    tick(paint);
    point_at({40, 0, 0});
    release(paint);
    for (const float x : {-30.0f, -15.0f, 15.0f, 30.0f}) {
        EXPECT_GT(paint_at(x, 30 - std::abs(x) * 0.75f, paint.layer), 0.25f) << x;
    }
    EXPECT_EQ(paint_at(0, 0, paint.layer), 0);
}

TEST_F(TerrainBrushes, AHeldBrushDoesNotCreepTowardsTheEye) {
    drag(sculpt, vec3(0), vec3(0));
    EXPECT_GT(height_at(0, 0), 8);
    EXPECT_NEAR(height_at(0, 10), height_at(0, -10), 0.01f);
}

TEST_F(TerrainBrushes, ControlInvertsAndShiftSmooths) {
    sculpt.falloff = 0;
    input.set_held(Key::LeftControl, true);
    click_at(sculpt, vec3(0));
    const float cliff = height_at(17, 0) - height_at(15, 0);
    EXPECT_GT(cliff, 1);
    input.set_held(Key::RightShift, true);
    click_at(sculpt, {16, 0, 0});
    EXPECT_LT(height_at(17, 0) - height_at(15, 0), cliff * 0.7f);
}

TEST_F(TerrainBrushes, FlattenLevelsAtTheFirstPointEvenOnTheNextTerrain) {
    ground.set_local_position({-64, 0, 0});
    add_flat_ground().set_local_position({64, 2, 0});
    sculpt.mode = BrushTool::Flatten;
    sculpt.strength = 1;
    drag(sculpt, {-30, 0, 0}, {50, 0, 0});
    EXPECT_NEAR(height_at(30, 0), 0, 0.1f);
    document.history.undo();
    EXPECT_EQ(height_at(30, 0), 2);
}

TEST_F(TerrainBrushes, AStampActsOnceHoweverLongItIsHeld) {
    sculpt.mode = BrushTool::Stamp;
    click_at(sculpt, vec3(0));
    const std::vector<float> clicked = samples_of(ground);
    EXPECT_GT(height_at(0, 0), sculpt.stamp_height / 2);
    document.history.undo();
    drag(sculpt, vec3(0), {30, 0, 0});
    EXPECT_EQ(samples_of(ground), clicked);
}

TEST_F(TerrainBrushes, ActsInTheWorldOnAMovedTurnedAndScaledTerrain) {
    const Node raft = add_flat_ground(33);
    raft.set_local_transform({{25, 10, 0}, rotation_about({0, 1, 0}, 40_deg), {2, 3, 1.5f}});
    sculpt.set_radius(8);
    click_at(sculpt, {30, 10, 5});
    const float rise = height_at(30, 5) - 10;
    EXPECT_EQ(std::ranges::max(samples_of(ground)), 0);
    EXPECT_EQ(height_at(30, 16), 10);
    click_at(sculpt, {-40, 0, 0});
    EXPECT_NEAR(height_at(-40, 0), rise, rise / 20);
}

TEST_F(TerrainBrushes, ABrushNarrowerThanACellStillActs) {
    ground.set_local_scale(20);
    sculpt.set_radius(1);
    click_at(sculpt, {10, 0, 10});
    EXPECT_GT(height_at(10, 10), 0.5f);
}

TEST_F(TerrainBrushes, CancellingRestoresTheGroundAndKeepsWhatCanBeRedone) {
    click_at(sculpt, {-30, 0, 0});
    const std::vector<float> first = samples_of(ground);
    click_at(sculpt, {30, 0, 0});
    const std::vector<float> second = samples_of(ground);
    document.history.undo();
    const uint64_t state = document.history.state();

    press_at(sculpt, vec3(0));
    tick(sculpt, 0.3f);
    EXPECT_TRUE(sculpt.stop(document, false));
    tick(sculpt, 0.3f);
    release(sculpt);
    EXPECT_FALSE(sculpt.stop(document, false));
    EXPECT_EQ(samples_of(ground), first);
    EXPECT_EQ(document.history.state(), state);
    document.history.redo();
    EXPECT_EQ(samples_of(ground), second);
}

TEST_F(TerrainBrushes, PaintsALayerAndControlErasesIt) {
    paint.layer = 6;
    drag(paint, {-10, 0, 0}, {10, 0, 0});
    EXPECT_GT(paint_at(0, 0, 6), 0.9f);
    EXPECT_EQ(height_at(0, 0), 0);
    input.set_held(Key::LeftControl, true);
    drag(paint, {-10, 0, 0}, {10, 0, 0});
    EXPECT_LT(paint_at(0, 0, 6), 0.1f);
    document.history.undo();
    EXPECT_GT(paint_at(0, 0, 6), 0.9f);
}

TEST_F(TerrainBrushes, TheCursorFollowsThePointerAndTheBracketsAndIsNotOfTheLevel) {
    shows_cursor = true;
    sculpt.set_radius(10);
    point_at({12, 0, 5});
    input.tap(Key::RightBracket);
    tick(sculpt, 0.1f);
    EXPECT_FLOAT_EQ(sculpt.radius(), 12);
    ASSERT_EQ(cursors().size(), 1u);
    const Node cursor = cursors().front();
    EXPECT_FALSE(is_in_level(cursor));
    EXPECT_LT(glm::distance(cursor.world_position(), vec3(12, 0, 5)), 0.01f);

    const Decal& decal = cursor.get<Decal>();
    const Image& image = *decal.texture.image();
    const int middle = image.width() / 2;
    const int rim = middle + static_cast<int>(12 / decal.half_size * static_cast<float>(middle));
    EXPECT_EQ(image.at(rim, middle), (Pixel{255, 255, 255, 255}));
    EXPECT_LT(image.at(rim - 5, middle).a, 20);
    EXPECT_EQ(image.at(rim + 5, middle).a, 0);
    sculpt.stop(document, true);
    EXPECT_TRUE(cursors().empty());
    EXPECT_FALSE(document.history.undo());
}

TEST_F(TerrainBrushes, WithNoTerrainTheHintSaysHowToMakeOne) {
    delete_nodes(document, std::array{ground});
    click_at(paint, vec3(0));
    EXPECT_THAT(std::string(paint.hint()), ::testing::HasSubstr("Add > Terrain"));
    document.history.undo();
    tick(paint);
    EXPECT_THAT(std::string(paint.hint()), ::testing::HasSubstr("Drag to paint"));
}

TEST_F(TerrainBrushes, DraggingALayersTileSizeIsOneStep) {
    TerrainLook look;
    look.layers[paint.layer].texture = Image(2, 2);
    ground.get<Terrain>().set_look(look);
    GroundPane pane;
    const auto rows = [&](Panel& panel) { paint.panel(panel, document); };
    const float last_row = pane.draw(rows) - 8;
    pane.point_at({250, last_row});
    pane.button(true);
    pane.draw(rows);
    pane.point_at({280, last_row});
    pane.button(false);
    pane.draw(rows);
    EXPECT_GT(ground.get<Terrain>().look().layers[paint.layer].tile_size, 100);
    EXPECT_FALSE(document.history.is_open());
    document.history.undo();
    EXPECT_EQ(ground.get<Terrain>().look().layers[paint.layer].tile_size, 8);
    EXPECT_FALSE(document.history.undo());
}

} // namespace
} // namespace keel::test
