#pragma once

#include <keel/scene/node.hpp>

#include <filesystem>
#include <span>

namespace keel {

struct LevelInfo {
    int version = 0;
    /// The models, textures, bulk data and other files that it names: absolute, sorted and once each.
    std::vector<std::filesystem::path> files;
};

/// Reads a level's own file and no other. Throws if that is not a level, or is of a newer version.
LevelInfo read_level_info(const std::filesystem::path& path);

struct Extent {
    size_t triangles = 0; ///< Counted once for each node that shows them, and two for each cell of a terrain.
    Box bounds;           ///< In the world: of the placed vertices exactly, and of each terrain's box.
};

/// Of the visible meshes and terrains of these subtrees.
Extent measure_subtrees(std::span<const Node> tops);

} // namespace keel
