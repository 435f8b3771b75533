#pragma once

#include <keel/math/types.hpp>

namespace keel {

/// A pose: scale first, then rotate, then move.
struct Transform {
    vec3 position{0};
    quat rotation = no_rotation;
    vec3 scale{1};

    mat4 matrix() const;
    bool operator==(const Transform&) const = default;
};

/// A matrix taken apart. A mirror shows as a negative X scale.
struct Decomposition {
    Transform transform;
    /// The axes were not at right angles, so `transform` is only the nearest pose.
    bool sheared = false;
};

/// Takes an affine matrix apart. Axes of zero length are allowed.
Decomposition decompose(const mat4& matrix);

inline vec3 transform_point(const mat4& matrix, vec3 point) {
    return vec3(matrix * vec4(point, 1));
}

/// An affine matrix as its three upper rows: 48 bytes, as nodes store it and shaders read it.
struct Affine {
    vec4 rows[3];

    mat4 matrix() const { return glm::transpose(mat4(rows[0], rows[1], rows[2], vec4(0, 0, 0, 1))); }
    vec3 position() const { return {rows[0].w, rows[1].w, rows[2].w}; }
    /// Whether it turns clockwise triangles into counter-clockwise ones.
    bool is_mirrored() const { return glm::dot(glm::cross(vec3(rows[0]), vec3(rows[1])), vec3(rows[2])) < 0; }
};

inline Affine to_affine(const mat4& matrix) {
    const mat4 rows = glm::transpose(matrix);
    return {{rows[0], rows[1], rows[2]}};
}

} // namespace keel
