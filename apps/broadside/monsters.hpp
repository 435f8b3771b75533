#pragma once

#include "chart.hpp"

#include <keel/scene/scene.hpp>

#include <cstdint>

namespace broadside {

/// Cyclopes and crabs on the shores, serpents and krakens off them, beginning around the berth's landfall.
/// Each is tagged "monster".
void add_monsters(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed);

/// Turns each monster toward the ship. One that the ship is about to run down dives out of its way.
void update_monsters(Scene& scene, vec2 ship, float dt);

/// Sends the monsters near `impact` to ground for a while.
void strike_monsters(Scene& scene, vec3 impact);

} // namespace broadside
