#pragma once

#include "assets/assimp/companion_files.hpp"
#include "assets/assimp/import.hpp"
#include "assets/axis_turn.hpp"

#include <assimp/scene.h>

#include <memory>

namespace keel::assimp {

/// What the parts of an import share.
struct Source {
    Format format;
    AxisTurn turn;
    CompanionFiles files;
    Warnings& warnings;
    std::shared_ptr<const aiScene> scene{};
};

/// Fills `source.scene`, with polygons cut into triangles, by the importer of its format and no other.
void read_scene(std::vector<uint8_t> bytes, const std::filesystem::path& path, Source& source);

} // namespace keel::assimp
