#pragma once

#include <keel/gameplay/steering.hpp>

#include "editor/tool.hpp"

namespace keel {

/// How many lines join the points. The last of a loop leads back to the first point.
size_t leg_count(const Route& route);

inline constexpr int most_leg_pieces = 16;

/// Points along the leg from point `leg` to the next, which follow the ground if the node's patrol will.
std::vector<vec3> leg_line(Node node, const Route& route, size_t leg, int pieces = most_leg_pieces);

/// Every visible node's Route, and the selected ones' more boldly.
void draw_routes(const ToolContext& context, std::span<const Node> selected);

} // namespace keel
