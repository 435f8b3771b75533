#pragma once

#include <keel/math/color.hpp>

#include <assimp/types.h>

#include <span>
#include <string>

// Assimp's values as Keel's.
namespace keel::assimp {

inline vec3 to_vec3(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline mat4 to_mat4(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

inline Color from_srgb(Color color) {
    return {srgb_to_linear(color.r), srgb_to_linear(color.g), srgb_to_linear(color.b), color.a};
}

/// Empty for a null array, whatever its count.
template <class Item>
std::span<const Item> items(const Item* first, unsigned count) {
    return {first, first ? count : 0};
}

} // namespace keel::assimp
