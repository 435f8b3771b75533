#pragma once

#include "assets/assimp/read_scene.hpp"

namespace keel::assimp {

/// One for each of the scene's, of which only those that a mesh uses are filled in.
std::vector<Material> read_materials(const Source& source);

} // namespace keel::assimp
