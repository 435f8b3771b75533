#pragma once

#include <keel/math/types.hpp>

#include <imgui.h>

#include <string_view>

namespace keel {

/// Draws the icon of the command with this label in a square of `side` pixels, if it has one.
void draw_command_icon(std::string_view label, vec2 center, float side, ImU32 color);

} // namespace keel
