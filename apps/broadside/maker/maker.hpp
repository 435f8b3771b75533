#pragma once

#include "grid.hpp"

#include <array>

// Makes levels in code: the first drafts of those in levels/, and those for --seed and --terrain.
namespace broadside {

inline constexpr std::array<const char*, 3> level_files{"palm-shoals.json", "lantern-strait.json", "krakens-maw.json"};

/// The ship, the monsters, all that they spawn, and the scenery, except for those that the scene has already.
void add_prototypes(Scene& scene);

/// Fills a scene with the level at `index`, on the heights of `map` or else on islands that the seed chooses.
void make_level(Scene& scene, size_t index, uint32_t seed, const std::optional<Grid>& map = {});

} // namespace broadside
