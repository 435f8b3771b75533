#include "tutorial_steps.hpp"

#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

namespace keel::test {
namespace {

/// What the reader does in each tick. The tutorial's `main` has no other way in.
std::function<void(App&)> reader;

constexpr int won = 10;
constexpr int lost = 11;

int run_step(int (*step)(int, char**), int frames, std::vector<std::string> words = {}) {
    words.insert(words.begin(), {"tanks", "--headless", "--frames", std::to_string(frames)});
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) arguments.push_back(word.data());
    return step(static_cast<int>(arguments.size()), arguments.data());
}

/// Drives up to the first enemy with the mouse on it, and quits once either side is gone.
void attack(App& app, bool fires) {
    constexpr float close_enough = 25;
    const std::optional<Node> player = app.scene().find("player");
    const std::vector<Node> enemies = app.scene().tagged("enemy");
    if (!player || enemies.empty()) return app.quit(player ? won : lost);

    const vec3 target = enemies.front().world_position();
    const vec3 way = target - player->world_position();
    const float steering = std::clamp(signed_angle(way, player->forward()) / 20_deg, -1.0f, 1.0f);
    app.input().set_vector("drive", {steering, length(way) > close_enough ? 1 : 0});
    if (const auto pixel = app.view().to_pixel(target)) app.input().move_mouse_to(*pixel);
    app.input().set_held("fire", fires && length(way) < 2 * close_enough);
}

TEST(Tutorial, EveryStepRunsOnTheIsland) {
    for (const auto step : tutorial_steps) {
        reader = [](App& app) {
            if (app.ticks() == 2 && app.scene().ground_height(0, 0)) app.quit(won);
        };
        EXPECT_EQ(run_step(step, 5), won);
    }
}

TEST(Tutorial, APlayerWhoHoldsFireLoses) {
    reader = [](App& app) { attack(app, false); };
    EXPECT_EQ(run_step(tutorial_steps.back(), 3600), lost);
}

TEST(Tutorial, APlayerWhoFiresWins) {
    reader = [](App& app) {
        app.scene().find("player")->get<step_9::Health>() = {}; // It tests the rules, not this player's skill.
        attack(app, true);
    };
    EXPECT_EQ(run_step(tutorial_steps.back(), 3600), won);
}

TEST(Tutorial, EveryTypeOfTheLevelIsDeclared) {
    const ScratchFolder folder;
    reader = [&](App& app) { save_level(app.scene(), folder / "island.json"); };
    EXPECT_EQ(run_step(tutorial_steps.back(), 1), 0);
    EXPECT_TRUE(exists(folder / "island.json"));
}

} // namespace
} // namespace keel::test

void play_tutorial(keel::App& app) {
    keel::test::reader(app);
}
