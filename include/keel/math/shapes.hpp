#pragma once

#include <keel/math/types.hpp>

#include <limits>

namespace keel {

/// A half-line. Distances along it are in units of `direction`'s length, so metres when that is 1.
struct Ray {
    vec3 origin{0};
    vec3 direction{0, 0, -1};

    vec3 at(float distance) const { return origin + direction * distance; }
};

/// The points where `dot(normal, point) + offset` is zero. With a unit normal that sum is the signed distance.
struct Plane {
    vec3 normal{0, 1, 0};
    float offset = 0;

    float distance_to(vec3 point) const { return glm::dot(normal, point) + offset; }
};

/// An axis-aligned box, its faces included. The default is empty.
struct Box {
    vec3 min{std::numeric_limits<float>::infinity()};
    vec3 max{-std::numeric_limits<float>::infinity()};

    bool is_empty() const { return min.x > max.x || min.y > max.y || min.z > max.z; }
    vec3 center() const { return (min + max) * 0.5f; }
    vec3 size() const { return max - min; }

    void include(vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void include(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The smallest axis-aligned box that holds this one after the affine `matrix`.
    Box transformed(const mat4& matrix) const;

    bool operator==(const Box&) const = default;
};

/// An axis-aligned rectangle, its edges included.
struct Rect {
    vec2 min{0};
    vec2 max{0};

    static Rect at(vec2 corner, vec2 size) { return {corner, corner + size}; }
    static Rect around(vec2 center, vec2 size) { return {center - size * 0.5f, center + size * 0.5f}; }

    vec2 center() const { return (min + max) * 0.5f; }
    vec2 size() const { return max - min; }

    bool operator==(const Rect&) const = default;
};

struct Circle {
    vec2 center{0};
    float radius = 0;
};

struct Sphere {
    vec3 center{0};
    float radius = 0;
};

/// Where a ray met a surface.
struct SurfaceHit {
    vec3 point{0};
    vec3 normal{0, 1, 0};
    float distance = 0;
};

} // namespace keel
