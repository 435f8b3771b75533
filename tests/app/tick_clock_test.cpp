#include "app/tick_clock.hpp"

#include <keel/scene/scene.hpp>

#include <gtest/gtest.h>

#include <random>

namespace keel {
namespace {

TEST(TickClock, TheFirstFrameComesAfterATick) {
    TickClock clock(60);
    EXPECT_EQ(clock.advance(0), 1);
    EXPECT_EQ(clock.advance(0), 0);
}

TEST(TickClock, ABodyAt60TicksIsDrawnEvenlyAt144Frames) {
    Scene scene;
    const Node body = scene.add();
    TickClock clock(60);
    const auto drawn_after = [&](double seconds) {
        for (int due = clock.advance(seconds); due > 0; --due) {
            scene.begin_tick();
            body.move({6.0f / 60, 0, 0});
        }
        return body.drawn_matrix(clock.blend())[3].x;
    };
    float before = drawn_after(0);
    for (int frame = 0; frame < 288; ++frame) {
        const float now = drawn_after(1.0 / 144);
        ASSERT_NEAR(now - before, 6.0f / 144, 1e-5f) << "frame " << frame;
        before = now;
    }
}

TEST(TickClock, UnevenFramesLoseNoTimeInAnHour) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> frame_seconds(0, 0.1);
    TickClock clock(60);
    clock.advance(0);
    int ticks = 0;
    double seconds = 0;
    while (seconds < 3600) {
        const double frame = frame_seconds(random);
        seconds += frame;
        ticks += clock.advance(frame);
        ASSERT_TRUE(clock.blend() >= 0 && clock.blend() <= 1);
    }
    EXPECT_NEAR(ticks + double{clock.blend()}, seconds * 60, 1e-4);
}

TEST(TickClock, AStallIsCaughtUpByAQuarterOfASecondAndThenForgotten) {
    TickClock clock(60);
    clock.advance(0);
    EXPECT_EQ(clock.advance(1e12), 15);
    EXPECT_EQ(clock.advance(0), 0);
    EXPECT_EQ(clock.advance(-1), 0);
}

TEST(TickClock, TicksLongerThanTheCatchUpLimitKeepTime) {
    TickClock clock(1);
    clock.advance(0);
    EXPECT_EQ(clock.advance(0.5), 0);
    EXPECT_EQ(clock.advance(0.5), 1);
}

} // namespace
} // namespace keel
