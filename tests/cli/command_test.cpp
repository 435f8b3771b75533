#include <keel/input/recording.hpp>

#include "cli/command.hpp"
#include "terrain/heightmap_table.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace keel::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST_F(Command, InfoDescribesAModelInItsOwnAxesWithoutAGpu) {
    const json info = json::parse(keel("info ship.glb --json", no_driver).output);
    EXPECT_EQ(info.at("triangles"), 1);
    EXPECT_EQ(info.at("bounds"), json::parse(R"({"min": [0, 0, 0], "max": [1, 2, 0]})"));
    EXPECT_THAT(keel("info ship.glb").output, HasSubstr("1 x 2 x 0 m"));
}

TEST_F(Command, InfoListsClipsLightsAndCameras) {
    GltfFile file;
    file.set("animations", R"([{'name': 'a \'b\'\n'}])").set("cameras", "[{'type': 'orthographic'}]");
    file.set("extensions", "{'KHR_lights_punctual': {'lights': [{'type': 'spot'}]}}");
    file.set("nodes", "[{'name': 'eye', 'camera': 0, 'extensions': {'KHR_lights_punctual': {'light': 0}}}]");
    write_file(folder / "set.glb", file.glb());
    const json info = json::parse(keel("info set.glb --json").output);
    EXPECT_EQ(info.at("clips").at(0).at("name"), "a \"b\"\n");
    EXPECT_EQ(info.at("lights").at(0).at("kind"), "spot");
    EXPECT_EQ(info.at("skins"), json::array());
    EXPECT_THAT(keel("info set.glb").output, HasSubstr("camera     \"eye\", orthographic"));
}

TEST_F(Command, InfoDescribesAHeightmapAsStored) {
    std::filesystem::rename(folder / "hill.png", folder / "HILL.PNG");
    EXPECT_EQ(json::parse(keel("info --json HILL.PNG", no_driver).output),
              json::parse(
                  R"({"kind": "heightmap", "format": "png-grey24", "width": 9, "height": 5, "min": 10, "max": 170,
                "mean": 90, "no_data": 0, "no_data_value": null, "cell_size": null})"));
    EXPECT_THAT(keel("info HILL.PNG").output, HasSubstr("9 x 5"));
}

TEST_F(Command, AnEmptyModelHasNoBoundsAndDrawsNothing) {
    write_file(folder / "void.gltf", R"({"asset": {"version": "2.0"}})");
    EXPECT_TRUE(json::parse(keel("info void.gltf --json").output).at("bounds").is_null());
    EXPECT_EQ(covered(render("void.gltf")), 0);
}

TEST_F(Command, BadInputIsStatusOneAndOneLine) {
    write_file(folder / "empty.glb", "");
    write_file(folder / "empty.png", "");
    write_file(folder / "cut.glb", text_of("ship.glb").substr(0, 100));
    write_file(folder / "cut.png", text_of("hill.png").substr(0, 60));
    write_file(folder / "picture.glb", text_of("hill.png"));
    write_file(folder / "notes.png", "Buy rope, tar and biscuit.");
    write_file(folder / "notes.tif", "Buy rope, tar and biscuit.");
    write_file(folder / "notes.txt", "Buy rope, tar and biscuit.");
    std::filesystem::create_directory(folder / "art");

    for (const std::string message :
         {"gone.glb: no such file", "gone.png: no such file", "empty.glb: is empty", "empty.png: is empty",
          "cut.glb: is cut short", "cut.png: is cut short", "picture.glb: is not a binary glTF",
          "notes.png: is not a PNG", "notes.tif: is damaged", "notes.txt: is not a model", "art: is a folder"}) {
        const std::string file = message.substr(0, message.find(':'));
        expect_refusal("info --json " + file, 1, message);
        expect_refusal("render -o out.png " + file, 1, message);
        expect_refusal("view " + file, 1, message);
    }
    expect_refusal("render ship.glb -o gone/out.png", 1, "gone/out.png: cannot be written");
    expect_refusal("render ship.glb -o art", 1, "art: cannot be written");
    expect_refusal("render ship.glb -o out.png --stats gone/stats.json", 1, "gone/stats.json: cannot be written");
}

TEST_F(Command, BadUsageIsStatusTwoAndOneLine) {
    expect_refusal("", 2, "a command is needed");
    expect_refusal("paint", 2, "paint");
    expect_refusal("info", 2, "FILE");
    expect_refusal("render ship.glb", 2, "--output");
    expect_refusal("render hill.png -o out.png --stats ./out.png", 2, "would overwrite the picture");
    expect_refusal("render hill.png -o ./hill.png", 2, "would overwrite the input");
    for (const std::string option : {"--size 0x0",     "--size 64",
                                     "--size 8x8x8",   "--size 99999x8",
                                     "--size 8.5x8",   "--eye nan,0,0",
                                     "--eye 1,2",      "--eye 1,2,3 --target 1,2,3",
                                     "--eye 0.5,1,0",  "--target inf,0,0",
                                     "--fov 0",        "--fov 180",
                                     "--fov nan",      "--time -1",
                                     "--height 5",     "--cell-size 0",
                                     "--encoding rgb", "--encoding terrarium",
                                     "--raw-size 0x4", "--byte-order middle",
                                     "--unheard-of"}) {
        expect_refusal("render ship.glb -o out.png " + option, 2, option.substr(0, option.find(' ')));
    }
    EXPECT_EQ(keel("render --help").status, 0);
}

