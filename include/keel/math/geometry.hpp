#pragma once

#include <keel/math/direction.hpp>
#include <keel/math/shapes.hpp>

#include <optional>
#include <span>

// Every shape includes its boundary. "Exact" means that rounding never changes the answer, for any finite floats.
namespace keel {

struct Segment {
    vec2 from{0};
    vec2 to{0};
};

struct Segment3 {
    vec3 from{0};
    vec3 to{0};
};

/// Of either winding.
struct Triangle {
    vec2 a{0};
    vec2 b{0};
    vec2 c{0};
};

/// The endless region in the smaller angle between the rays from `apex` through `a` and through `b`.
struct Wedge {
    vec2 apex{0};
    vec2 a{0};
    vec2 b{0};
};

/// A slice of a circle.
struct Sector {
    vec2 center{0};
    Angle start; ///< Counter-clockwise from +X.
    Angle sweep; ///< Of any size. Negative sweeps clockwise.
    float radius = std::numeric_limits<float>::infinity();

    /// A field of view: `width` in all, half on each side of `direction`.
    static Sector facing(vec2 center, vec2 direction, Angle width,
                         float radius = std::numeric_limits<float>::infinity()) {
        return {center, direction_to_heading(direction, ZeroAlong::X) - width / 2, width, radius};
    }
};

/// What an eye sees: all within `range` of it and within half of `width` of its direction.
struct ViewCone {
    vec3 eye{0};
    vec3 direction{0, 0, -1};
    Angle width = degrees(90); ///< From side to side, up to 360 degrees.
    float range = std::numeric_limits<float>::infinity();
};

enum class Orientation { Clockwise = -1, Collinear = 0, CounterClockwise = 1 };

/// Which way a, b, c turns, with +Y up. Exact. Throws if a point is not finite.
Orientation orientation(vec2 a, vec2 b, vec2 c);

// Point in shape. No shape contains a NaN.

/// Exact.
bool contains(const Segment& segment, vec2 point);
/// Exact. A collinear triangle is the segment that it covers.
bool contains(const Triangle& triangle, vec2 point);
/// Exact. With collinear arms it is only the two rays.
bool contains(const Wedge& wedge, vec2 point);
/// Exact, for corners in either winding, concave or not. Where it crosses itself, the even-odd rule decides.
bool contains(std::span<const vec2> polygon, vec2 point);
bool contains(const Sector& sector, vec2 point);
bool contains(const ViewCone& cone, vec3 point);
bool contains(const Rect& rect, vec2 point);
bool contains(const Circle& circle, vec2 point);
bool contains(const Box& box, vec3 point);
bool contains(const Sphere& sphere, vec3 point);

/// The weights of a, b and c that sum to 1 and make `point`; outside, one is negative. Nothing for a collinear
/// triangle.
std::optional<vec3> barycentric(const Triangle& triangle, vec2 point);

/// The first point along `first` that is also on `second`. Whether there is one is exact, for collinear segments and
/// those of no length too.
std::optional<vec2> intersection(const Segment& first, const Segment& second);

// The point of a shape nearest to `point`: the point itself, if it is inside. An empty box throws.

vec2 closest_point(const Segment& segment, vec2 point);
vec3 closest_point(const Segment3& segment, vec3 point);
vec2 closest_point(const Rect& rect, vec2 point);
vec3 closest_point(const Box& box, vec3 point);

/// The shortest segment from a point of `first` to a point of `second`.
Segment closest_points(const Segment& first, const Segment& second);
Segment3 closest_points(const Segment3& first, const Segment3& second);

// Whether two shapes share a point. Touching counts. One with a negative radius or size is empty, and touches nothing.

bool overlaps(const Circle& a, const Circle& b);
bool overlaps(const Rect& a, const Rect& b);
bool overlaps(const Circle& circle, const Rect& rect);
bool overlaps(const Sphere& a, const Sphere& b);
bool overlaps(const Box& a, const Box& b);
bool overlaps(const Sphere& sphere, const Box& box);
/// With the path that a bullet took in one tick, these catch a hit at any speed.
bool overlaps(const Segment& segment, const Circle& circle);
bool overlaps(const Segment& segment, const Rect& rect);

inline bool overlaps(const Rect& rect, const Circle& circle) {
    return overlaps(circle, rect);
}
inline bool overlaps(const Box& box, const Sphere& sphere) {
    return overlaps(sphere, box);
}

} // namespace keel
