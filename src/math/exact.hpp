#pragma once

#include <keel/math/types.hpp>

// For all finite floats, each of these has the sign of the true value and is right to about nine digits.
// With a NaN or an infinity among the inputs, the result is not finite.
namespace keel::exact {

/// cross(b - a, c - a): twice the triangle's area, positive if it runs counter-clockwise.
double area(vec2 a, vec2 b, vec2 c);
/// dot(direction, cross(a - origin, b - origin)): its sign is the side on which a line passes the edge from a to b.
double passing_side(vec3 origin, vec3 direction, vec3 a, vec3 b);
/// dot(a - origin, cross(b - origin, c - origin)): six times the tetrahedron's volume.
double volume(vec3 origin, vec3 a, vec3 b, vec3 c);

/// Whether none is above zero or none is below it. False with a NaN.
inline bool signs_agree(const glm::dvec3& values) {
    return (values.x >= 0 && values.y >= 0 && values.z >= 0) || (values.x <= 0 && values.y <= 0 && values.z <= 0);
}

} // namespace keel::exact
