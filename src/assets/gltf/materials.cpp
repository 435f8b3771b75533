#include "assets/gltf/materials.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

AlphaMode to_alpha_mode(const std::string& name, int material) {
    if (name == "OPAQUE") return AlphaMode::Opaque;
    if (name == "MASK") return AlphaMode::Mask;
    if (name == "BLEND") return AlphaMode::Blend;
    fail("materials[{}] has the unknown alphaMode \"{}\"", material, name);
}

Wrap to_wrap(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

Sampling to_sampling(const tinygltf::Sampler& sampler) {
    return {
        .filter = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? Filter::Nearest : Filter::Smooth,
        .wrap_u = to_wrap(sampler.wrapS),
        .wrap_v = to_wrap(sampler.wrapT),
        .mipmaps =
            sampler.minFilter != TINYGLTF_TEXTURE_FILTER_NEAREST && sampler.minFilter != TINYGLTF_TEXTURE_FILTER_LINEAR,
    };
}

vec2 pair_or(const tinygltf::Value& value, vec2 fallback) {
    return value.IsArray() ? vec2(value.Get(0).GetNumberAsDouble(), value.Get(1).GetNumberAsDouble()) : fallback;
}

/// Scales, turns counter-clockwise as the picture is seen (V points down), then moves.
glm::mat3x2 to_uv_transform(const tinygltf::Value& extension) {
    const vec2 scale = pair_or(extension.Get("scale"), vec2(1));
    const double angle = extension.Get("rotation").GetNumberAsDouble();
    const vec2 u_axis(std::cos(angle), -std::sin(angle));
    return {u_axis * scale.x, vec2(-u_axis.y, u_axis.x) * scale.y, pair_or(extension.Get("offset"), vec2(0))};
}

void plan_texture(MaterialPlan& plan, const Document& document, const tinygltf::TextureInfo& use) {
    const tinygltf::Texture& texture = document.textures[use.index];
    plan.image = texture.source;
    plan.uv_set = use.texCoord;
    if (texture.sampler >= 0) plan.sampling = to_sampling(document.samplers[texture.sampler]);

    const auto transform = use.extensions.find("KHR_texture_transform");
    if (transform == use.extensions.end()) return;
    plan.material.uv_transform = to_uv_transform(transform->second);
    if (transform->second.Has("texCoord")) plan.uv_set = transform->second.Get("texCoord").GetNumberAsInt();
}

} // namespace

MaterialPlan plan_material(const Document& document, int index) {
    MaterialPlan plan;
    if (index < 0) return plan;

    const tinygltf::Material& source = document.materials[index];
    const tinygltf::PbrMetallicRoughness& base = source.pbrMetallicRoughness;
    const auto channel = [&](size_t i) { return static_cast<float>(std::clamp(base.baseColorFactor[i], 0.0, 1.0)); };
    plan.material = {
        .color = {channel(0), channel(1), channel(2), channel(3)},
        .shading = source.extensions.contains("KHR_materials_unlit") ? Shading::Unlit : Shading::Lambert,
        .alpha = to_alpha_mode(source.alphaMode, index),
        .alpha_cutoff = static_cast<float>(source.alphaCutoff),
        .double_sided = source.doubleSided,
    };
    if (base.baseColorTexture.index >= 0) plan_texture(plan, document, base.baseColorTexture);
    return plan;
}

} // namespace keel::gltf
