#include <keel/input/input.hpp>

#include "support/errors.hpp"

#include <array>
#include <limits>
#include <random>

namespace keel {
namespace {

using glm::vec2;

TEST(Input, APressShowsForOneTickAndIsHeldUntilItsRelease) {
    Input input;
    input.set_held(Key::W, true);
    EXPECT_FALSE(input.held(Key::W)) << "nothing changes within a tick";
    input.begin_tick();
    EXPECT_TRUE(input.pressed(Key::W) && input.held(Key::W) && !input.released(Key::W));
    input.set_held(Key::W, true);
    input.begin_tick();
    EXPECT_TRUE(!input.pressed(Key::W) && input.held(Key::W));
    input.set_held(Key::W, false);
    input.begin_tick();
    EXPECT_TRUE(input.released(Key::W) && !input.held(Key::W));
    input.begin_tick();
    EXPECT_FALSE(input.released(Key::W));
}

TEST(Input, ATapWithinOneTickIsPressedReleasedAndMovesAnAxis) {
    Input input;
    input.tap(Key::D);
    input.begin_tick();
    EXPECT_TRUE(input.pressed(Key::D) && input.released(Key::D) && !input.held(Key::D));
    EXPECT_EQ(input.axis(Key::A, Key::D), 1);
    EXPECT_EQ(input.axis(Key::D, Key::A), -1);
    input.begin_tick();
    EXPECT_EQ(input.axis(Key::A, Key::D), 0);
}

TEST(Input, OpposedKeysCancel) {
    Input input;
    input.set_held(Key::A, true);
    input.set_held(Key::D, true);
    input.begin_tick();
    EXPECT_EQ(input.axis(Key::A, Key::D), 0);
}

TEST(Input, EachClickOfASlowFrameKeepsItsOwnPlace) {
    Input input;
    for (const float x : {10.0f, 20.0f}) {
        input.move_mouse_to({x, 5});
        input.tap(MouseButton::Left);
    }
    input.move_mouse_to({90, 5});
    for (const float x : {10.0f, 20.0f}) {
        input.begin_tick();
        EXPECT_TRUE(input.pressed(MouseButton::Left));
        EXPECT_EQ(input.mouse_position(), vec2(x, 5));
    }
    input.begin_tick();
    EXPECT_FALSE(input.pressed(MouseButton::Left));
    EXPECT_EQ(input.mouse_position(), vec2(90, 5));
}

TEST(Input, MotionAndWheelAddUpForOneTick) {
    Input input;
    input.move_mouse_to({3, 4});
    input.move_mouse_to({10, 2});
    input.feed(WheelEvent{{0, 1}});
    input.feed(WheelEvent{{-1, 2}});
    input.begin_tick();
    EXPECT_EQ(input.mouse_motion(), vec2(10, 2));
    EXPECT_EQ(input.wheel(), vec2(-1, 3));
    input.begin_tick();
    EXPECT_EQ(input.mouse_position(), vec2(10, 2));
    EXPECT_EQ(input.mouse_motion(), vec2(0));
    EXPECT_EQ(input.wheel(), vec2(0));
}

TEST(Input, LosingFocusReleasesEverythingOnce) {
    Input input;
    input.set_held(Key::W, true);
    input.set_held(MouseButton::Right, true);
    input.begin_tick();
    input.feed(FocusLostEvent{});
    input.begin_tick();
    EXPECT_TRUE(input.released(Key::W) && input.released(MouseButton::Right));
    EXPECT_FALSE(input.held(Key::W) || input.held(MouseButton::Right) || input.released(Key::S));
    input.set_held(Key::W, false);
    input.begin_tick();
    EXPECT_FALSE(input.released(Key::W));
}

TEST(Input, RefusesNumbersThatAreNotFinite) {
    Input input;
    EXPECT_ERROR(input.move_mouse_to({std::numeric_limits<float>::quiet_NaN(), 0}), "mouse position");
    EXPECT_ERROR(input.feed(WheelEvent{{0, std::numeric_limits<float>::infinity()}}), "wheel");
    input.move_mouse_to({1, 2});
    input.begin_tick();
    EXPECT_EQ(input.mouse_motion(), vec2(1, 2));
    EXPECT_EQ(input.wheel(), vec2(0));
}

/// What happened to one key or button.
struct Tally {
    bool down = false;
    int presses = 0;
    int releases = 0;

    void set(bool now) {
        if (now != down) ++(now ? presses : releases);
        down = now;
    }
    void observe(const Input& input, auto button) {
        down = input.held(button);
        presses += input.pressed(button);
        releases += input.released(button);
    }
    bool operator==(const Tally&) const = default;
};

TEST(Input, NoPressOrReleaseIsLostOrDoubledHoweverTicksInterleave) {
    constexpr int steps = 400;
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        Input input;
        std::array<Tally, 3> done;
        std::array<Tally, 3> seen;
        const auto tick = [&] {
            input.begin_tick();
            seen[0].observe(input, Key::A);
            seen[1].observe(input, Key::RightSuper);
            seen[2].observe(input, MouseButton::Forward);
        };
        const auto set = [&](size_t index, auto button) {
            const bool down = random() % 2 == 0;
            input.set_held(button, down);
            done[index].set(down);
        };
        // The seed also sets how often ticks come, from rarely to most steps.
        for (int step = 0; step < steps; ++step) {
            switch (random() % (6 + seed % 20)) {
                case 0:
                    set(0, Key::A);
                    break;
                case 1:
                    set(1, Key::RightSuper);
                    break;
                case 2:
                    set(2, MouseButton::Forward);
                    break;
                case 3:
                    input.move_mouse_to(vec2(static_cast<float>(step)));
                    break;
                case 4:
                    input.feed(FocusLostEvent{});
                    for (Tally& tally : done) tally.set(false);
                    break;
                default:
                    tick();
            }
        }
        for (int step = 0; step < steps; ++step) tick();
        ASSERT_EQ(seen, done) << "seed " << seed;
    }
}

} // namespace
} // namespace keel
