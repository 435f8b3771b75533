#pragma once

#include "compass.hpp"

namespace broadside {

/// No ship is longer than this, in metres.
inline constexpr float ship_length = 20;

/// How to make a ship of a model.
struct Fitting {
    Transform placement;  ///< Centres the model on the waterline at the origin, bow toward -Z.
    vec3 turret_mount{0}; ///< On the deck of the model so placed.
};

/// Reads a player's model. Throws if there is nothing in it to draw.
Model load_ship(const std::filesystem::path& file);

/// Works for any units and origin. The model must have a triangle of some size.
Fitting fit_out(const Model& model);

} // namespace broadside
