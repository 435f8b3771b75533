#pragma once

#include "grid.hpp"

#include <cstdint>

namespace broadside {

// Both give metres above the sea, with open water all round the edge.

/// An archipelago of beaches and hills, the same for the same seed.
Grid generate_islands(uint32_t seed);

/// Any terrain, scaled to a size that suits the ship and flooded until its high ground is islands.
/// A flat one has no high ground, so it is given the islands of `seed`.
Grid flood(const Terrain& terrain, uint32_t seed);

} // namespace broadside
