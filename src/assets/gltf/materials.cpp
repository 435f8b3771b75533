#include "assets/gltf/materials.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

enum SamplerCode : int { NearestTexel = 9728, LinearTexels = 9729, ClampToEdge = 33071, MirroredRepeat = 33648 };

AlphaMode to_alpha_mode(const Json& material) {
    const std::string_view name = material["alphaMode"].text("OPAQUE");
    if (name == "OPAQUE") return AlphaMode::Opaque;
    if (name == "MASK") return AlphaMode::Mask;
    if (name == "BLEND") return AlphaMode::Blend;
    fail("{} has the unknown alphaMode \"{}\"", material.place(), name);
}

Wrap to_wrap(int mode) {
    if (mode == ClampToEdge) return Wrap::Clamp;
    return mode == MirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

Sampling to_sampling(const Json& sampler) {
    const int shrinking = sampler["minFilter"].whole();
    return {.filter = sampler["magFilter"].whole() == NearestTexel ? Filter::Nearest : Filter::Smooth,
            .wrap_u = to_wrap(sampler["wrapS"].whole()),
            .wrap_v = to_wrap(sampler["wrapT"].whole()),
            .mipmaps = shrinking != NearestTexel && shrinking != LinearTexels};
}

std::vector<TexturePlan> plan_textures(const Document& document) {
    std::vector<Sampling> samplings(document.samplers.size());
    std::ranges::transform(document.samplers.items, samplings.begin(), to_sampling);
    for (const Json& image : document.images.items) image["bufferView"].index(document.views);

    std::vector<TexturePlan> plans;
    for (const Json& texture : document.textures.items) {
        const int sampler = texture["sampler"].index(document.samplers);
        plans.push_back({.image = texture["source"].index(document.images),
                         .sampling = sampler < 0 ? Sampling{} : samplings[sampler]});
    }
    return plans;
}

/// Scales, turns counter-clockwise as the picture is seen (V points down), then moves.
glm::mat3x2 to_uv_transform(const Json& extension) {
    const vec2 scale = extension["scale"].numbers(vec2(1));
    const double angle = extension["rotation"].number();
    const vec2 u_axis(std::cos(angle), -std::sin(angle));
    return {u_axis * scale.x, vec2(-u_axis.y, u_axis.x) * scale.y, extension["offset"].numbers(vec2(0))};
}

float to_share(const Json& value, float fallback) {
    return std::clamp(value.number(fallback), 0.0f, 1.0f);
}

Color to_reflectance(const Json& factor) {
    const vec4 color = glm::clamp(factor.numbers(vec4(1)), 0.0f, 1.0f);
    return {color.r, color.g, color.b, color.a};
}

class MaterialPlanner {
public:
    MaterialPlanner(const Document& document, const std::vector<TexturePlan>& textures, Warnings& warnings)
        : document_(document), textures_(textures), warnings_(warnings) {}

    MaterialPlan plan(const Json& source) && {
        material_ = {.alpha = to_alpha_mode(source),
                     .alpha_cutoff = source["alphaCutoff"].number(Material{}.alpha_cutoff),
                     .double_sided = source["doubleSided"].flag()};
        const bool is_unlit = static_cast<bool>(source.extension("KHR_materials_unlit"));
        material_.shading = is_unlit ? Shading::Unlit : Shading::Physical;

        const Json base = source["pbrMetallicRoughness"];
        const Json glossy = source.extension("KHR_materials_pbrSpecularGlossiness");
        // A file that has both made the first from the second, with more care than is taken here.
        if (glossy && !base["baseColorFactor"] && !base["baseColorTexture"]) {
            imitate_specular_glossiness(glossy);
        } else {
            read_metallic_roughness(base);
        }
        if (!is_unlit) {
            read_details(source);
            imitate_transmission(source.extension("KHR_materials_transmission"));
        }
        return std::move(plan_);
    }

private:
    void read_metallic_roughness(const Json& base) {
        material_.color = to_reflectance(base["baseColorFactor"]);
        use_texture(base["baseColorTexture"], nullptr);
        if (material_.shading == Shading::Unlit) return;
        material_.metallic = to_share(base["metallicFactor"], 1);
        material_.roughness = to_share(base["roughnessFactor"], 1);
        use_texture(base["metallicRoughnessTexture"], &Material::metal_rough_map);
    }

    void imitate_specular_glossiness(const Json& glossy) {
        material_.color = to_reflectance(glossy["diffuseFactor"]);
        use_texture(glossy["diffuseTexture"], nullptr);
        // The map is not read, and is taken to be middling.
        const float map_share = glossy["specularGlossinessTexture"] ? 0.5f : 1;
        material_.roughness = 1 - to_share(glossy["glossinessFactor"], 1) * map_share;
    }

    void read_details(const Json& source) {
        use_texture(source["normalTexture"], &Material::normal_map);
        material_.normal_scale = source["normalTexture"]["scale"].number(1);
        use_texture(source["occlusionTexture"], &Material::occlusion_map);
        material_.occlusion_strength = to_share(source["occlusionTexture"]["strength"], 1);

        use_texture(source["emissiveTexture"], &Material::emissive_map);
        const float strength = source.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1);
        const vec3 glow =
            glm::clamp(source["emissiveFactor"].numbers(vec3(0)) * strength, 0.0f, std::numeric_limits<float>::max());
        material_.emissive = {glow.r, glow.g, glow.b};
    }

    /// Glass is blended, and keeps enough of itself to show its tint and highlights. Metal lets nothing through.
    void imitate_transmission(const Json& transmission) {
        constexpr float clearest = 0.7f;
        const bool may_vary = std::ranges::count(plan_.textures, &Material::metal_rough_map, &TexturePlan::map) > 0;
        const float passed = to_share(transmission["transmissionFactor"], 0) * (may_vary ? 1 : 1 - material_.metallic);
        if (passed == 0 || material_.alpha == AlphaMode::Mask) return;
        if (material_.alpha == AlphaMode::Opaque) material_.color.a = 1;
        material_.color.a *= 1 - clearest * passed;
        material_.alpha = AlphaMode::Blend;
    }

    void use_texture(const Json& use, TextureMap Material::* map) {
        if (!use) return;
        TexturePlan texture = textures_[use["index"].required().index(document_.textures)];
        if (texture.image < 0) return;
        texture.map = map;
        plan_.textures.push_back(texture);

        const Json transform = use.extension("KHR_texture_transform");
        (map ? (material_.*map).uv_transform : material_.uv_transform) = to_uv_transform(transform);
        (map ? (material_.*map).uv_set : material_.uv_set) =
            claim_uv_set(transform["texCoord"].whole(use["texCoord"].whole()));
    }

    /// Which of a mesh's two sets will hold the file's `set`. The file's first two keep their places if they can.
    int claim_uv_set(int set) {
        std::array<int, 2>& sets = plan_.uv_sets;
        auto slot = std::ranges::find(sets, set) - sets.begin();
        if (slot == std::ssize(sets)) slot = is_claimed_[1] ? 0 : 1;
        if (is_claimed_[slot] && sets[slot] != set) {
            warnings_.insert("a material reads more than two sets of UVs, and the rest are drawn by its first");
            return 0;
        }
        sets[slot] = set;
        is_claimed_[slot] = true;
        return static_cast<int>(slot);
    }

    const Document& document_;
    const std::vector<TexturePlan>& textures_;
    Warnings& warnings_;
    MaterialPlan plan_;
    Material& material_ = plan_.material;
    std::array<bool, 2> is_claimed_{};
};

} // namespace

std::vector<MaterialPlan> plan_materials(const Document& document, Warnings& warnings) {
    const std::vector<TexturePlan> textures = plan_textures(document);
    std::vector<MaterialPlan> plans;
    plans.reserve(document.materials.size());
    for (const Json& material : document.materials.items) {
        plans.push_back(MaterialPlanner(document, textures, warnings).plan(material));
    }
    return plans;
}

} // namespace keel::gltf
