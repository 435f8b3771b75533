#include "level/models/model_files.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/core/files.hpp>
#include <keel/core/log.hpp>

#include "level/nodes/node_components.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

Model placeholder_model(const std::filesystem::path& path, const ModelOptions& options) {
    Model model;
    model.nodes.push_back({.name = "missing model",
                           .transform = {.position = {0, 0.5f, 0}},
                           .mesh = box(),
                           .material = {.color = {1, 0, 1}, .shading = Shading::Unlit}});
    model.source = std::make_shared<const ModelSource>(path, options, model);
    return model;
}

std::vector<std::pair<uint32_t, Value::Object>> components_of_parts(const Model& model) {
    std::vector<std::pair<uint32_t, Value::Object>> components;
    Scene scene;
    const std::vector<NodeLink>& parts = scene.add(model).get<PlacedModel>().parts;
    for (uint32_t part = 0; part < parts.size(); ++part) {
        Value::Object own = capture_node_components(scene.data().handle(parts[part].slot), {});
        if (!own.empty()) components.emplace_back(part, std::move(own));
    }
    return components;
}

} // namespace

ModelFile::ModelFile(const std::filesystem::path& path, Facing faces) {
    try {
        model = load_model(path, {faces});
        components = components_of_parts(model);
    } catch (const Error& error) {
        log_warning(fmt::format("{}; a magenta box stands in for it", error.what()));
        model = placeholder_model(path, {faces});
        is_missing_ = true;
    }
    model.name.clear();
    model.lights.clear();
    model.cameras.clear();
}

std::optional<uint32_t> ModelFile::find_part(std::string_view address) {
    if (!addresses_) addresses_.emplace(*model.source);
    return addresses_->find(address);
}

void ModelFile::warn_of_lacking(const std::string& what) {
    if (is_missing_ || !warned_.insert(what).second) return;
    log_warning(fmt::format("{}: has no {}; what the level says of it is kept", to_utf8(model.source->file), what));
}

} // namespace keel
