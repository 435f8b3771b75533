#include <keel/math/rotation.hpp>
#include <keel/math/transform.hpp>

#include "support/near.hpp"

namespace keel::test {
namespace {

TEST(Rotation, AnglesSurviveARoundTrip) {
    for (const float yaw : {-170.0f, -20.0f, 0.0f, 90.0f, 135.0f}) {
        for (const float pitch : {-88.0f, -30.0f, 0.0f, 40.0f, 87.5f}) {
            const YawPitchRoll angles = to_yaw_pitch_roll(to_rotation({degrees(yaw), degrees(pitch), 25_deg}) * -2.0f);
            EXPECT_TRUE(is_near(vec3(angles.yaw.degrees(), angles.pitch.degrees(), angles.roll.degrees()),
                                {yaw, pitch, 25}, 1e-3f));
        }
    }
}

TEST(Rotation, LookingFacesTheDirectionEvenAlongUp) {
    for (const vec3 direction :
         {vec3(0, 10, 0), vec3(0, -10, 0), vec3(1e-7f, 10, 0), vec3(3, 4, 5), vec3(1e-30f, 0, 0)}) {
        EXPECT_TRUE(is_near(look_rotation(direction) * vec3(0, 0, -1), vec3(glm::normalize(glm::dvec3(direction)))));
    }
}

TEST(Decompose, GivesBackScaleAndRotation) {
    const Decomposition parts = decompose(Transform{{1, 2, 3}, to_rotation({.roll = 30_deg}), {2, 3, 4}}.matrix());
    EXPECT_FALSE(parts.sheared);
    EXPECT_EQ(parts.transform.position, vec3(1, 2, 3));
    EXPECT_TRUE(is_near(parts.transform.scale, {2, 3, 4}));
    EXPECT_NEAR(to_yaw_pitch_roll(parts.transform.rotation).roll.degrees(), 30, 1e-3f);
}

TEST(Decompose, RebuildsEveryMirroredOrFlattenedMatrix) {
    for (const float x : {-2.0f, 0.0f, 2.0f}) {
        for (const float y : {-3.0f, 0.0f, 3.0f}) {
            for (const float z : {-4.0f, 0.0f, 4.0f}) {
                const mat4 matrix = Transform{{1, 2, 3}, to_rotation({50_deg, -20_deg, 110_deg}), {x, y, z}}.matrix();
                EXPECT_TRUE(is_near(decompose(matrix).transform.matrix(), matrix)) << x << ' ' << y << ' ' << z;
            }
        }
    }
}

} // namespace
} // namespace keel::test
