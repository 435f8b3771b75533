#pragma once

#include "framing.hpp"

#include <keel/scene/scene.hpp>
#include <keel/terrain/load_terrain.hpp>

namespace keel::cli {

/// A model or a heightmap, ready to be shown.
struct Exhibit {
    std::string name;
    Subject subject;
    std::optional<Terrain> terrain{};
    Model model{}; ///< Empty if there is a terrain.
};

Exhibit load_exhibit(const std::filesystem::path& file, const TerrainOptions& options);

/// Adds it to the scene with lights, and returns the view that frames it.
View stage(Scene& scene, const Exhibit& exhibit, const Shot& shot);

} // namespace keel::cli
