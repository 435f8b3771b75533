#pragma once

#include "assets/axis_turn.hpp"
#include "assets/gltf/document.hpp"
#include "assets/gltf/layout.hpp"

namespace keel::gltf {

/// One for each of the file's animations, without the channels whose nodes the model left out.
std::vector<Clip> read_clips(const Document& document, const Layout& layout, const std::vector<ModelNode>& nodes,
                             const AxisTurn& turn, ElementBudget& budget);

} // namespace keel::gltf
