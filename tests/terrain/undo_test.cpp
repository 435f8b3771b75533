#include "terrain/sculpting.hpp"

#include <gtest/gtest.h>

namespace keel::test {
namespace {

TEST(TerrainUndo, AStrokeOfTwentyDabsIsOneStepThatEverythingFollows) {
    Terrain terrain = hilly_terrain({129, 129}, 4);
    const Terrain before = terrain.clone();
    std::vector<TerrainChange> heard;
    const auto listening = terrain.on_change([&](const TerrainChange& change) { heard.push_back(change); });
    terrain.begin_stroke();
    for (int i = 0; i < 20; ++i) terrain.dab({.strength = 9.1f}, {i - 10, 0, 0});
    terrain.end_stroke();
    const Ray ray{{-30, 300, 4}, {0.1f, -1, 0}};
    EXPECT_EQ(heard.size(), 20U);
    EXPECT_GT(terrain.bounds().max.y, before.bounds().max.y + 50);
    EXPECT_NE(terrain.normal_at(0, 7), before.normal_at(0, 7));
    EXPECT_LT(terrain.raycast(ray)->distance, before.raycast(ray)->distance - 20);

    EXPECT_TRUE(terrain.undo());
    EXPECT_FALSE(terrain.can_undo());
    EXPECT_TRUE(GroundRecord(terrain) == GroundRecord(before));
    EXPECT_EQ(terrain.bounds().max, before.bounds().max);
    EXPECT_EQ(terrain.normal_at(0, 7), before.normal_at(0, 7));
    EXPECT_EQ(terrain.raycast(ray)->point, before.raycast(ray)->point);
    ASSERT_EQ(heard.size(), 21U);
    EXPECT_EQ(heard.back().begin, ivec2(44, 54));
    EXPECT_EQ(heard.back().end, ivec2(84, 75));
    EXPECT_TRUE(heard.back().heights && !heard.back().paint);
}

TEST(TerrainUndo, AgreesWithAListOfWholeCopies) {
    std::mt19937 random(8);
    Terrain terrain = hilly_terrain({100, 70}, 6);
    std::vector<GroundRecord> states{GroundRecord(terrain)};
    size_t current = 0;
    for (int turn = 0; turn < 80; ++turn) {
        const auto action = random() % 3;
        if (action == 0) {
            terrain.begin_stroke();
            scribble(terrain, random, 4);
            terrain.end_stroke();
            states.erase(states.begin() + static_cast<int>(++current), states.end());
            states.emplace_back(terrain);
        } else if (action == 1) {
            ASSERT_EQ(terrain.undo(), current > 0);
            if (current > 0) --current;
        } else {
            ASSERT_EQ(terrain.redo(), current + 1 < states.size());
            if (current + 1 < states.size()) ++current;
        }
        ASSERT_TRUE(GroundRecord(terrain) == states[current]) << turn;
    }
}

TEST(TerrainUndo, TheOldestStrokesGoWhenMemoryRunsOut) {
    constexpr size_t limit = 3 * sizeof(HeightTiles::Tile);
    Terrain terrain = flat_terrain({257, 257});
    terrain.set_undo_limit(limit);
    for (int i = 0; i < 5; ++i) terrain.dab({}, {30, 0, 30});
    EXPECT_EQ(terrain.undo_bytes(), limit);
    while (terrain.undo()) {
    }
    EXPECT_EQ(terrain.height_at(30, 30), 2);

    terrain.begin_stroke();
    terrain.dab({.radius = 100}, {0, 0, 0});
    terrain.dab({}, {30, 0, 30});
    EXPECT_EQ(terrain.undo_bytes(), 0U);
    EXPECT_FALSE(terrain.undo()) << "no part of a stroke that did not fit is undone";
    terrain.dab({}, {30, 0, 30});
    EXPECT_TRUE(terrain.undo());
    EXPECT_EQ(terrain.height_at(30, 30), 4);
}

TEST(TerrainUndo, MarksTilesAsChangedForDrawing) {
    Terrain terrain = flat_terrain({33, 33});
    terrain.begin_stroke();
    terrain.dab({}, {0, 0, 0});
    terrain.dab({.tool = BrushTool::Paint}, {0, 0, 0});
    const Heightfield& field = *terrain.heightfield();
    const uint64_t heights = field.tiles().revision();
    const uint64_t paint = field.paint().revision();
    terrain.undo();
    EXPECT_GT(field.tiles().revision({0, 0}), heights);
    EXPECT_GT(field.paint().revision({0, 0}), paint);
}

TEST(TerrainListeners, MayCancelEditOrDestroyFromInsideACall) {
    auto terrain = std::make_unique<Terrain>(flat_terrain({9, 9}));
    std::string heard;
    TerrainSubscription first;
    TerrainSubscription second;
    first = terrain->on_change([&](const TerrainChange&) {
        first.cancel();
        second.cancel();
        heard += 'a';
        terrain->dab({}, {0, 0, 0});
        terrain.reset();
    });
    second = terrain->on_change([&](const TerrainChange&) { heard += 'b'; });
    const auto third = terrain->on_change([&](const TerrainChange&) { heard += 'c'; });
    terrain->dab({}, {0, 0, 0});
    EXPECT_EQ(heard, "acc");
}

TEST(TerrainClone, SharesNothingWhereACopySharesAll) {
    Terrain terrain = flat_terrain({70, 9});
    terrain.set_look({.snow = false});
    terrain.dab({.tool = BrushTool::Paint}, {0, 0, 0});
    Terrain clone = terrain.clone();
    Terrain copy = terrain;
    EXPECT_FALSE(clone.can_undo());
    EXPECT_FALSE(clone.look().snow);
    copy.undo();
    clone.dab({}, {0, 0, 0});
    EXPECT_EQ(terrain.paint_at(0, 0, 0), 0);
    EXPECT_EQ(terrain.height_at(0, 0), 0);
    EXPECT_EQ(clone.paint_at(0, 0, 0), 1);
}

} // namespace
} // namespace keel::test
