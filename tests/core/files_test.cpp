#include <keel/core/files.hpp>

#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <numeric>

namespace keel {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;

class Files : public ::testing::Test {
protected:
    ptrdiff_t entries() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    test::ScratchFolder folder;
};

TEST_F(Files, EveryByteSurvivesUnderAKoreanName) {
    std::vector<uint8_t> bytes(256);
    std::iota(bytes.begin(), bytes.end(), uint8_t{0});
    const fs::path file = folder / path_from_utf8("섬 {}.bin");
    write_file(file, bytes);
    EXPECT_EQ(read_file(file), bytes);
    EXPECT_EQ(to_utf8(file.filename()), "섬 {}.bin");
}

TEST_F(Files, WritingReplacesAllAndLeavesNothingElse) {
    write_file(folder / "a", "a longer text");
    write_file(folder / "a", "");
    EXPECT_TRUE(read_file(folder / "a").empty());
    EXPECT_EQ(entries(), 1);
}

TEST_F(Files, WritingThroughALinkKeepsTheLink) {
    write_file(folder / "real", "a");
    fs::create_symlink(folder / "real", folder / "link");
    write_file(folder / "link", "b");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_THAT(read_file(folder / "real"), ElementsAre('b'));
}

TEST_F(Files, AFailedWriteNamesTheFileAndLeavesNothingBehind) {
    fs::create_directory(folder / "taken");
    EXPECT_ERROR(write_file(folder / "taken", "a"), "taken: cannot be written");
    EXPECT_ERROR(write_file(folder / "missing" / "a.txt", "a"), "a.txt: cannot be written");
    EXPECT_EQ(entries(), 1);
}

TEST_F(Files, AFailedReadNamesTheFileAndTheCause) {
    EXPECT_ERROR(read_file(folder / "{}.png"), "{}.png: no such file");
    EXPECT_ERROR(read_file(folder.path()), "is a folder");
}

TEST_F(Files, TheSizeLimitIsInclusive) {
    write_file(folder / "four", "1234");
    EXPECT_EQ(read_file(folder / "four", 4).size(), 4U);
    EXPECT_ERROR(read_file(folder / "four", 3), "four: is 4 bytes long; the limit is 3");
}

TEST(Extension, IsTheLastOneInLowerCase) {
    EXPECT_EQ(lowercase_extension("Maps.V2/Island.Old.PNG"), ".png");
    EXPECT_EQ(lowercase_extension("Maps.V2/Island"), "");
}

} // namespace
} // namespace keel
