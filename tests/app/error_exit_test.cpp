#include "app_fixture.hpp"

#include <keel/core/files.hpp>

namespace keel::test {
namespace {

using ::testing::ExitedWithCode;
using UncaughtError = AppTest;

constexpr int own_handler_status = 7;

[[noreturn]] void own_handler() {
    std::_Exit(own_handler_status);
}

/// Like main(), a new thread has nothing above it that catches.
void run_as_main(void (*program)()) {
    std::thread(program).join();
}

void load_a_missing_file() {
    const App app = app_with({"--headless"});
    read_file("missing.glb");
}

TEST_F(UncaughtError, IsOneLineAndStatus1) {
    EXPECT_EXIT(run_as_main(load_a_missing_file), ExitedWithCode(1), "^error: missing.glb: no such file\n$");
}

TEST_F(UncaughtError, IsTheSameAfterTheAppHasBeenUnwound) {
    const auto program = [] {
        try {
            load_a_missing_file();
        } catch (...) {
            throw;
        }
    };
    EXPECT_EXIT(run_as_main(program), ExitedWithCode(1), "^error: missing.glb: no such file\n$");
}

TEST_F(UncaughtError, IsTheSameFromATick) {
    const auto program = [] { app_with({"--headless"}).run([](float) { read_file("missing.glb"); }); };
    EXPECT_EXIT(run_as_main(program), ExitedWithCode(1), "^error: missing.glb: no such file\n$");
}

TEST_F(UncaughtError, NoDisplayNamesTheHeadlessOption) {
    EXPECT_EXIT(run_as_main([] { app_with({}); }), ExitedWithCode(1), "^error: [^\n]*--headless\n$");
}

TEST_F(UncaughtError, OfAnotherTypeGoesToTheProgramsOwnHandler) {
    const auto program = [] {
        std::set_terminate(own_handler);
        const App app = app_with({"--headless"});
        throw std::logic_error("a bug");
    };
    EXPECT_EXIT(run_as_main(program), ExitedWithCode(own_handler_status), "^$");
}

TEST_F(UncaughtError, TheHandlerIsPutBackWhenTheAppEnds) {
    const std::terminate_handler original = std::set_terminate(own_handler);
    {
        const App app = app_with({"--headless"});
        EXPECT_NE(std::get_terminate(), &own_handler);
    }
    EXPECT_EQ(std::set_terminate(original), &own_handler);
}

} // namespace
} // namespace keel::test
