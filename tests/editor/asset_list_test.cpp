#include <keel/assets/primitives.hpp>
#include <keel/scene/sprite.hpp>

#include "ground_bench.hpp"

namespace keel::test {
namespace {

class AssetListing : public ::testing::Test, protected GroundBench {
protected:
    static std::vector<std::string> labels_of(const std::vector<AssetEntry>& entries) {
        std::vector<std::string> labels(entries.size());
        std::ranges::transform(entries, labels.begin(), &AssetEntry::label);
        return labels;
    }
    static vec2 row(int index) { return {120, 38 + 22 * index}; }

    void write_models(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) write_post_model(folder / path_from_utf8(name));
        assets.scan(folder.path());
    }
    Node place(const std::filesystem::path& file, vec3 point) {
        assets.place_file(document, file, point, start_job);
        return active_node(document);
    }
    std::optional<AssetList::Placing> draw() {
        std::optional<AssetList::Placing> placing;
        pane.draw([&](Panel&) {
            if (const auto asked = assets.draw(pane.gui, document)) placing = asked;
        });
        return placing;
    }

    ScratchFolder folder;
    AssetList assets;
    GroundPane pane;
    int jobs_run = 0;
    StartJob start_job = [this](const Job& job) {
        ++jobs_run;
        run_job_at_once(job);
    };
};

TEST_F(AssetListing, FindsAssetsButNotInHiddenBuildOrDataFolders) {
    write_models({"b.OBJ", "숲/나무 %s##.glb", "a.png", "dem.hgt", "notes.txt", ".git/x.obj", "level.data/x.png",
                  "out/CMakeCache.txt", "out/deep/x.obj"});
    EXPECT_THAT(labels_of(assets.files()), ::testing::ElementsAre("b.OBJ", "숲/나무 %s##.glb", "a.png", "dem.hgt"));
    EXPECT_THAT(assets.images(), ::testing::ElementsAre(folder / "a.png"));
    assets.scan(folder / "missing");
    EXPECT_TRUE(assets.files().empty());
}

TEST_F(AssetListing, TheSearchKeepsToItsLimitsAndLeavesLoopsOfLinks) {
    write_models({"a.obj", "1/b.obj", "1/2/c.obj"});
    std::error_code may_be_forbidden;
    std::filesystem::create_directory_symlink(folder.path(), folder / "1/back", may_be_forbidden);
    EXPECT_TRUE(scan_assets(folder.path()).is_complete);
    EXPECT_EQ(scan_assets(folder.path()).files.size(), 3u);
    for (const AssetScanLimits limits : {AssetScanLimits{.depth = 1}, AssetScanLimits{.files = 2}}) {
        const AssetScan scan = scan_assets(folder.path(), limits);
        EXPECT_THAT(labels_of(scan.files), ::testing::ElementsAre("a.obj", "1/b.obj"));
        EXPECT_FALSE(scan.is_complete);
    }
    EXPECT_TRUE(scan_assets(folder.path(), {.time = {}}).files.empty());
}

TEST_F(AssetListing, AModelStandsOnThePointAndIsReadAgainOnlyWhenItChanges) {
    const std::filesystem::path file = folder / path_from_utf8("기둥 {}.obj");
    write_post_model(file);
    const Node first = place(file, {5, 2, 7});
    EXPECT_EQ(first.world_bounds(), (Box{{4, 2, 7}, {6, 6, 7}}));
    EXPECT_EQ(first.name(), "기둥 {}");
    EXPECT_EQ(place(file, vec3(0)).name(), "기둥 {} 2");
    EXPECT_EQ(jobs_run, 1);
    write_post_model(file, 19);
    const Node taller = place(file, vec3(0));
    EXPECT_EQ(taller.world_bounds().max.y, 20);
    document.history.undo();
    EXPECT_FALSE(is_in_level(taller));
    EXPECT_TRUE(is_in_level(first));
}

TEST_F(AssetListing, AnImageIsADecalOnTerrainAndElseASprite) {
    add_flat_ground(9);
    save_png(Image(4, 4), folder / "mark.png");
    EXPECT_TRUE(place(folder / "mark.png", {1, 0, 1}).try_get<Decal>());
    EXPECT_TRUE(place(folder / "mark.png", {1, 3, 1}).try_get<Sprite>());
    EXPECT_TRUE(place(folder / "mark.png", {50, 0, 1}).try_get<Sprite>());
}

TEST_F(AssetListing, ABadFileIsNamedAndChangesNothing) {
    write_file(folder / "cut.glb", "glTF");
    EXPECT_ERROR(place(folder / "cut.glb", vec3(0)), "cut.glb");
    EXPECT_ERROR(place(folder / "gone.png", vec3(0)), "gone.png");
    EXPECT_ERROR(place(folder / "notes.txt", vec3(0)), "notes.txt: is not a model");
    EXPECT_ERROR(assets.place_chosen(document, vec3(0), start_job), "Choose something");
    EXPECT_EQ(document.scene.node_count(), 0u);
    EXPECT_FALSE(document.history.undo());
}

TEST_F(AssetListing, ClicksChooseAndADoubleClickPlaces) {
    write_models({"%s%n##.obj", "b.obj"});
    document.scene.prototypes().add(box({1, 2, 1})).set_name("Crate");
    draw();
    pane.click(row(1));
    pane.events.push(KeyEvent{Key::LeftControl, true});
    pane.click(row(2));
    pane.events.push(KeyEvent{Key::LeftControl, false});
    EXPECT_FALSE(draw());
    EXPECT_THAT(labels_of(assets.chosen()), ::testing::ElementsAre("%s%n##.obj", "b.obj"));

    pane.click(row(0));
    pane.click(row(0));
    const auto placing = draw();
    ASSERT_TRUE(placing);
    EXPECT_FALSE(placing->pixel);
    assets.place_chosen(document, {3, 4, 5}, start_job);
    EXPECT_EQ(active_node(document).name(), "Crate");
    EXPECT_EQ(active_node(document).world_position(), vec3(3, 5, 5));
}

TEST_F(AssetListing, ARowDroppedOutsideThePanelsIsPlacedThere) {
    write_models({"a.obj"});
    const auto drop_at = [&](vec2 from, vec2 pixel) {
        pane.point_at(from);
        pane.button(true);
        pane.point_at(pixel);
        pane.button(false);
        return draw();
    };
    draw();
    EXPECT_FALSE(drop_at(row(0), {100, 300}));
    EXPECT_FALSE(drop_at(row(0) + vec2(30, 0), {1500, 300}));
    const auto placing = drop_at(row(0), {700, 300});
    ASSERT_TRUE(placing);
    EXPECT_EQ(placing->pixel, vec2(700, 300));
}

TEST_F(AssetListing, TheFilterIgnoresCase) {
    write_models({"ash.obj", "trees/Oak.obj"});
    draw();
    pane.click({100, 15});
    pane.events.push(TextEvent{"s/oA"});
    pane.click(row(0));
    draw();
    EXPECT_THAT(labels_of(assets.chosen()), ::testing::ElementsAre("trees/Oak.obj"));
}

TEST_F(AssetListing, APrototypeIsDeletedFromItsMenu) {
    const Node crate = document.scene.prototypes().add("Crate");
    draw();
    pane.click(row(0), MouseButton::Right);
    draw();
    pane.click(row(0) + vec2(30, 28));
    draw();
    EXPECT_FALSE(is_in_level(crate));
    document.history.undo();
    EXPECT_TRUE(is_in_level(crate));
}

} // namespace
} // namespace keel::test
