#include "assets/model_source.hpp"

#include <unordered_map>

namespace keel {
namespace {

bool has_same_content(const ModelNode& left, const ModelNode& right) {
    return left.skin == right.skin && left.morph_weights == right.morph_weights && left.material == right.material;
}

} // namespace

ModelSource::ModelSource(const std::filesystem::path& path, const ModelOptions& read_with, const Model& model)
    : file(std::filesystem::absolute(path)),
      options(read_with),
      rest{model.name, {}, model.skins, model.clips, model.lights, model.cameras} {
    std::unordered_map<const MeshData*, uint32_t> latest_with_mesh;
    parts.reserve(model.nodes.size());
    for (const ModelNode& node : model.nodes) {
        const auto [latest, is_new] = latest_with_mesh.try_emplace(node.mesh.data().get());
        if (is_new || !has_same_content(contents[latest->second], node)) {
            latest->second = static_cast<uint32_t>(contents.size());
            contents.push_back(node);
        }
        parts.push_back({node.name, node.parent, node.transform, latest->second});
    }
}

Model ModelSource::model() const {
    Model whole = rest;
    whole.nodes.reserve(parts.size());
    for (const Part& part : parts) {
        ModelNode& node = whole.nodes.emplace_back(contents[part.content]);
        node.name = part.name;
        node.parent = part.parent;
        node.transform = part.transform;
    }
    return whole;
}

} // namespace keel
