#include <keel/math/random.hpp>

#include "math/face_distance.hpp"
#include "math/face_overlap.hpp"

#include <gtest/gtest.h>

namespace keel::precise {
namespace {

constexpr int face_divisions = 30;
/// No point of a random face is farther than this from one of its samples.
constexpr double sample_spacing = 4.0 / face_divisions;

/// Some are slivers or points, and some lie along the axes.
Face random_face(Random& random) {
    Face face;
    for (Point& corner : face) corner = random.point_in(Sphere{{0, 0, 0}, 2});
    if (random.chance(0.05f)) face[2] = glm::mix(face[0], face[1], 0.25);
    if (random.chance(0.02f)) face[1] = face[2] = face[0];
    const int axis = random.integer(0, 9);
    if (axis < 3) face[1][axis] = face[2][axis] = face[0][axis];
    return face;
}

template <class Measure>
double least_over(const Face& face, const Measure& measure) {
    double least = 1e9;
    for (int row = 0; row <= face_divisions; ++row) {
        for (int column = 0; row + column <= face_divisions; ++column) {
            const Point offset = (face[1] - face[0]) * double(row) + (face[2] - face[0]) * double(column);
            least = std::min(least, measure(face[0] + offset / double{face_divisions}));
        }
    }
    return least;
}

Capsule random_capsule(Random& random) {
    return {random.point_in(Sphere{{0, 0, 0}, 4}), random.range(0, 1), random.pick({0.0, 0.3, 1.5})};
}

TEST(Faces, GapIsThatOfTheNearestSample) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const Face face = random_face(random);
        const Capsule capsule = random_capsule(random);
        const auto width_at = [&](const Point& point) {
            return glm::length(capsule.widen({capsule.center}).offset_to(point)) - capsule.radius;
        };
        const Gap gap = gap_between(capsule, face);
        ASSERT_LE(gap.width, least_over(face, width_at) + 1e-9) << trial;
        ASSERT_NEAR(width_at(gap.point), std::max(gap.width, -capsule.radius), 1e-9) << trial;
        ASSERT_LE(least_over(face, [&](const Point& each) { return glm::distance(each, gap.point); }), sample_spacing);
        ASSERT_NEAR(glm::length(gap.normal), 1, 1e-9);
    }
}

TEST(Faces, ASweepEndsWhereTheGapFirstCloses) {
    Random random(2);
    int touches = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Face face = random_face(random);
        const Capsule capsule = random_capsule(random);
        const Point direction = glm::normalize(Point(random.point_in(Sphere{{0, 0, 0}, 2})) - capsule.center);
        const auto width_after = [&](double distance) {
            return gap_between({capsule.center + direction * distance, capsule.radius, capsule.half_height}, face)
                .width;
        };
        if (width_after(0) <= 0) continue;
        const auto touch = first_touch(capsule, direction, 10, face);
        for (int step = 0; step <= 50; ++step) {
            ASSERT_GE(width_after((touch ? touch->distance : 10) * step / 50), -1e-9) << trial;
        }
        if (!touch) continue;
        ++touches;
        ASSERT_NEAR(width_after(touch->distance), 0, 1e-8) << trial;
        ASSERT_LE(least_travel(capsule, direction, Block::around(face)), touch->distance) << trial;
    }
    EXPECT_GT(touches, 400);
}

TEST(Faces, OverlapABoxIfASampleDoes) {
    Random random(3);
    int hits = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Face face = random_face(random);
        const Block block{random.point_in(Sphere{{0, 0, 0}, 1.5f}), random.point_in(Box{vec3(0), vec3(1)})};
        const double gap = least_over(face, [&](const Point& point) { return glm::length(block.offset_to(point)); });
        if (gap > 0 && gap <= sample_spacing) continue;
        ASSERT_EQ(overlaps(block, face), gap == 0) << trial;
        hits += gap == 0;
    }
    EXPECT_GT(hits, 300);
}

TEST(Faces, OverlapAConeOfAnyWidthIfASampleDoes) {
    Random random(4);
    int hits = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const Face face = random_face(random);
        const ViewCone cone{random.point_in(Sphere{{0, 0, 0}, 2}), random.direction(), random.angle(),
                            random.range(0, 2)};
        // At least the distance to the cone, and at most a few times that.
        const double gap = least_over(face, [&](const Point& point) {
            const double distance = glm::distance(point, Point(cone.eye));
            const double angle = std::acos(glm::dot(point - Point(cone.eye), Point(cone.direction)) / distance);
            return std::max(distance - cone.range,
                            distance * std::sin(std::clamp(angle - cone.width.radians() / 2, 0.0, 1.5)));
        });
        if (gap > 0 && gap <= sample_spacing) continue;
        ASSERT_EQ(Cone(cone).overlaps(face), gap == 0) << trial;
        ASSERT_TRUE(gap > 0 || Cone(cone).may_overlap(Block::around(face))) << trial;
        hits += gap == 0;
    }
    EXPECT_GT(hits, 400);
}

} // namespace
} // namespace keel::precise
