#pragma once

#include "compass.hpp"

#include <keel/assets/model.hpp>

namespace broadside {

/// The default ship: a two-master with a raised quarterdeck, bow toward -Z.
Model make_ship_model();

/// Stands on y = 0, with a post beneath for where it is raised off the deck.
Mesh make_turret_mesh();
/// Where the gun pivots, in the turret's space.
inline constexpr vec3 gun_pivot{0, 1.15f, -0.5f};

/// Points along -Z from its pivot.
Mesh make_gun_mesh();
inline constexpr float gun_length = 3.6f;

} // namespace broadside
