#include <keel/math/geometry.hpp>
#include <keel/math/random.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

#include <algorithm>
#include <vector>

namespace keel::test {
namespace {

TEST(Contains, ATriangleOfEitherWindingIsNotItsWedge) {
    for (const Triangle triangle : {Triangle{{0, 0}, {10, 0}, {0, 10}}, Triangle{{0, 0}, {0, 10}, {10, 0}}}) {
        for (const vec2 point : {vec2(2, 2), triangle.a, triangle.b, triangle.c})
            EXPECT_TRUE(contains(triangle, point));
        for (const vec2 point : {vec2(100, 100), vec2(6, 6), vec2(NAN, 1)}) EXPECT_FALSE(contains(triangle, point));
        const Wedge wedge{triangle.a, triangle.b, triangle.c};
        EXPECT_TRUE(contains(wedge, {100, 100}));
        for (const vec2 point : {vec2(-1, -1), vec2(-1, 0), vec2(5, -1)}) EXPECT_FALSE(contains(wedge, point));
        EXPECT_TRUE(is_near(barycentric(triangle, {2, 2}).value(), {0.6f, 0.2f, 0.2f}));
    }
}

TEST(Contains, APointOnAnEdgeIsExactlyOnIt) {
    const Triangle triangle{{0, 0}, {10, 30}, {10, 0}};
    EXPECT_EQ(orientation(triangle.a, triangle.b, {1, 3}), Orientation::Collinear);
    EXPECT_EQ(barycentric(triangle, {1, 3}).value().z, 0);
    EXPECT_TRUE(contains(triangle, {1, 3}));
    EXPECT_FALSE(contains(triangle, {1, std::nextafter(3.0f, 4.0f)}));
}

TEST(Contains, CollinearShapesAreOnlyWhatTheyCover) {
    const Triangle flat{{0, 0}, {10, 0}, {20, 0}};
    EXPECT_FALSE(contains(flat, {-50, 0}));
    EXPECT_TRUE(contains(flat, {15, 0}));
    EXPECT_FALSE(barycentric(flat, {15, 0}));
    EXPECT_FALSE(contains(Triangle{{0, 0}, {1, 1}, {2, 2}}, {1, 0}));
    EXPECT_TRUE(contains(Wedge{{0, 0}, {1, 1}, {2, 2}}, {9, 9}));
    EXPECT_FALSE(contains(Wedge{{0, 0}, {1, 1}, {2, 2}}, {-9, -9}));
    EXPECT_FALSE(contains(Wedge{}, {1, 0}));
}

TEST(Contains, ASectorMayBeOfAnyAngle) {
    const auto at = [](float angle) { return point_on_circle({0, 0}, 5, degrees(angle)); };
    for (const Sector sector : {Sector{.sweep = 270_deg}, Sector{.start = 630_deg, .sweep = -270_deg}}) {
        for (const vec2 point : {at(45), at(200), vec2(0), vec2(1, 0), vec2(0, -1)})
            EXPECT_TRUE(contains(sector, point));
        EXPECT_FALSE(contains(sector, at(300)));
    }
    EXPECT_TRUE(contains(Sector{.sweep = 360_deg}, at(359)));
    EXPECT_TRUE(contains(Sector::facing({0, 0}, {-1, 0}, 40_deg, 6), at(195)));
    EXPECT_FALSE(contains(Sector::facing({0, 0}, {-1, 0}, 40_deg, 6), at(205)));
    EXPECT_FALSE(contains(Sector::facing({0, 0}, {-1, 0}, 40_deg, 4), at(195)));
}

TEST(Contains, APolygonMatchesTheRectanglesThatMakeIt) {
    std::vector<vec2> notched{{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 2}, {2, 2}, {2, 4}, {0, 4}};
    for (int winding = 0; winding < 2; ++winding) {
        for (int cell = 0; cell < 81; ++cell) {
            const vec2 point(ivec2(cell % 9 - 1, cell / 9 - 1));
            const bool expected = contains(Rect{{0, 0}, {6, 2}}, point) || contains(Rect{{0, 0}, {2, 4}}, point) ||
                                  contains(Rect{{4, 0}, {6, 4}}, point);
            EXPECT_EQ(contains(notched, point), expected) << point.x << ' ' << point.y;
        }
        std::ranges::reverse(notched);
    }
    EXPECT_FALSE(contains(std::vector<vec2>{}, {0, 0}));
}

TEST(Contains, AViewConeHasAWidthAndARange) {
    const ViewCone cone{.eye = {1, 1, 1}, .direction = {0, 0, -3}, .range = 10};
    for (const vec3 offset : {vec3(0), vec3(0, 5, -5), vec3(0, 0, -10)}) EXPECT_TRUE(contains(cone, cone.eye + offset));
    for (const vec3 offset : {vec3(0, 0, 1), vec3(4, 4, -5), vec3(0, 0, -11)}) {
        EXPECT_FALSE(contains(cone, cone.eye + offset));
    }
    EXPECT_TRUE(contains(ViewCone{.width = 300_deg}, {1, 0, 1}));
}

TEST(Segments, MeetAtTheFirstSharedPoint) {
    EXPECT_EQ(intersection({{0, 0}, {4, 4}}, {{0, 2}, {2, 0}}), vec2(1, 1));
    EXPECT_EQ(intersection({{0, 0}, {9, 0}}, {{7, 0}, {3, 0}}), vec2(3, 0));
    EXPECT_EQ(intersection({{9, 0}, {0, 0}}, {{7, 0}, {3, 0}}), vec2(7, 0));
    EXPECT_EQ(intersection({{1, 3}, {1, 3}}, {{0, 0}, {10, 30}}), vec2(1, 3));
    EXPECT_FALSE(intersection({{0, 0}, {1, 0}}, {{2, 0}, {3, 0}}));
}

// A small grid is full of parallel, collinear, touching and zero-length pairs.
TEST(Segments, AgreeWithASearchOnASmallGrid) {
    Random random(3);
    const auto corner = [&] {
        return vec3(glm::ivec3{random.integer(0, 3), random.integer(0, 3), random.integer(0, 1)});
    };
    const auto least_gap = [](const auto& first, const auto& second) {
        float least = INFINITY;
        for (int i = 0; i <= 200; ++i) {
            const auto point = glm::mix(first.from, first.to, static_cast<float>(i) / 200);
            least = std::min(least, glm::distance(point, closest_point(second, point)));
        }
        return least;
    };
    for (int i = 0; i < 2000; ++i) {
        const Segment3 first{corner(), corner()};
        const Segment3 second{corner(), corner()};
        const Segment3 gap = closest_points(first, second);
        ASSERT_LE(glm::distance(gap.from, gap.to), least_gap(first, second) + 1e-5f);
        ASSERT_TRUE(is_near(closest_point(first, gap.from), gap.from));
        ASSERT_TRUE(is_near(closest_point(second, gap.to), gap.to));

        const Segment flat_first{vec2(first.from), vec2(first.to)};
        const Segment flat_second{vec2(second.from), vec2(second.to)};
        const float least = least_gap(flat_first, flat_second);
        const Segment flat_gap = closest_points(flat_first, flat_second);
        ASSERT_EQ(intersection(flat_first, flat_second).has_value(), least < 0.05f);
        ASSERT_NEAR(glm::distance(flat_gap.from, flat_gap.to), least, 0.02f);
    }
    EXPECT_EQ(closest_point(Segment{{0, 0}, {4, 0}}, {1, 5}), vec2(1, 0));
    EXPECT_EQ(closest_point(Segment{{0, 0}, {4, 0}}, {9, 5}), vec2(4, 0));
}

TEST(Overlaps, TouchingCountsAndEmptyShapesDoNot) {
    const Rect rect{{0, 0}, {2, 2}};
    const Box box{vec3(0), vec3(2)};
    EXPECT_TRUE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));
    EXPECT_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{3, 4}, 2.99f}));
    EXPECT_TRUE(overlaps(rect, Rect{{2, 2}, {3, 3}}));
    EXPECT_FALSE(overlaps(rect, Rect{{0, 2.1f}, {3, 3}}));
    EXPECT_TRUE(overlaps(rect, Circle{{5, 6}, 5}));
    EXPECT_FALSE(overlaps(rect, Circle{{5, 6}, 4.9f}));
    EXPECT_TRUE(overlaps(box, Sphere{{3, 4, 4}, 3}));
    EXPECT_FALSE(overlaps(box, Sphere{{3, 4, 4}, 2.9f}));
    EXPECT_FALSE(overlaps(Sphere{vec3(0), 1e30f}, Sphere{vec3(1e31f), 1e30f}));
    EXPECT_FALSE(overlaps(Sphere{vec3(0), 5}, Sphere{vec3(0), -1}));
    EXPECT_FALSE(overlaps(box, Box{}));
    EXPECT_ERROR(closest_point(Box{}, vec3(0)), "empty");

    EXPECT_TRUE(overlaps(Segment{{-1, 0.5f}, {0.5f, -0.1f}}, rect));
    EXPECT_FALSE(overlaps(Segment{{-1, 0.5f}, {0.5f, -1}}, rect));
    EXPECT_TRUE(overlaps(Segment{{-99, 1}, {99, 1}}, Circle{{0, 0}, 1.5f}));
    EXPECT_FALSE(overlaps(Segment{{2, 1}, {99, 1}}, Circle{{0, 0}, 1.5f}));
}

} // namespace
} // namespace keel::test
