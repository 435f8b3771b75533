#include "assets/assimp/materials.hpp"

#include "assets/assimp/textures.hpp"
#include "assets/assimp/values.hpp"
#include "assets/placeholder_image.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <tuple>

namespace keel::assimp {
namespace {

/// Phong materials as Physical ones, read as Blender reads them: a map takes the place of its colour or number.
class MaterialReader {
public:
    explicit MaterialReader(const Source& source) : format_(source.format), textures_(source) {}

    Material read(const aiMaterial& from) {
        from_ = &from;
        Material material{.shading = Shading::Physical, .double_sided = value(AI_MATKEY_TWOSIDED, 0) != 0};
        read_color(material);
        read_opacity(material);
        read_finish(material);
        read_glow(material);
        material.normal_map = map_of({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
        // OBJ's bump statement names either a normal map or heights.
        if (material.normal_map.texture && is_grey(*material.normal_map.texture.image())) material.normal_map = {};
        return material;
    }

private:
    using MapKinds = std::initializer_list<aiTextureType>;

    template <class Value>
    Value value(const char* key, unsigned type, unsigned index, Value otherwise) const {
        from_->Get(key, type, index, otherwise);
        return otherwise;
    }

    float share(const char* key, unsigned type, unsigned index, float otherwise) const {
        return std::clamp(value(key, type, index, otherwise), 0.0f, 1.0f);
    }

    Color color(const char* key, unsigned type, unsigned index, float grey) const {
        const aiColor3D stored = value(key, type, index, aiColor3D(grey));
        const Color plain{stored.r, stored.g, stored.b};
        if (!is_finite(plain.to_vec4()))
            fail("the material {} has a colour that is not finite", from_->GetName().C_Str());
        return format_ == Format::DirectX ? from_srgb(plain) : plain;
    }

    bool names_map(MapKinds kinds) const {
        return std::ranges::any_of(kinds, [&](aiTextureType kind) { return from_->GetTextureCount(kind) > 0; });
    }

    TextureMap map_of(MapKinds kinds) {
        for (const aiTextureType kind : kinds) {
            aiString name;
            if (from_->GetTexture(kind, 0, &name) != aiReturn_SUCCESS || name.length == 0) continue;
            const auto wrap = [](int mode) { return mode == aiTextureMapMode_Clamp ? Wrap::Clamp : Wrap::Repeat; };
            const Sampling sampling{.wrap_u = wrap(value(AI_MATKEY_MAPPINGMODE_U(kind, 0), 0)),
                                    .wrap_v = wrap(value(AI_MATKEY_MAPPINGMODE_V(kind, 0), 0))};
            const Texture texture = textures_.named(name.C_Str());
            if (!texture) continue;
            // These formats count V from the bottom.
            const aiUVTransform uv = value(AI_MATKEY_UVTRANSFORM(kind, 0), aiUVTransform());
            return {texture.with(sampling),
                    {uv.mScaling.x, 0, 0, uv.mScaling.y, uv.mTranslation.x, 1 - uv.mScaling.y - uv.mTranslation.y},
                    value(AI_MATKEY_UVWSRC(kind, 0), 0) == 1 ? 1 : 0};
        }
        return {};
    }

    void read_color(Material& material) {
        const MapKinds kinds = {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR};
        if (!names_map(kinds)) {
            material.color = color(AI_MATKEY_COLOR_DIFFUSE, 1);
            return;
        }
        const TextureMap map = map_of(kinds);
        if (!map.texture && !placeholder_) placeholder_ = placeholder_image();
        material.texture = map.texture ? map.texture : placeholder_;
        material.uv_transform = map.uv_transform;
        material.uv_set = map.uv_set;
    }

    void read_opacity(Material& material) {
        if (const TextureMap map = map_of({aiTextureType_OPACITY}); map.texture) {
            const Texture& base = material.texture;
            material.texture = combined(base, &Pixel::a, map.texture).with((base ? base : map.texture).sampling());
            material.alpha = alpha_mode_of(*material.texture.image());
            return;
        }
        const float opacity =
            format_ == Format::DirectX ? value(AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)).a : share(AI_MATKEY_OPACITY, 1);
        // Exporters disagree on which way FBX's transparency runs, and nobody means a part to be invisible.
        if (opacity > 0 || format_ == Format::Obj) material.color.a = std::min(opacity, 1.0f);
    }

    void read_finish(Material& material) {
        constexpr float least_guessed_roughness = 0.25f;
        const float greatest_exponent = format_ == Format::Obj ? 1000 : 100;
        const float gloss = std::sqrt(std::clamp(value(AI_MATKEY_SHININESS, 0.0f) / greatest_exponent, 0.0f, 1.0f));
        material.roughness = std::max(1 - gloss, least_guessed_roughness);
        if (format_ == Format::Obj) material.roughness = share(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        material.metallic = share(AI_MATKEY_METALLIC_FACTOR, 0);

        const auto take = [&](aiTextureType kind, uint8_t Pixel::* channel, float& factor) {
            TextureMap map = map_of({kind});
            if (!map.texture) return;
            map.texture = combined(material.metal_rough_map.texture, channel, map.texture).with(map.texture.sampling());
            material.metal_rough_map = map;
            factor = 1;
        };
        take(aiTextureType_DIFFUSE_ROUGHNESS, &Pixel::g, material.roughness);
        take(aiTextureType_METALNESS, &Pixel::b, material.metallic);
    }

    void read_glow(Material& material) {
        material.emissive_map = map_of({aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        material.emissive = material.emissive_map.texture ? Color() : color(AI_MATKEY_COLOR_EMISSIVE, 0);
    }

    /// With no `base`, the other channels are full.
    Texture combined(const Texture& base, uint8_t Pixel::* channel, const Texture& map) {
        const Image& source = *map.image();
        Texture& result = combined_[{base.image().get(), channel == &Pixel::a, channel == &Pixel::g, &source}];
        if (!result) {
            result = with_channel(base ? *base.image() : Image(source.width(), source.height(), to_pixel({})), channel,
                                  source);
        }
        return result;
    }

    Format format_;
    Textures textures_;
    Texture placeholder_;
    std::map<std::tuple<const Image*, bool, bool, const Image*>, Texture> combined_;
    const aiMaterial* from_ = nullptr;
};

} // namespace

std::vector<Material> read_materials(const Source& source) {
    const aiScene& scene = *source.scene;
    // Assimp gives a mesh that has no material one of its own.
    std::vector<Material> materials(scene.mNumMaterials);
    std::vector<bool> is_read(materials.size());
    MaterialReader reader(source);
    for (const aiMesh* mesh : items(scene.mMeshes, scene.mNumMeshes)) {
        const unsigned index = mesh->mMaterialIndex;
        if (index >= materials.size()) fail("the mesh {} uses a material that there is not", mesh->mName.C_Str());
        if (!is_read[index]) materials[index] = reader.read(*scene.mMaterials[index]);
        is_read[index] = true;
    }
    return materials;
}

} // namespace keel::assimp
