#pragma once

#include "framing.hpp"

#include <keel/gameplay/camera.hpp>
#include <keel/scene/scene.hpp>
#include <keel/terrain/load_terrain.hpp>

namespace keel::cli {

/// A model, a heightmap or a level, ready to be shown.
struct Exhibit {
    std::string name;
    Subject subject{};
    std::optional<Terrain> terrain{};
    Model model{}; ///< Empty if there is a terrain.
    /// If set, there is nothing but this and the name: a level is read straight into the scene that shows it.
    std::filesystem::path level{};
};

/// An exhibit in a scene.
struct Staged {
    View view;    ///< It frames the exhibit.
    Node top;     ///< Of all that was added.
    Node exhibit; ///< The model or the terrain; for a level, `top`.
    Node lights;  ///< Turn it with the camera, to keep a model lit.
    Box bounds;
    bool is_outdoors = false;
};

Exhibit load_exhibit(const std::filesystem::path& file, const TerrainOptions& options);

/// Widens its subject to all the room that one of its clips takes.
void make_room_for_clip(Exhibit& exhibit, size_t clip);

/// Adds it to the scene with lights. If that throws, the scene is as it was.
Staged stage(Scene& scene, const Exhibit& exhibit, const Shot& shot);
/// The same for a level. `pose` is called before it is framed.
Staged stage_level(Scene& scene, const Exhibit& exhibit, const Shot& shot, FunctionRef<void()> pose);

/// One of the exhibit's own cameras, made to fill the picture, with the default lights turned to suit it.
/// Throws, naming `file` and its cameras, if there is none of that name.
Camera take_camera(const Staged& staged, const std::string& file, const std::string& name);

} // namespace keel::cli
