#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>

namespace keel {

using glm::ivec2;
using glm::mat3;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// No rotation. GLM leaves a default-constructed quaternion undefined.
inline constexpr quat no_rotation{1, 0, 0, 0};

/// Whether no element is NaN or infinite.
template <glm::length_t Length>
bool is_finite(const glm::vec<Length, float>& vector) {
    for (glm::length_t i = 0; i < Length; ++i) {
        if (!std::isfinite(vector[i])) return false;
    }
    return true;
}

inline bool is_finite(const mat4& matrix) {
    return is_finite(matrix[0]) && is_finite(matrix[1]) && is_finite(matrix[2]) && is_finite(matrix[3]);
}

} // namespace keel
