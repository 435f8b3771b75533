#include <keel/math/direction.hpp>
#include <keel/math/turning.hpp>

#include <keel/math/transform.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

vec3 in_degrees(const YawPitchRoll& angles) {
    return {angles.yaw.degrees(), angles.pitch.degrees(), angles.roll.degrees()};
}

TEST(Direction, HeadingsStartFromEitherAxis) {
    EXPECT_TRUE(is_near(heading_to_direction(30_deg) * 10.0f, {-5, 8.660f}, 1e-3f));
    EXPECT_TRUE(is_near(heading_to_direction(30_deg, ZeroAlong::X) * 10.0f, {8.660f, 5}, 1e-3f));
    for (const ZeroAlong zero : {ZeroAlong::X, ZeroAlong::Y}) {
        EXPECT_NEAR(direction_to_heading(heading_to_direction(250_deg, zero), zero).degrees(), -110, 1e-3f);
        EXPECT_EQ(direction_to_heading(-vec2(0), zero), 0_deg);
    }
}

TEST(Direction, AHeadingsRotationIsExactToAFloatAtAnyNumberOfTurns) {
    EXPECT_EQ(heading_to_rotation(0_deg), no_rotation);
    for (int step = -2000; step <= 2000; ++step) {
        const float angle = static_cast<float>(step * std::abs(step)) * 0.00731f;
        const glm::dquat exact = glm::angleAxis(double{angle}, glm::dvec3(0, 0, 1));
        const glm::dquat found(heading_to_rotation(radians(angle)));
        ASSERT_LT(std::min(glm::length(found - exact), glm::length(found + exact)), 6e-8) << angle;
    }
}

TEST(Direction, YawAndPitchAreThoseOfARotation) {
    const vec3 forward = yaw_to_direction(130_deg, -20_deg);
    EXPECT_TRUE(is_near(forward, to_rotation({130_deg, -20_deg}) * vec3(0, 0, -1)));
    EXPECT_TRUE(is_near(in_degrees({direction_to_yaw(forward), direction_to_pitch(forward)}), {130, -20, 0}));
    EXPECT_EQ(direction_to_yaw({0, 1, 0}), 0_deg);
}

TEST(Direction, CirclesAndOrbitsRunCounterClockwise) {
    EXPECT_TRUE(is_near(point_on_circle({3, 2}, 10, 90_deg), {3, 12}));
    EXPECT_TRUE(is_near(rotated({2, 1}, 90_deg, {1, 1}), {1, 2}));
    EXPECT_TRUE(is_near(rotated({2, 5, 0}, 90_deg, {1, 0, 0}), {1, 5, -1}));
    EXPECT_TRUE(is_near(point_on_orbit({1, 0, 0}, 2, 90_deg, 30_deg), {1 + std::sqrt(3.0f), 1, 0}));
}

TEST(Direction, CrossProductsAndAnglesHaveASign) {
    EXPECT_EQ(keel::cross(vec2(2, 0), vec2(1, 3)), 6);
    EXPECT_EQ(keel::cross(vec3(1, 0, 0), vec3(0, 1, 0)), vec3(0, 0, 1));
    EXPECT_NEAR(signed_angle(vec2(1, 0), vec2(1, -1)).degrees(), -45, 1e-4f);
    EXPECT_NEAR(signed_angle(vec3(0, 7, -1), vec3(-1, -3, 0)).degrees(), 90, 1e-4f);
    EXPECT_NEAR(angle_between({1, 0, 0}, {1, 1e-6f, 0}).radians(), 1e-6f, 1e-9f);
    EXPECT_EQ(signed_angle(vec2(0), vec2(-1, -1)), 0_deg);
    EXPECT_EQ(normalized(vec2(0)), vec2(0));
    EXPECT_EQ(normalized(vec3(0, 1e-40f, 0)), vec3(0, 1, 0));
}

TEST(Turning, GoesTheShortWayRound) {
    EXPECT_NEAR(lerp_angle(350_deg, 10_deg, 0.5f).degrees(), 0, 1e-3f);
    EXPECT_NEAR(turned_toward(-170_deg, 100_deg, 30_deg).degrees(), 160, 1e-3f);
    EXPECT_EQ(turned_toward(0_deg, 10_deg, 30_deg), 10_deg);
    EXPECT_NEAR(damp_angle(0_deg, 260_deg, 5, 0.5f).degrees(), -91.79f, 0.01f);
    const quat turned = turned_toward(to_rotation({350_deg}), to_rotation({10_deg}), 0.01_deg);
    EXPECT_TRUE(is_near(in_degrees(to_yaw_pitch_roll(turned)), {-9.99f, 0, 0}));
    EXPECT_ERROR(turned_toward(0_deg, 10_deg, -1_deg), "step");
}

TEST(Turning, ConversionsHoldNearThePolesAndAtAnyLength) {
    EXPECT_TRUE(is_near(in_degrees(to_yaw_pitch_roll(to_rotation({90_deg, 87.5_deg}))), {90, 87.5f, 0}, 1e-3f));
    for (const float length : {1.1f, 2.0f}) {
        EXPECT_TRUE(is_near(in_degrees(to_yaw_pitch_roll(to_rotation({30_deg, 40_deg}) * length)), {30, 40, 0}));
    }
    const mat4 scaled = Transform{{1, 2, 3}, to_rotation({30_deg, 90_deg}), {2, 3, 4}}.matrix();
    EXPECT_TRUE(is_near(in_degrees(to_yaw_pitch_roll(rotation_of(scaled))), {30, 90, 0}, 1e-3f));
}

TEST(Turning, AThousandRoundTripsDoNotDrift) {
    for (const float pitch : {-90.0f, 88.0f, 89.9f, 90.0f}) {
        for (const float yaw : {-135.0f, 0.0f, 30.0f, 77.7f}) {
            const YawPitchRoll start{degrees(yaw), degrees(pitch), 20_deg};
            YawPitchRoll by_quaternion = start;
            YawPitchRoll by_matrix = start;
            for (int i = 0; i < 1000; ++i) {
                by_quaternion = to_yaw_pitch_roll(to_rotation(by_quaternion));
                by_matrix = to_yaw_pitch_roll(rotation_of(to_matrix(by_matrix)));
            }
            EXPECT_TRUE(is_near(to_matrix(by_quaternion), to_matrix(start), (0.01_deg).radians())) << pitch;
            EXPECT_TRUE(is_near(to_matrix(by_matrix), to_matrix(start), (0.01_deg).radians())) << pitch;
        }
    }
}

} // namespace
} // namespace keel::test
