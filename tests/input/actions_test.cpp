#include <keel/input/input.hpp>

#include "support/errors.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <random>

namespace keel {
namespace {

class Actions : public ::testing::Test {
protected:
    Actions() {
        input.bind("fire", Key::Space, MouseButton::Left, PadButton::South);
        input.bind_axis("turn", Key::A, Key::D);
        input.bind_axis("turn", PadAxis::RightX);
        input.bind_vector("move", wasd, arrow_keys, Stick::Left);
    }
    void tick_with(std::initializer_list<InputEvent> events) {
        for (const InputEvent& event : events) input.feed(event);
        input.begin_tick();
    }

    Input input;
};

TEST_F(Actions, TwoControlsDownArePressedOnceAndReleasedOnce) {
    tick_with({KeyEvent{Key::Space}});
    EXPECT_TRUE(input.pressed("fire"));
    tick_with({PadButtonEvent{PadButton::South, true, 2}, KeyEvent{Key::Space, false}});
    EXPECT_TRUE(input.held("fire") && !input.pressed("fire") && !input.released("fire"));
    tick_with({PadConnectionEvent{false, 2}});
    EXPECT_TRUE(input.released("fire") && !input.held("fire"));
}

TEST_F(Actions, NoPressIsLostOrDoubledHoweverTicksFall) {
    const std::array<Control, 3> controls{Key::Space, MouseButton::Left, PadButton::South};
    std::mt19937 random(3);
    std::array<bool, 4> down{};
    int expected = 0;
    int seen = 0;
    for (int step = 0; step < 3000; ++step) {
        const bool was_up = down == std::array<bool, 4>{};
        const size_t which = random() % down.size();
        down[which] = random() % 4 == 0;
        which < controls.size() ? input.set_held(controls[which], down[which]) : input.set_held("fire", down[which]);
        expected += was_up && down[which];
        if (random() % 8 != 0) continue;
        input.begin_tick();
        seen += input.pressed("fire");
    }
    for (input.begin_tick(); !input.events().empty(); input.begin_tick()) seen += input.pressed("fire");
    EXPECT_GT(expected, 100);
    EXPECT_EQ(seen, expected);
}

TEST_F(Actions, AxesAndVectorsAddUpToAtMostOne) {
    tick_with({KeyEvent{Key::W}, KeyEvent{Key::D}, PadAxisEvent{PadAxis::RightX, 1}});
    EXPECT_EQ(input.axis("turn"), 1);
    EXPECT_FLOAT_EQ(input.vector("move").x, std::sqrt(0.5f));
    EXPECT_FLOAT_EQ(input.vector("move").y, std::sqrt(0.5f));
    tick_with({FocusLostEvent{}});
    tick_with({PadAxisEvent{PadAxis::LeftY, -0.6f}});
    EXPECT_EQ(input.axis("turn"), 0);
    EXPECT_FLOAT_EQ(input.vector("move").y, -0.5f);
}

TEST_F(Actions, CodeDrivesThemFromTheNextTick) {
    input.tap("fire");
    input.set_axis("turn", -0.25f);
    input.set_vector("move", {3e38f, 0});
    EXPECT_EQ(input.axis("turn"), 0);
    input.begin_tick();
    EXPECT_TRUE(input.pressed("fire") && input.released("fire"));
    tick_with({FocusLostEvent{}});
    EXPECT_EQ(input.axis("turn"), -0.25f);
    EXPECT_EQ(input.vector("move"), glm::vec2(1, 0));
}

TEST_F(Actions, CanBeReboundAndGivenToOnePad) {
    tick_with({KeyEvent{Key::Space}});
    input.unbind("fire");
    input.bind("fire", PadButton::East);
    input.assign_pad("fire", 1);
    tick_with({PadButtonEvent{PadButton::East, true, 0}});
    EXPECT_TRUE(input.released("fire") && !input.held("fire"));
    tick_with({PadButtonEvent{PadButton::East, true, 1}});
    EXPECT_TRUE(input.pressed("fire"));
}

TEST_F(Actions, MisuseIsNamed) {
    EXPECT_ERROR(input.pressed("fier"), R"(no action is named "fier"; bound so far: "fire", "move", "turn")");
    EXPECT_ERROR(input.feed(ActionEvent{"jump"}), "\"jump\"");
    EXPECT_ERROR(input.axis("fire"), "\"fire\" is a button, not an axis");
    EXPECT_ERROR(input.bind("move", Key::M), "\"move\" is a vector, not a button");
    EXPECT_ERROR(input.set_axis("turn", NAN), "not finite");
    EXPECT_ERROR(input.stick(Stick::Left, 4), "there is no pad 4");
    EXPECT_ERROR(input.feed(PadButtonEvent{.pad = any_pad}), "there is no pad -1");
    EXPECT_ERROR(input.set_dead_zone(1), "under 1");
}

using PadState = Actions;

TEST_F(PadState, TheDeadZoneIsRoundAndKeepsTheDirection) {
    tick_with({PadAxisEvent{PadAxis::LeftX, 0.14f}, PadAxisEvent{PadAxis::LeftY, 0.14f}});
    EXPECT_EQ(input.stick(Stick::Left), glm::vec2(0));
    tick_with({PadAxisEvent{PadAxis::LeftX, 0.15f}, PadAxisEvent{PadAxis::LeftY, 0.15f}});
    EXPECT_NEAR(glm::length(input.stick(Stick::Left)), 0.0152, 1e-3);
    tick_with({PadAxisEvent{PadAxis::LeftX, 1}, PadAxisEvent{PadAxis::LeftY, 0.1f}});
    EXPECT_FLOAT_EQ(glm::length(input.stick(Stick::Left)), 1);
    EXPECT_FLOAT_EQ(input.axis(PadAxis::LeftX), 10 * input.axis(PadAxis::LeftY));
}

TEST_F(PadState, ATremblingTriggerIsPressedOnce) {
    int presses = 0;
    for (const float value : {0.3f, 0.51f, 0.49f, 0.52f, 0.45f, 1.0f}) {
        tick_with({PadAxisEvent{PadAxis::RightTrigger, value}});
        presses += input.pressed(PadButton::RightTrigger);
    }
    EXPECT_EQ(presses, 1);
    EXPECT_EQ(input.axis(PadAxis::RightTrigger), 1);
}

} // namespace
} // namespace keel