TEST_F(Command, RenderGivesTheSameBytesTwice) {
    for (const std::string file : {"ship.glb", "hill.png"}) {
        EXPECT_EQ(render(file).size(), ivec2(96, 64));
        const std::string first = text_of("out.png");
        render(file + " --time 2 --no-culling");
        EXPECT_EQ(text_of("out.png"), first);
    }
}

TEST_F(Command, RenderFramesAModelOfAnyScale) {
    const ptrdiff_t expected = covered(render("ship.glb"));
    EXPECT_GT(expected, 400);
    for (const char* scale : {"1e-4", "1e5"}) {
        const std::string node =
            fmt::format("[{{'mesh': 0, 'scale': [{0}, {0}, {0}], 'translation': [{0}, 0, 0]}}]", scale);
        write_file(folder / "scaled.glb", GltfFile().set("nodes", node).glb());
        EXPECT_LE(std::abs(covered(render("scaled.glb")) - expected), 4) << scale;
    }
}

TEST_F(Command, RenderKeepsTheWholeModelInThePicture) {
    for (const char* options : {"", "--fov 120", "--fov 5", "--target 0,0,0"}) {
        const Image image = render(std::string("ship.glb ") + options);
        EXPECT_GT(covered(image), 100) << options;
        for (int x = 0; x < image.width(); ++x) {
            ASSERT_EQ(image.at(x, 0), image.at(0, 0)) << options;
            ASSERT_EQ(image.at(x, image.height() - 1), image.at(0, 0)) << options;
        }
    }
}

TEST_F(Command, RenderShowsASheetFromTheSideItFaces) {
    for (const char* rotation : {"0, 1, 0, 0", "1, 0, 0, 1"}) {
        write_file(folder / "turned.glb",
                   GltfFile().set("nodes", fmt::format("[{{'mesh': 0, 'rotation': [{}]}}]", rotation)).glb());
        EXPECT_GT(covered(render("turned.glb")), 400) << rotation;
    }
}

TEST_F(Command, RenderPutsTheCameraWhereItIsTold) {
    // From 2 m at 90 degrees a metre is 16 pixels, and the triangle's area is one square metre.
    const Image image = render("ship.glb --eye -1,0,2 --target -1,0,0 --fov 90");
    EXPECT_EQ(covered(image), 16 * 16);
    EXPECT_NE(image.at(65, 30), image.at(0, 0));
    EXPECT_EQ(image.at(62, 30), image.at(0, 0));
}

TEST_F(Command, StatsCountWhatWasCulled) {
    const std::string looking_away = "ship.glb --eye 0,0,5 --target 0,0,9 --stats stats.json";
    const auto counts = [&] {
        json stats = json::parse(text_of("stats.json"));
        for (const char* key : {"poses_ms", "tree_ms", "culling_ms", "listing_ms", "occluders"}) {
            EXPECT_GE(stats.at(key).get<double>(), 0);
            stats.erase(key);
        }
        EXPECT_EQ(stats.at("passes").size(), stats.at("draw_calls").get<size_t>());
        for (const json& pass : stats.at("passes")) EXPECT_GT(pass.at("gpu_ms").get<double>(), 0);
        stats.erase("passes");
        return stats;
    };
    render(looking_away);
    EXPECT_EQ(counts(), json::parse(R"({"objects": 1, "frustum_culled": 1, "occlusion_culled": 0,
                                                                  "drawn": 0, "draw_calls": 0, "triangles": 0})"));
    render(looking_away + " --no-culling");
    EXPECT_EQ(counts(), json::parse(R"({"objects": 1, "frustum_culled": 0, "occlusion_culled": 0,
                                                                  "drawn": 1, "draw_calls": 1, "triangles": 1})"));
}

TEST_F(Command, TerrainOptionsShapeTheGround) {
    const std::string view = "hill.png --eye 0,6,12 --target 0,0,0";
    const Image plain = render(view);
    EXPECT_EQ(render(view + " --height 1 --cell-size 1"), plain);
    EXPECT_NE(render(view + " --height 4"), plain);
    EXPECT_NE(render(view + " --height 1 --cell-size 2"), plain);
}

TEST_F(Command, HeightmapOptionsSayHowToReadTheFile) {
    write_file(folder / "strip.r16", std::vector<uint8_t>{0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6});
    expect_refusal("info strip.r16", 1, "--raw-size");
    EXPECT_EQ(json::parse(keel("info strip.r16 --json --raw-size 3x2 --byte-order big").output).at("max"), 6);
    save_png(Image(2, 2, {128, 5, 0}), folder / "tile.png");
    expect_refusal("info tile.png", 1, "--encoding");
    EXPECT_EQ(json::parse(keel("info tile.png --json --encoding terrarium").output).at("max"), 5);
}

