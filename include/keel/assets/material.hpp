#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/color.hpp>

namespace keel {

enum class Shading { Lambert, Unlit };

enum class AlphaMode {
    Auto,   ///< Blend if the material's colour is translucent, else opaque.
    Opaque, ///< Alpha is ignored.
    Mask,   ///< Nothing is drawn where alpha is under `alpha_cutoff`.
    Blend,  ///< Drawn after everything opaque, far to near.
};

/// How a surface looks. It is a plain value: nodes with equal meshes and materials are drawn in one call.
struct Material {
    Color color{}; ///< Multiplies the texture and the vertex colours.
    Texture texture{};
    Shading shading = Shading::Lambert;
    AlphaMode alpha = AlphaMode::Auto;
    float alpha_cutoff = 0.5f;
    bool double_sided = false;
    glm::mat3x2 uv_transform{1}; ///< The texture is read at `uv_transform * vec3(uv, 1)`.

    bool is_blended() const { return alpha == AlphaMode::Blend || (alpha == AlphaMode::Auto && color.a < 1); }
    bool operator==(const Material&) const = default;
};

} // namespace keel
