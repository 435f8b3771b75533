#pragma once

#include "assets/assimp/read_scene.hpp"

#include <map>

namespace keel::assimp {

/// One of the file's nodes, in the model.
struct NamedNode {
    uint32_t index;
    std::vector<uint32_t> parts{}; ///< The nodes that show its meshes.
};

/// Assimp's bones and channels know nodes only by name.
using NodesByName = std::map<std::string, NamedNode, std::less<>>;

std::vector<Clip> read_clips(const Source& source, const NodesByName& named, const std::vector<ModelNode>& nodes);

} // namespace keel::assimp
