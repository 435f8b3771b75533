#include "settings.hpp"
#include "support/scratch_folder.hpp"

#include <keel/assets/image.hpp>
#include <keel/core/files.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

namespace broadside::test {
namespace {

using namespace keel;

class Program : public ::testing::Test {
protected:
    std::string quoted(const char* name) const { return '"' + to_utf8(folder_ / name) + '"'; }

    bool succeeds(const std::string& arguments) const {
        const std::string command = "\"" BROADSIDE_PROGRAM "\" --headless --size 480x270 " + arguments;
        return std::system((command + " >" + quoted("output") + " 2>" + quoted("errors")).c_str()) == 0;
    }

    std::string text_of(const char* name) const {
        const std::vector<uint8_t> bytes = read_file(folder_ / name);
        return {bytes.begin(), bytes.end()};
    }

    keel::test::ScratchFolder folder_;
};

TEST_F(Program, DrawsSeaLandAndCircleTheSameWayTwice) {
    ASSERT_TRUE(succeeds("--screenshot " + quoted("first.png"))) << text_of("errors");
    ASSERT_TRUE(succeeds("--screenshot " + quoted("second.png"))) << text_of("errors");
    EXPECT_TRUE(text_of("first.png") == text_of("second.png"));
    EXPECT_THAT(text_of("output"), ::testing::HasSubstr("draw calls"));

    const Image picture = load_image(folder_ / "first.png");
    const auto count = [&](auto is_wanted) { return std::ranges::count_if(picture.pixels(), is_wanted); };
    EXPECT_GT(count([](Pixel sea) { return sea.b > sea.r + 80; }), 30000);
    EXPECT_GT(count([](Pixel grass) { return grass.g > grass.r + 20 && grass.g > grass.b + 20; }), 2000);
    EXPECT_GT(count([](Pixel violet) { return violet.r > violet.g + 30 && violet.b > violet.r + 20; }), 100);
}

TEST_F(Program, AutoplayEndsInVictory) {
#ifdef BROADSIDE_SHORT_TESTS
    const std::string levels = " --level \"" + to_utf8(stock_level(0)) + '"';
#else
    const std::string levels;
#endif
    ASSERT_TRUE(succeeds("--autoplay" + levels)) << text_of("errors");
    EXPECT_THAT(text_of("output"), ::testing::EndsWith("\nvictory\n"));
    if (levels.empty()) {
        EXPECT_THAT(text_of("output"), ::testing::HasSubstr("The Kraken's Maw"));
    }
}

TEST_F(Program, IdlingEndsInDefeat) {
    ASSERT_TRUE(succeeds("--idle")) << text_of("errors");
    EXPECT_THAT(text_of("output"), ::testing::EndsWith("\ndefeat\n"));
}

TEST_F(Program, NamesABadFileInOneLine) {
    write_file(folder_ / "junk.png", "not a picture");
    write_file(folder_ / "empty.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{}]})");
    for (const auto& [option, file] : {std::pair{"--terrain ", "junk.png"},
                                       {"--level ", "junk.png"},
                                       {"--ship ", "missing.glb"},
                                       {"--ship ", "empty.gltf"}}) {
        EXPECT_FALSE(succeeds(option + quoted(file)));
        EXPECT_THAT(text_of("errors"), ::testing::HasSubstr(file));
        EXPECT_EQ(std::ranges::count(text_of("errors"), '\n'), 1);
    }
}

} // namespace
} // namespace broadside::test
