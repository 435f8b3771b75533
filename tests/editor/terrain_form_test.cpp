#include <keel/scene/water.hpp>

#include "editor/ground/terrain_form.hpp"
#include "editor/ground/terrain_recipe.hpp"
#include "ground_bench.hpp"

namespace keel::test {
namespace {

class TerrainMaking : public ::testing::Test, protected GroundBench {
protected:
    /// Returns where the form ends.
    float draw() {
        const StartJob queue = [&](Job job) { jobs.push_back(std::move(job)); };
        return pane.draw([&](Panel& panel) { has_started |= form.draw(panel, document, assets, queue); });
    }
    void press_main_button() {
        pane.click({170, draw() - 8});
        draw();
    }
    Node make(const TerrainRecipe& recipe) {
        run_job_at_once(terrain_job(document, recipe));
        return active_node(document);
    }

    ScratchFolder folder;
    AssetList assets;
    GroundPane pane;
    TerrainForm form;
    std::vector<Job> jobs;
    bool has_started = false;
};

TEST_F(TerrainMaking, CreateAtOnceGivesHillsAndTouchesTheDocumentOnlyAtTheEnd) {
    press_main_button();
    EXPECT_TRUE(has_started);
    ASSERT_EQ(jobs.size(), 1u);
    jobs[0].work([](float) {});
    EXPECT_EQ(document.scene.node_count(), 0u);
    jobs[0].finish();
    const Terrain& terrain = active_node(document).get<Terrain>();
    EXPECT_EQ(terrain.samples(), ivec2(257));
    EXPECT_GT(terrain.bounds().size().y, 20);
}

TEST_F(TerrainMaking, TheSeaLiesAtTheShoreAndGoesInTheSameStep) {
    for (const TerrainSource source : {TerrainSource::Hills, TerrainSource::Islands}) {
        const Node ground = make({.source = source, .samples = 33, .has_sea = true});
        const Terrain& terrain = ground.get<Terrain>();
        const std::optional<float> level = water_height(document.scene, 0, 0);
        ASSERT_TRUE(level);
        EXPECT_EQ(level, terrain.look().shore_height);
        EXPECT_GT(*level, terrain.bounds().min.y);
        EXPECT_LT(*level, terrain.bounds().max.y / 2);
        document.history.undo();
        EXPECT_FALSE(water_height(document.scene, 0, 0));
        EXPECT_FALSE(document.history.undo());
    }
}

TEST_F(TerrainMaking, ImportsARawFileOfAGivenSize) {
    write_file(folder / "dune.r8", std::vector<uint8_t>{0, 0, 0, 0, 255, 0});
    TerrainRecipe recipe{.source = TerrainSource::Heightmap, .cell_size = 4, .height = 30, .file = folder / "dune.r8"};
    EXPECT_ERROR(make(recipe), "dune.r8");
    EXPECT_EQ(document.scene.node_count(), 0u);
    recipe.file_options.raw_size = {3, 2};
    const Node ground = make(recipe);
    EXPECT_EQ(ground.name(), "dune");
    EXPECT_EQ(ground.world_bounds().size(), vec3(8, 30, 4));
}

TEST_F(TerrainMaking, ATypedPathIsFromTheLevelsFolderAndAMissingFileStartsNothing) {
    assets.scan(folder.path());
    draw();
    pane.click({300, 18});
    pane.click({200, 70});
    pane.events.push(TextEvent{" \"섬.png\""});
    const float without_complaint = draw();
    press_main_button();
    EXPECT_FALSE(has_started);
    EXPECT_GT(draw(), without_complaint);

    save_png(Image(5, 3), folder / path_from_utf8("섬.png"));
    press_main_button();
    ASSERT_EQ(jobs.size(), 1u);
    run_job_at_once(jobs[0]);
    EXPECT_EQ(active_node(document).get<Terrain>().samples(), ivec2(5, 3));
}

} // namespace
} // namespace keel::test
