#include "app_fixture.hpp"

#include "support/errors.hpp"

#include <unistd.h>

namespace keel::test {
namespace {

using ::testing::ExitedWithCode;

class CommandLine : public AppTest {
protected:
    std::filesystem::path ship = "default.glb";
    std::string name;
    int monsters = 3;
    float wind = 0;
    bool night = false;
    AppOptions options{.title = "Harbour",
                       .options = {{"--ship", &ship, "The model to sail"},
                                   {"--name", &name},
                                   {"--monsters", &monsters},
                                   {"--wind", &wind},
                                   {"--night", &night}}};
};

TEST_F(CommandLine, FillsTheProgramsOwnOptions) {
    app_with({"--headless", "--ship", "my ship.glb", "--name={} %s", "--monsters", "010", "--wind", "-2.5", "--night"},
             options);
    EXPECT_EQ(ship, "my ship.glb");
    EXPECT_EQ(name, "{} %s");
    EXPECT_EQ(monsters, 10);
    EXPECT_EQ(wind, -2.5f);
    EXPECT_TRUE(night);
}

TEST_F(CommandLine, LeavesWhatIsNotGivenAndTakesTheLastOfARepeat) {
    const App app = app_with({"--headless", "--size", "10x10", "--size", "320x200"}, options);
    EXPECT_EQ(app.view().size(), ivec2(320, 200));
    EXPECT_EQ(ship, "default.glb");
    EXPECT_EQ(monsters, 3);
    EXPECT_FALSE(night);
}

TEST_F(CommandLine, TakesAnArgumentByPosition) {
    app_with({"ship.glb", "--headless"}, {.options = {{"model", &ship}}});
    EXPECT_EQ(ship, "ship.glb");
}

TEST_F(CommandLine, HelpListsEveryOptionAndExitsWith0) {
    const auto ask_for_help = [&] {
        dup2(STDERR_FILENO, STDOUT_FILENO); // A death test reads only stderr.
        app_with({"--help"}, options);
    };
    EXPECT_EXIT(ask_for_help(), ExitedWithCode(0),
                "Harbour.*--headless.*--frames N.*--size WxH.*--screenshot FILE.*--ship FILE +The model to sail");
}

TEST_F(CommandLine, BadUsageIsOneLineAndExitsWith2) {
    const std::vector<std::vector<std::string>> mistakes = {
        {"--sheep"},          {"stray"},
        {"--frames"},         {"--frames", "0"},
        {"--frames", "-1"},   {"--frames", "2.5"},
        {"--size", "640"},    {"--size", "0x480"},
        {"--size", "1x2x3"},  {"--size", "16385x1"},
        {"--screenshot", ""}, {"--monsters", "9999999999"},
        {"--wind", "nan"},
    };
    for (const std::vector<std::string>& arguments : mistakes) {
        EXPECT_EXIT(app_with(arguments, options), ExitedWithCode(2), "^[^\n]*" + arguments[0] + "[^\n]*\n$");
    }
}

TEST_F(CommandLine, BadOptionsInCodeAreErrors) {
    EXPECT_ERROR(app_with({"--headless"}, {.tick_rate = 0}), "tick rate");
    EXPECT_ERROR(app_with({"--headless"}, {.tick_rate = std::nan("")}), "tick rate");
    EXPECT_ERROR(app_with({"--headless"}, {.size = {0, 10}}), "0 x 10");
    EXPECT_ERROR(app_with({"--headless"}, {.options = {{"--frames", &monsters}}}), "--frames");
    EXPECT_ERROR(app_with({"--headless"}, {.options = {{"--lost", static_cast<int*>(nullptr)}}}), "--lost");
}

} // namespace
} // namespace keel::test
