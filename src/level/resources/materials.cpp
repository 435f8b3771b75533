#include "level/resources/materials.hpp"

#include "gameplay/fields/component_types.hpp"
#include "level/store/content_hash.hpp"

namespace keel {
namespace {

constexpr size_t remembered_materials = 251;

Value captured_material(Material material) {
    return capture_fields([&](Fields& fields) { describe(fields, material); });
}

size_t remembered_place_of(const Material& material) {
    constexpr size_t multiplier = 31;
    size_t hash = std::hash<const void*>()(material.texture.image().get());
    for (const float channel : {material.color.r, material.color.g, material.color.b, material.roughness}) {
        hash = hash * multiplier + std::hash<float>()(channel);
    }
    return hash % remembered_materials;
}

} // namespace

MaterialEntries::MaterialEntries() : defaults_(captured_material({})), recent_(remembered_materials) {}

const std::string& MaterialEntries::name_of(const Material& material, FunctionRef<void(Value&)> refer) {
    Remembered& remembered = recent_[remembered_place_of(material)];
    if (remembered.name && remembered.material == material) return *remembered.name;

    Value entry = captured_material(material);
    drop_default_members(entry, defaults_);
    refer(entry);
    const std::string hash = hash_of_value(entry);
    const std::string*& name = by_content_[hash];
    if (!name) name = &table_.add("material-" + short_hash(hash), std::move(entry)).first;
    remembered = {material, name};
    return *name;
}

Material read_material_entry(const Value& entry) {
    Material material;
    apply_fields(entry, [&](Fields& fields) { describe(fields, material); });
    return material;
}

} // namespace keel
