#include <keel/math/raycast.hpp>

#include <keel/math/direction.hpp>
#include <keel/math/random.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

#include <array>

namespace keel::test {
namespace {

void expect_surface_hit(const std::optional<SurfaceHit>& hit, const SurfaceHit& expected) {
    ASSERT_TRUE(hit);
    EXPECT_TRUE(is_near(hit->point, expected.point));
    EXPECT_TRUE(is_near(hit->normal, expected.normal));
    EXPECT_FLOAT_EQ(hit->distance, expected.distance);
}

TEST(Raycast, MeetsAPlaneOrTriangleFromEitherSide) {
    const auto check = [](const auto& surface) {
        expect_surface_hit(raycast({{1, 5, 1}, {0, -2, 0}}, surface), {{1, 1, 1}, {0, 1, 0}, 2});
        expect_surface_hit(raycast({{1, 0, 1}, {0, 1, 0}}, surface), {{1, 1, 1}, {0, 1, 0}, 1});
        expect_surface_hit(raycast({{1, 1, 1}, {1, 1, 0}}, surface), {{1, 1, 1}, {0, 1, 0}, 0});
        EXPECT_FALSE(raycast({{1, 5, 1}, {0, 1, 0}}, surface));
        EXPECT_FALSE(raycast({{-1, 1, 1}, {1, 0, 0}}, surface));
        EXPECT_ERROR(raycast({vec3(0), vec3(0)}, surface), "no direction");
        EXPECT_ERROR(raycast({vec3(NAN), vec3(1)}, surface), "NaN");
    };
    check(Plane{{0, 2, 0}, -2});
    check(Triangle3{{0, 1, 0}, {0, 1, 4}, {4, 1, 0}});
    EXPECT_FALSE(raycast({{1, 1, 1}, {0, -1, -1}}, Triangle3{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}));
}

TEST(Raycast, MeetsASolidOnTheWayInOrOut) {
    const auto check = [](const auto& solid) {
        expect_surface_hit(raycast({{0, 0, 5}}, solid), {{0, 0, 1}, {0, 0, 1}, 4});
        expect_surface_hit(raycast({{0, 0, 0}}, solid), {{0, 0, -1}, {0, 0, -1}, 1});
        expect_surface_hit(raycast({{0, 0, 1e7f}}, solid), {{0, 0, 1}, {0, 0, 1}, 1e7f - 1});
        EXPECT_EQ(ray_interval({{0, 0, 0.5f}}, solid).value().enter, -0.5f);
        EXPECT_EQ(ray_interval({{0, 0, 0.5f}}, solid).value().leave, 1.5f);
        EXPECT_TRUE(raycast({{1, 0, 5}}, solid)) << "grazing counts";
        EXPECT_FALSE(raycast({{1.001f, 0, 5}}, solid));
        EXPECT_FALSE(raycast({{0, 0, -5}}, solid));
    };
    check(Box{vec3(-1), vec3(1)});
    check(Sphere{vec3(0), 1});
    EXPECT_FALSE(raycast({vec3(0), vec3(1)}, Box{}));
}

TEST(Raycast, NoRaySlipsThroughTheEdgesOrHubOfAFan) {
    Random random(5);
    for (int i = 0; i < 20000; ++i) {
        const float scale = std::ldexp(1.0f, random.integer(-100, 100));
        const vec3 hub = random.direction() * scale;
        std::array<vec3, 5> rim{};
        Angle bearing = random.angle();
        for (vec3& corner : rim)
            corner = hub + yaw_to_direction(bearing += 72_deg, random.range(-9_deg, 9_deg)) * scale;
        const vec3 origin = hub + random.point_in(Sphere{{0, 5, 0}, 2}) * scale;
        const vec3 aim = glm::mix(hub, rim[0], i % 2 == 0 ? 0 : random.range(0, 0.9f));
        int hits = 0;
        for (size_t side = 0; side < rim.size(); ++side) {
            const auto hit = raycast({origin, aim - origin}, Triangle3{hub, rim[side], rim[(side + 1) % rim.size()]});
            if (!hit) continue;
            ++hits;
            ASSERT_NEAR(hit->distance, 1, 1e-5f);
        }
        ASSERT_GE(hits, 1) << "case " << i;
    }
}

// Whole numbers put the ray exactly through an edge, with products too long for a double.
TEST(Raycast, AnEdgeIsHitAndOneStepBeyondItIsNot) {
    Random random(6);
    const auto whole = [&] { return glm::round(random.point_in(Box{vec3(1e6f), vec3(4e6f)})); };
    for (int i = 0; i < 2000; ++i) {
        const vec3 middle = whole();
        const vec3 half_edge = whole();
        const vec3 direction = whole();
        const Triangle3 triangle{middle - half_edge, middle + half_edge, middle + vec3(1e6f, 0, 0)};
        ASSERT_TRUE(raycast({middle - direction, direction}, triangle));
        ASSERT_FALSE(raycast({middle - direction - vec3(1, 0, 0), direction}, triangle));
    }
}

} // namespace
} // namespace keel::test