TEST_F(Command, ViewShowsAHeightmapOrAModelUnderItsControls) {
    for (const std::string file : {"hill.png", "ship.glb"}) {
        const Outcome outcome = keel("view --headless --frames 2 --size 320x240 --screenshot seen.png " + file);
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        const Image image = load_image(folder / "seen.png");
        EXPECT_EQ(image.size(), ivec2(320, 240));
        // The sky and the backdrop are blue, and neither ground nor the model is.
        int top = 0;
        for (; top < 120 && image.at(2, top) == image.at(2, 0); ++top) {
            EXPECT_EQ(image.at(315, top), image.at(2, 0)) << "the text runs into the margin";
        }
        EXPECT_GT(top, 30) << file;
        EXPECT_GT(image.at(2, top).b, image.at(2, top).r + 20) << file;
        EXPECT_LT(image.at(155, 180).b, image.at(155, 180).r + 20) << file;
    }
    expect_refusal("view hill.png --headless --frames 0", 2, "--frames");
    expect_refusal("view hill.png --headless --screenshot hill.png", 2, "would overwrite the input");
}

/// A square that its clip "slide" carries 4 m along +X in a second.
constexpr std::string_view sliding_square = R"(xof 0303txt 0032
Frame square { Mesh { 4; 0;0;0;, 0;1;0;, 1;1;0;, 1;0;0;; 1; 4;0,1,2,3;; } }
AnimationSet slide { Animation { {square} AnimationKey { 2; 2; 0;3;0,0,0;;, 4800;3;4,0,0;;; } } }
)";

TEST_F(Command, RenderDrawsAMomentOfAClipInAPictureWithRoomForIt) {
    write_file(folder / "slide.x", sliding_square);
    expect_refusal("render slide.x -o out.png --clip run", 1, R"(has no clip "run" among its 1: 1 "slide")");
    const Image halfway = render("slide.x --time 0.5 --eye 2.5,0.5,4 --target 2.5,0.5,0");
    EXPECT_NE(center_of(halfway), halfway.at(0, 0));
    EXPECT_GT(covered(render("slide.x --clip slide --time 0.99")), 100);
}

TEST_F(Command, ViewOpensADroppedModelAndKeepsItWhenTheNextIsBad) {
    write_file(folder / "red.obj", "v 0 0 0 1 0 0\nv 90 0 0 1 0 0\nv 45 90 0 1 0 0\nf 1 2 3\n");
    write_file(folder / "junk.fbx", "junk");
    {
        constexpr ivec2 size(160, 120);
        RecordingWriter drops(folder / "drops.replay", {.tick_rate = 60, .size = size});
        drops.write({.size = size, .events = {FileDropEvent{"hill.png"}, FileDropEvent{"red.obj"}, KeyEvent{Key::H}}});
        drops.write({.size = size, .events = {FileDropEvent{"junk.fbx"}}});
        drops.write({.size = {640, 240}});
    }
    const Outcome outcome = keel("view ship.glb --headless --replay drops.replay --screenshot seen.png");
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.errors, HasSubstr("junk.fbx: "));
    const Image seen = load_image(folder / "seen.png");
    EXPECT_GT(center_of(seen).r, center_of(seen).b + 100);
    EXPECT_GT(seen.at(15, 220).r, seen.at(15, 220).b + 50);
}

Heightmap heightmap_from_info(const json& info) {
    Heightmap map{.size = {info.at("width").get<int>(), info.at("height").get<int>()},
                  .format = info.at("format"),
                  .min = info.at("min"),
                  .max = info.at("max"),
                  .mean = info.at("mean"),
                  .no_data = info.at("no_data")};
    if (!info.at("no_data_value").is_null()) map.no_data_value = info.at("no_data_value").get<double>();
    if (const json& cell = info.at("cell_size"); !cell.is_null()) {
        map.cell = {{cell.at("stored").at(0).get<double>(), cell.at("stored").at(1).get<double>()}, cell.at("unit")};
    }
    return map;
}

class ReferenceCommand : public Command {
protected:
    void SetUp() override {
        if (!std::filesystem::is_directory(reference_folder())) GTEST_SKIP() << "set KEEL_TEST_DATA to run this test";
    }
};

TEST_F(ReferenceCommand, InfoMatchesTheTableOfHeightmaps) {
    for (const Row& row : read_table("heightmaps/expected.tsv")) {
        SCOPED_TRACE(row.text("path"));
        const std::filesystem::path file =
            std::filesystem::absolute(reference_folder() / "heightmaps" / row.text("path"));
        std::string arguments = fmt::format("info --json '{}'", to_utf8(file));
        if (row.text("format").starts_with("terra")) arguments += " --encoding " + row.text("format");
        if (needs_raw_size(row)) arguments += fmt::format(" --raw-size {}x{}", row.text("width"), row.text("height"));
        const Outcome outcome = keel(arguments, no_driver);
        ASSERT_EQ(outcome.errors, "");
        expect_matches_row(heightmap_from_info(json::parse(outcome.output)), row);
    }
}

} // namespace
} // namespace keel::test
