#pragma once

#include <keel/math/transform.hpp>

namespace keel {

/// The point near the eye from which meshes' matrices reach the GPU. Taking whole metres from a round position does
/// not round it, so pieces that meet exactly in the world still do. The shader takes off the rest, which is exact too.
inline vec3 eye_anchor(vec3 eye) {
    return glm::trunc(eye);
}

inline Affine relative_to(vec3 origin, Affine world) {
    for (int axis = 0; axis < 3; ++axis) world.rows[axis].w -= origin[axis];
    return world;
}

} // namespace keel
