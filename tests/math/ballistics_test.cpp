#include <keel/math/ballistics.hpp>

#include <keel/math/direction.hpp>
#include <keel/math/random.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

TEST(Ballistics, LeadsATargetThatCanBeCaught) {
    const Shot<vec2> shot = lead_aim_2d({0, 0}, {8, 0}, {0, 3}, 5).value();
    EXPECT_TRUE(is_near(shot.direction, {0.8f, 0.6f}));
    EXPECT_TRUE(is_near(shot.point, {8, 6}));
    EXPECT_FLOAT_EQ(shot.seconds, 2);
    EXPECT_FLOAT_EQ(lead_aim({0, 0, 0}, {10, 0, 0}, {-5, 0, 0}, 5).value().seconds, 1);
    EXPECT_FLOAT_EQ(lead_aim({0, 0, 0}, {10, 0, 0}, {-15, 0, 0}, 5).value().seconds, 0.5f);
    EXPECT_FALSE(lead_aim({0, 0, 0}, {10, 0, 0}, {5, 0, 0}, 5));
    EXPECT_FALSE(lead_aim({0, 0, 0}, {10, 0, 0}, {0, 0, 5}, 5));
    EXPECT_EQ(lead_aim(vec3(1), vec3(1), vec3(0), 5).value().seconds, 0);
    EXPECT_ERROR(lead_aim(vec3(0), vec3(1), vec3(0), 0), "lead_aim: the speed");
}

TEST(Ballistics, HasTwoArcsWithinRangeAndNoneBeyond) {
    const auto elevation = [](float range, Arc arc) {
        const auto shot = ballistic_aim(vec3(0), {0, 0, range}, {.speed = 20, .gravity = 10, .arc = arc});
        return direction_to_pitch(shot.value().direction).degrees();
    };
    EXPECT_NEAR(elevation(20, Arc::Low), 15, 1e-3f);
    EXPECT_NEAR(elevation(20, Arc::High), 75, 1e-3f);
    EXPECT_NEAR(elevation(40, Arc::High), 45, 1e-3f);
    EXPECT_FALSE(ballistic_aim_2d({0, 0}, {40.01f, 0}, {.speed = 20, .gravity = 10}));
    EXPECT_EQ(ballistic_aim_2d({0, 0}, {0, -5}, {.speed = 20}).value().direction, vec2(0, -1));
    EXPECT_EQ(ballistic_aim_2d({0, 0}, {0, -5}, {.speed = 20, .arc = Arc::High}).value().direction, vec2(0, 1));
}

TEST(Ballistics, ReachesTheVeryEndOfItsRangeAtAnyScale) {
    for (int speed = 1; speed <= 300; ++speed) {
        for (const float gravity : {-2.0f, 1.0f / 1024, 0.5f, 8.0f, 4096.0f}) {
            const Ballistics<vec2> gun{.speed = static_cast<float>(speed), .gravity = gravity};
            const float range = gun.speed * gun.speed / std::abs(gravity);
            const auto shot = ballistic_aim_2d({0, 0}, {range, 0}, gun);
            ASSERT_TRUE(shot) << speed << " m/s under " << gravity;
            ASSERT_TRUE(is_near(shot->direction, normalized(vec2(1, glm::sign(gravity)))));
            ASSERT_FALSE(ballistic_aim_2d({0, 0}, {range * 1.00001f, 0}, gun));
        }
    }
}

TEST(Ballistics, EveryShotMeetsItsMovingTargetAndNoneIsOverlooked) {
    Random random(8);
    int shots = 0;
    for (int i = 0; i < 1000; ++i) {
        const vec3 target = random.point_in(Sphere{vec3(0), 120});
        const vec3 velocity = random.point_in(Sphere{vec3(0), 40});
        const Arc arc = random.pick({Arc::Low, Arc::High});
        const auto needed = [&](float time) { return target + velocity * time + vec3(0, 9.81f * time * time / 2, 0); };
        if (const auto shot = ballistic_aim(vec3(0), target, {.speed = 30, .arc = arc, .target_velocity = velocity})) {
            ++shots;
            ASSERT_TRUE(is_near(shot->direction * 30.0f * shot->seconds, needed(shot->seconds), 1e-3f));
            continue;
        }
        for (int step = 0; step < 400; ++step) {
            const float time = static_cast<float>(step) / 20;
            ASSERT_GT(glm::length(needed(time)), 30 * time);
        }
    }
    EXPECT_GT(shots, 200);
    EXPECT_LT(shots, 800);
}

} // namespace
} // namespace keel::test
