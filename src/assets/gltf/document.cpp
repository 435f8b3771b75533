#include "assets/gltf/document.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

constexpr std::string_view supported_extensions[] = {
    "EXT_mesh_gpu_instancing", "EXT_meshopt_compression",         "KHR_draco_mesh_compression", "KHR_lights_punctual",
    "KHR_materials_unlit",     "KHR_materials_emissive_strength", "KHR_mesh_quantization",      "KHR_texture_transform",
};

void check_version(const Json& root) {
    if (!root.is_object() || !root["asset"].is_object() || !root["asset"]["version"].is_text()) {
        fail("is not a glTF file: it has no asset.version");
    }
    const std::string_view version = root["asset"]["version"].text();
    if (!version.starts_with("2.")) fail("is glTF version {}; Keel reads version 2", version);
}

void check_required_extensions(const Json& root, Warnings& warnings) {
    for (const Json& entry : root["extensionsRequired"].items()) {
        const std::string_view name = entry.text();
        if (std::ranges::count(supported_extensions, name) > 0) continue;
        if (!name.starts_with("KHR_materials_")) fail("needs the extension {}, which Keel does not support", name);
        const bool is_imitated = name == "KHR_materials_pbrSpecularGlossiness" || name == "KHR_materials_transmission";
        warnings.insert(fmt::format("its materials are drawn {} {}",
                                    is_imitated ? "with only an approximation of" : "without", name));
    }
}

Json readable_root(const JsonText& text, Warnings& warnings) {
    check_version(text.root());
    check_required_extensions(text.root(), warnings);
    return text.root();
}

ArrayStart read_array_start(const Json& array, const Json& component_type, const JsonList& views) {
    return {array["bufferView"].index(views), static_cast<size_t>(array["byteOffset"].whole()),
            component_type.required().whole()};
}

AccessorLayout read_layout(const Json& accessor, const JsonList& views) {
    AccessorLayout layout{.start = read_array_start(accessor, accessor["componentType"], views),
                          .count = static_cast<size_t>(accessor["count"].required().whole()),
                          .type = accessor["type"].required().text(),
                          .normalized = accessor["normalized"].flag()};
    const Json sparse = accessor["sparse"];
    if (!sparse) return layout;
    layout.sparse_count = sparse["count"].required().whole();
    for (const char* array : {"indices", "values"}) sparse[array]["bufferView"].required();
    layout.sparse_indices = read_array_start(sparse["indices"], sparse["indices"]["componentType"], views);
    layout.sparse_values = read_array_start(sparse["values"], accessor["componentType"], views);
    return layout;
}

} // namespace

Document::Document(const Container& container, const std::filesystem::path& model_path, Warnings& warnings)
    : path(model_path),
      text(container.json),
      root(readable_root(text, warnings)),
      buffers(root, container.binary, model_path) {
    layouts.reserve(accessors.size());
    for (const Json& accessor : accessors.items) layouts.push_back(read_layout(accessor, views));
}

void ElementBudget::spend(uint64_t count, const Json& owner, std::string_view things) {
    if (count > left_) fail("{} has far more {} than the file holds data for", owner.place(), things);
    left_ -= count;
}

std::string name_of(const Json& object) {
    const Json name = object["name"];
    return std::string(name.is_text() ? name.text() : "");
}

} // namespace keel::gltf
