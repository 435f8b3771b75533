#pragma once

#include <keel/assets/shader.hpp>
#include <keel/assets/texture.hpp>
#include <keel/math/color.hpp>

namespace keel {

enum class Shading {
    Lambert, ///< Matte, lit at each pixel.
    Unlit,
    Gouraud,  ///< Matte, lit at the vertices.
    Physical, ///< glTF's metallic and roughness.
};

enum class AlphaMode {
    Auto,   ///< Blend if the material's colour is translucent, else opaque.
    Opaque, ///< Alpha is ignored.
    Mask,   ///< Nothing is drawn where alpha is under `alpha_cutoff`.
    Blend,  ///< Drawn after everything opaque, far to near.
};

/// A texture, and where a mesh reads it.
struct TextureMap {
    Texture texture{};
    glm::mat3x2 uv_transform{1}; ///< It is read at `uv_transform * vec3(uv, 1)`.
    int uv_set = 0;              ///< 1 for the mesh's `second_uvs`.

    bool operator==(const TextureMap&) const = default;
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
    int uv_set = 0;              ///< 1 to read it by the mesh's `second_uvs`.

    // From 0 to 1, for Physical shading.
    float metallic = 0;
    float roughness = 0.5f;
    /// Light that a lit surface gives off. It may exceed 1.
    Color emissive{0, 0, 0};

    TextureMap metal_rough_map{}; ///< Linear. Blue multiplies `metallic`, and green `roughness`.
    TextureMap normal_map{};      ///< Linear, in tangent space, with green toward the top of the image.
    float normal_scale = 1;
    TextureMap occlusion_map{}; ///< Linear. Red darkens the ambient light.
    float occlusion_strength = 1;
    TextureMap emissive_map{}; ///< Multiplies `emissive`.

    bool casts_shadow = true;
    /// Your own function, which may change the surface before it is lit.
    Shader shader{};

    bool is_blended() const { return alpha == AlphaMode::Blend || (alpha == AlphaMode::Auto && color.a < 1); }
    bool is_masked() const { return alpha == AlphaMode::Mask && alpha_cutoff > 0; }
    bool operator==(const Material&) const = default;
};

} // namespace keel
