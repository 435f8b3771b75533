#include <keel/math/transform.hpp>

#include <keel/math/rotation.hpp>

namespace keel {

mat4 Transform::matrix() const {
    const mat3 axes = glm::mat3_cast(rotation);
    return {vec4(axes[0] * scale.x, 0), vec4(axes[1] * scale.y, 0), vec4(axes[2] * scale.z, 0), vec4(position, 1)};
}

Decomposition decompose(const mat4& matrix) {
    glm::dmat3 axes{mat3(matrix)};
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) scale.x = -scale.x;
    for (int i = 0; i < 3; ++i) {
        if (scale[i] != 0) axes[i] /= scale[i];
    }

    constexpr double right_angle_tolerance = 1e-4;
    bool sheared = false;
    for (int i = 0; i < 3; ++i) sheared |= std::abs(glm::dot(axes[i], axes[(i + 1) % 3])) > right_angle_tolerance;

    // A flattened axis has no direction of its own, so the others lend it one.
    for (int i = 0; i < 3; ++i) {
        if (scale[i] == 0) axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
    }
    if (axes[2] == glm::dvec3(0)) {
        const bool has_x = axes[0] != glm::dvec3(0);
        const glm::dvec3 across = glm::dquat(look_rotation(vec3(has_x ? axes[0] : axes[1]))) * glm::dvec3(1, 0, 0);
        axes[2] = scale == glm::dvec3(0) ? glm::dvec3(0, 0, 1) : across;
        if (has_x) axes[1] = glm::cross(axes[2], axes[0]);
    }
    return {{vec3(matrix[3]), look_rotation(vec3(-axes[2]), vec3(axes[1])), vec3(scale)}, sheared};
}

} // namespace keel
