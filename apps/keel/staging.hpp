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

/// An exhibit in a scene.
struct Staged {
    View view;    ///< It frames the exhibit.
    Node top;     ///< Of all that was added.
    Node exhibit; ///< The model or the terrain.
    Node lights;  ///< Turn it with the camera, to keep a model lit.
};

Exhibit load_exhibit(const std::filesystem::path& file, const TerrainOptions& options);

/// Widens its subject to all the room that one of its clips takes.
void make_room_for_clip(Exhibit& exhibit, size_t clip);

/// Adds it to the scene with lights. If that throws, the scene is as it was.
Staged stage(Scene& scene, const Exhibit& exhibit, const Shot& shot);

} // namespace keel::cli
