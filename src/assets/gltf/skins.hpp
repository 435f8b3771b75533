#pragma once

#include "assets/axis_turn.hpp"
#include "assets/gltf/layout.hpp"
#include "assets/gltf/vertices.hpp"

namespace keel::gltf {

/// The four strongest joints of each vertex, however many sets there are. Empty if the primitive names no joints.
std::vector<JointWeights> read_skinning(const VertexReader& vertices);

/// Each of its joints must have been placed.
ModelSkin read_skin(const Document& document, int index, const Layout& layout, const AxisTurn& turn,
                    ElementBudget& budget);

} // namespace keel::gltf
