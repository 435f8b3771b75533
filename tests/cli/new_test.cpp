#include "command.hpp"

namespace keel::test {
namespace {

using testing::HasSubstr;

TEST_F(Command, NewNamesTheProgramAfterTheFolder) {
    for (const std::string name : {"my game", "한글", "test", "keel", "a$c", "@NAME@"}) {
        const Outcome outcome = keel("new 'games/" + name + "/'");
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        const std::string project = "games/" + name;
        EXPECT_THAT(text_of((project + "/CMakeLists.txt").c_str()), HasSubstr("OUTPUT_NAME \"" + name + "\""));
        EXPECT_THAT(text_of((project + "/main.cpp").c_str()), HasSubstr(".title = \"" + name + "\""));
        EXPECT_THAT(outcome.output, HasSubstr("build/" + name));
    }
    EXPECT_THAT(keel("new all").output, HasSubstr("  build/bin/all\n"));
    EXPECT_THAT(keel("new \"it's\"").output, HasSubstr(R"('build/it'\''s')"));
}

TEST_F(Command, NewWritesALevelThatLoadsBesideWhatIsThere) {
    ASSERT_EQ(keel("new .").status, 0);
    EXPECT_THAT(text_of("README.md"), HasSubstr(to_utf8(folder.path().filename())));
    EXPECT_THAT(text_of(".gitignore"), HasSubstr("/build/"));
    const Outcome outcome = keel("info assets/level.json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.errors, "");
}

TEST_F(Command, NewWritesAllOrNothing) {
    for (const std::string name : {"README.md", "assets"}) {
        const std::filesystem::path project = folder / ("has " + name);
        std::filesystem::create_directory(project);
        write_file(project / name, "mine");
        expect_refusal("new 'has " + name + "'", 1, name + ": is ");
        EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(project)), 1);
        EXPECT_EQ(read_file(project / name).size(), 4U);
    }
    expect_refusal("new ship.glb", 1, "ship.glb: is not a folder");
}

TEST_F(Command, NewRefusesANameThatCannotBeBuilt) {
    for (const std::string name : {"a\"b$c", "a;b", "${x}", "c#", "a[", "two\nlines", "assets"}) {
        expect_refusal("new '" + name + "'", 1, "folder");
        EXPECT_FALSE(std::filesystem::exists(folder / name));
    }
    expect_refusal("new ''", 2, "empty");
}

} // namespace
} // namespace keel::test
