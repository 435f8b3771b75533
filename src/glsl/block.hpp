#pragma once

#include "assets/shader_state.hpp"
#include "shared.h"

namespace keel {

/// A user's values are one block at `first_user_binding`, and the textures follow it.
inline constexpr uint32_t first_user_texture = shader::first_user_binding + 1;

/// The start of that block. The values' rows follow.
struct UserUniformsHead {
    vec3 eye;
    float time;
    glm::uvec4 set_bits; ///< One for each value, in the order of their declarations.
};

inline uint32_t rows_of(UniformType type) {
    return type == UniformType::Mat4 ? 4 : 1;
}

} // namespace keel
