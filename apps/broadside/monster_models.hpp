#pragma once

#include <keel/assets/mesh.hpp>

namespace broadside {

// Each faces -Z, with the ground or the waterline at y = 0.
keel::Mesh make_cyclops();
keel::Mesh make_crab();
keel::Mesh make_serpent();
keel::Mesh make_kraken();

} // namespace broadside
