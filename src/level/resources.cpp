#include "level/resources.hpp"

#include "level/reference_shape.hpp"
#include "level/resources/loaded_resources.hpp"
#include "level/resources/materials.hpp"
#include "level/resources/meshes.hpp"
#include "level/resources/shaders.hpp"
#include "level/resources/terrains.hpp"

namespace keel {
namespace {

Member* resource_like_member(Value& value) {
    return member_like_reference(value, {"mesh", "material", "texture", "shader"});
}

} // namespace

struct ResourceWriter::State {
    explicit State(LevelWriter& files) : textures(files), shaders(files, textures), meshes(files), terrains(files) {}

    TextureEntries textures;
    ShaderEntries shaders;
    MaterialEntries materials;
    MeshEntries meshes;
    TerrainEntries terrains;
};

ResourceWriter::ResourceWriter(LevelWriter& files) : state_(std::make_unique<State>(files)) {}

ResourceWriter::~ResourceWriter() = default;

const std::string& ResourceWriter::name_of(const Texture& texture) {
    return state_->textures.name_of(texture);
}

const std::string& ResourceWriter::name_of(const Shader& shader) {
    return state_->shaders.name_of(shader);
}

const std::string& ResourceWriter::name_of(const Material& material) {
    return state_->materials.name_of(material, [this](Value& entry) { refer(entry); });
}

const std::string& ResourceWriter::name_of(const Mesh& mesh) {
    return state_->meshes.name_of(mesh);
}

const std::string& ResourceWriter::name_of(const Terrain& terrain) {
    return state_->terrains.name_of(terrain, [this](Value& entry) { refer(entry); });
}

void ResourceWriter::refer(Value& value) {
    const auto refer_to = [&](const char* kind, const auto& resource) {
        value.held = Value::Object{{kind, {name_of(resource)}}};
    };
    if (const auto* mesh = value.get_if<Mesh>()) {
        refer_to("mesh", *mesh);
    } else if (const auto* material = value.get_if<Value::SharedMaterial>()) {
        refer_to("material", **material);
    } else if (const auto* texture = value.get_if<Texture>()) {
        refer_to("texture", *texture);
    } else if (const auto* shader = value.get_if<Shader>()) {
        refer_to("shader", *shader);
    } else if (Member* const member = resource_like_member(value)) {
        member->key.insert(0, 1, not_a_reference);
    } else {
        each_value_inside(value, [this](Value& inner) { refer(inner); });
    }
}

Value::Object ResourceWriter::tables() {
    std::array<Value::Object, resource_tables.size()> all{state_->textures.take(), state_->shaders.take(),
                                                          state_->materials.take(), state_->meshes.take(),
                                                          state_->terrains.take()};
    Value::Object filled;
    for (size_t i = 0; i < all.size(); ++i) {
        if (!all[i].empty()) filled.push_back({std::string(resource_tables[i]), {std::move(all[i])}});
    }
    return filled;
}

struct ResourceReader::State {
    LoadedResources<Texture> textures;
    LoadedResources<Shader> shaders;
    LoadedResources<Material> materials;
    LoadedResources<Mesh> meshes;
    LoadedResources<Terrain> terrains;
};

ResourceReader::ResourceReader(const Value::Object& level, const LevelReader& files)
    : state_(std::make_unique<State>(State{{level, "textures", "texture"},
                                           {level, "shaders", "shader"},
                                           {level, "materials", "material"},
                                           {level, "meshes", "mesh"},
                                           {level, "terrains", "terrain"}})) {
    State& state = *state_;
    state.textures.made = read_texture_entries(state.textures.entries, state.textures.index, files);
    state.shaders.made = read_shader_entries(state.shaders.entries, state.shaders.index, files,
                                             [this](const Value& name) { return texture(name); });
    state.materials.make_each([this](Value entry) {
        each_value_inside(entry, [this](Value& inner) { resolve(inner); });
        return read_material_entry(entry);
    });
    state.meshes.made = read_mesh_entries(state.meshes.entries, files);
    state.terrains.make_each([&](Value entry) {
        resolve(entry);
        return read_terrain_entry(entry, files);
    });
}

ResourceReader::~ResourceReader() = default;

const Texture& ResourceReader::texture(const Value& name) {
    return state_->textures.find(name);
}

const Shader& ResourceReader::shader(const Value& name) {
    return state_->shaders.find(name);
}

const Material& ResourceReader::material(const Value& name) {
    return state_->materials.find(name);
}

const Mesh& ResourceReader::mesh(const Value& name) {
    return state_->meshes.find(name);
}

const Terrain& ResourceReader::terrain(const Value& name) {
    return state_->terrains.find(name);
}

void ResourceReader::resolve(Value& value) {
    Member* const member = resource_like_member(value);
    if (!member) {
        each_value_inside(value, [this](Value& inner) { resolve(inner); });
    } else if (member->key.starts_with(not_a_reference)) {
        member->key.erase(0, 1);
    } else if (member->key == "mesh") {
        value.held = mesh(member->value);
    } else if (member->key == "material") {
        value.held = std::make_shared<const Material>(material(member->value));
    } else if (member->key == "texture") {
        value.held = texture(member->value);
    } else {
        value.held = shader(member->value);
    }
}

} // namespace keel
