#pragma once

#include <keel/assets/mesh.hpp>

namespace keel {

// Each is centred on the origin and has normals and UVs. A size that is negative or not finite throws.
// `segments` is how many sides stand for a circle, within 3..1024.

Mesh box(vec3 size = vec3(1));
Mesh sphere(float radius = 0.5f, int segments = 32);
/// Along Y, with both ends closed.
Mesh cylinder(float radius = 0.5f, float height = 1, int segments = 32);
/// Its tip points along +Y.
Mesh cone(float radius = 0.5f, float height = 1, int segments = 32);
/// In the XY plane, facing +Z, with the texture upright.
Mesh quad(vec2 size = vec2(1));
/// In the XZ plane, facing +Y, with the top of the texture toward -Z.
Mesh plane(vec2 size = vec2(1));
/// With these corners, counter-clockwise from the front.
Mesh triangle(vec3 a = {-0.5f, -0.5f, 0}, vec3 b = {0.5f, -0.5f, 0}, vec3 c = {0, 0.5f, 0});

} // namespace keel
