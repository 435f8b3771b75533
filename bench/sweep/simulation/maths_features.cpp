#include "simulation/world.hpp"

#include <keel/core/parallel.hpp>
#include <keel/math/matrix_stack.hpp>
#include <keel/math/noise.hpp>
#include <keel/math/raycast.hpp>
#include <keel/math/turning.hpp>

#include <array>
#include <atomic>

namespace sweep::simulation {
namespace {

/// A tick that tries something `size` times. It is enough that one try succeeds.
void add_repeated(const Area& area, const std::string& name, bool (*attempt)(Random&)) {
    area.tick(name, [attempt](World& world) {
        bool any_succeeded = false;
        for (size_t index = 0; index < world.size; ++index) any_succeeded |= attempt(world.random);
        return any_succeeded;
    });
}

vec2 any_point(Random& random) {
    return {random.range(-1, 1), random.range(-1, 1)};
}

void add_geometry_features(const Area& area) {
    add_repeated(area, "contains", [](Random& random) {
        constexpr std::array<vec2, 5> polygon{{{-1, -1}, {1, -1}, {1, 1}, {0, 0}, {-1, 1}}};
        const vec2 point = any_point(random);
        const bool in_triangle = contains(Triangle{polygon[0], polygon[1], polygon[2]}, point);
        const bool in_sector = contains(Sector{{0, 0}, 10_deg, 90_deg}, point);
        return contains(polygon, point) && in_triangle && in_sector;
    });
    add_repeated(area, "overlaps", [](Random& random) {
        const Circle circle{any_point(random), 0.5f};
        return overlaps(circle, Rect{{0, 0}, {1, 1}}) && overlaps(Segment{{0, 0}, {1, 1}}, circle);
    });
    add_repeated(area, "intersection", [](Random& random) {
        const Segment segment{any_point(random), any_point(random)};
        return intersection(segment, Segment{{-1, 0}, {1, 0}}) && is_finite(closest_point(segment, {0, 0}));
    });
    add_repeated(area, "raycast", [](Random& random) {
        const Ray ray{vec3(any_point(random), 5)};
        return raycast(ray, Box{vec3(-1), vec3(1)}) && raycast(ray, Sphere{vec3(0), 2}) &&
               raycast(ray, Triangle3{{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}});
    });
}

void add_rotation_features(const Area& area) {
    add_repeated(area, "angles", [](Random& random) {
        const Angle yaw = direction_to_yaw(yaw_to_direction(random.angle()));
        return signed_angle(heading_to_direction(lerp_angle(yaw, 10_deg, 0.5f)), {0, 1}) > 0_deg;
    });
    add_repeated(area, "decompose", [](Random& random) {
        const Transform pose{.rotation = to_rotation({.yaw = random.angle(), .pitch = 10_deg})};
        return to_yaw_pitch_roll(decompose(pose.matrix()).transform.rotation).pitch > 9_deg;
    });
    add_repeated(area, "matrix_stack", [](Random& random) {
        MatrixStack stack;
        const auto scope = stack.push();
        return stack.translate({1, 2, 3}).rotate(random.angle()).scale(2).top()[3].x == 1;
    });
}

} // namespace

void add_maths_features(Features& features) {
    const Area area{&features, "library/maths/", 2000, "calls"};
    add_geometry_features(area);
    add_rotation_features(area);
    add_repeated(area, "noise", [](Random& random) { return noise(any_point(random) * 50.0f, 7, 3) > 0; });
    add_repeated(area, "random", [](Random& random) {
        const vec3 point = random.point_in(Sphere{random.direction(), 1});
        return random.integer(1, 6) == 6 && point.x > 0;
    });
    Area{&features, "library/core/", 20, "loops"}.tick("parallel_for", [](World& world) {
        constexpr size_t count = 1000;
        std::atomic<size_t> visited = 0;
        for (size_t loop = 0; loop < world.size; ++loop) {
            parallel_for(count, 100, [&](size_t begin, size_t end) { visited += end - begin; });
        }
        return visited == world.size * count;
    });
}

} // namespace sweep::simulation
