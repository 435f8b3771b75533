#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

struct TexturePlan {
    TextureMap Material::* map = nullptr; ///< Null for the material's own `texture`.
    int image = -1;
    Sampling sampling{};

    Texture& texture_in(Material& material) const { return map ? (material.*map).texture : material.texture; }
};

/// A material whose images are not decoded yet. The default is glTF's.
struct MaterialPlan {
    Material material{.shading = Shading::Physical, .alpha = AlphaMode::Opaque, .metallic = 1, .roughness = 1};
    std::vector<TexturePlan> textures{};
    std::array<int, 2> uv_sets{0, 1}; ///< Which of the file's it means by its own two.
};

/// One for each of the file's materials.
std::vector<MaterialPlan> plan_materials(const Document& document, Warnings& warnings);

} // namespace keel::gltf
