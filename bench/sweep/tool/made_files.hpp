#pragma once

#include "feature.hpp"

#include <keel/scene/scene.hpp>

// What the command line and the editor are given to work on.
namespace sweep::tool {

inline constexpr size_t usual_things = 2000;
inline constexpr size_t usual_triangles = 100'000;
inline constexpr size_t usual_samples = size_t{513} * 513;

/// A .glb of a knobbly post 4 m tall. With joints it is skinned, and has a clip that bends it.
void write_post(const std::filesystem::path& file, size_t triangles, unsigned seed, size_t joints = 0);

/// A heightmap of `size` samples. Returns its file.
std::filesystem::path write_hills(const Workload& workload);

/// A sun, a terrain and `size` top nodes: models of a tree, but for one lamp and one patrolling skinned monster in each
/// `things_per_monster`. The models' files go in the workload's folder.
void fill_forest(keel::Scene& scene, const Workload& workload, size_t things_per_monster = 50);
/// The same as a level. Returns its file.
std::filesystem::path write_forest(const Workload& workload, size_t things_per_monster = 50);

} // namespace sweep::tool
