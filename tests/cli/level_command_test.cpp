#include <keel/assets/primitives.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/level/level_file.hpp>
#include <keel/scene/water.hpp>

#include "cli/command.hpp"
#include "level/placed_model_support.hpp"

#include <nlohmann/json.hpp>

namespace keel::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class LevelCommand : public Command {
protected:
    std::string import(const std::string& arguments) const {
        const Outcome outcome = keel("import " + arguments, no_driver);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.errors;
    }
    json info(const std::string& file) const { return json::parse(keel("info --json " + file, no_driver).output); }
};

TEST_F(LevelCommand, AnImportedModelMeasuresAndDrawsAsItself) {
    import("ship.glb -o Ship.JSON");
    EXPECT_EQ(info("Ship.JSON"), json::parse(R"({"kind": "level", "version": 1, "nodes": 2, "triangles": 1,
        "bounds": {"min": [0, 0, 0], "max": [1, 2, 0]}, "files": ["ship.glb"], "missing": []})"));
    const Image level = render("Ship.JSON");
    EXPECT_GT(covered(level), 100);
    EXPECT_TRUE(std::ranges::equal(level.pixels(), render("ship.glb").pixels()));
}

TEST_F(LevelCommand, ModelsAreSetApartAndStandOnTheGround) {
    import("ship.glb hill.png ship.glb --height 50 -o bay.json");
    Scene scene;
    load_level(scene, folder / "bay.json");
    const std::vector<Node> ships = scene.find_all("ship");
    ASSERT_EQ(ships.size(), 2U);
    EXPECT_LT(ships[0].world_bounds().max.x, ships[1].world_bounds().min.x);
    const Box first = ships[0].world_bounds();
    EXPECT_EQ(first.min.x, 0);
    EXPECT_NEAR(first.min.y, scene.ground_height(first.center().x, first.center().z).value(), 1e-4);
}

TEST_F(LevelCommand, ImportingALevelKeepsWhatIsUnknownOrMissing) {
    write_file(folder / "old.json", R"({"keel_level": 1, "nodes": [
        {"name": "wreck", "model": {"file": "lost.glb"}, "behaviours": {"Haunt": {"hour": 12}}}]})");
    std::filesystem::create_directory(folder / "levels");
    import("old.json -o levels/new.json");
    const std::string moved = text_of("levels/new.json");
    EXPECT_THAT(moved, HasSubstr(R"("hour": 12)"));
    EXPECT_EQ(info("levels/new.json").at("missing"), json::array({"../lost.glb"}));
    import("levels/new.json -o levels/new.json");
    EXPECT_EQ(text_of("levels/new.json"), moved);
    EXPECT_FALSE(std::filesystem::exists(folder / "levels/new.json.bak"));
}

TEST_F(LevelCommand, ImportKeepsTheLevelThatItReplacesAndSparesOtherFiles) {
    import("hill.png -o bay.json");
    const std::string hill = text_of("bay.json");
    EXPECT_THAT(import("ship.glb -o bay.json"), HasSubstr("bay.json.bak"));
    EXPECT_EQ(import("ship.glb -o bay.json"), "");
    EXPECT_EQ(text_of("bay.json.bak"), hill);
    Scene kept;
    load_level(kept, folder / "bay.json.bak");
    EXPECT_TRUE(kept.ground_height(0, 0));

    write_file(folder / "package.json", "{}");
    expect_refusal("import ship.glb -o package.json", 1, "package.json");
    EXPECT_EQ(text_of("package.json"), "{}");
    expect_refusal("import ship.glb -o ship.glb", 2, ".json");
}

TEST_F(LevelCommand, AMistypedClipIsToldWhichThereAre) {
    write_file(folder / "arm.glb", arm_file().glb());
    write_file(folder / "lab.json", R"({"keel_level": 1, "nodes": [
        {"model": {"file": "arm.glb"}, "playing": [{"clip": "bend"}]}]})");
    EXPECT_THAT(import("lab.json -o lab.json"), testing::ContainsRegex("no such clip.*\"Bend\""));
    import("arm.glb -o arm.json");
    expect_refusal("render arm.json -o out.png --clip bend", 1, "\"Bend\"");
}

TEST_F(LevelCommand, ALevelIsFramedInItsOwnSurroundingsAndItsCamerasShowOnlyOnRequest) {
    const Pixel red{255, 0, 0};
    const Pixel blue{0, 0, 255};
    Scene scene;
    scene.environment().background = Color{0, 0, 1};
    scene.add(box(vec3(2)), {.color = {1, 0, 0}, .shading = Shading::Unlit}).set_local_position({500, 0, 0});
    scene.add(Water{}).set_local_position({0, -5, 0});
    Camera(scene.add("stars")).show_in({{0, 0}, {1, 1}}).set_local_rotation(YawPitchRoll{.pitch = degrees(80)});
    save_level(scene, folder / "sea.json");

    const Image framed = render("sea.json");
    EXPECT_EQ(center_of(framed), red);
    EXPECT_GT(count_pixels(framed, red), framed.pixels().size() / 10);
    EXPECT_EQ(count_pixels(framed, blue), 0U);
    EXPECT_EQ(count_pixels(render("sea.json --camera stars"), blue), framed.pixels().size());
    EXPECT_EQ(keel("view sea.json --headless --frames 2 --size 96x64 --screenshot seen.png").status, 0);
    EXPECT_LT(count_pixels(load_image(folder / "seen.png"), blue), framed.pixels().size() / 2);
    std::filesystem::remove(folder / "out.png");
    expect_refusal("render sea.json -o out.png --camera moon", 1, R"(among its 1: "stars")");
}

} // namespace
} // namespace keel::test
