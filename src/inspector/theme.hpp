#pragma once

#include <imgui.h>

namespace keel {

ImGuiStyle inspector_style(float scale);

inline constexpr ImU32 inspector_error_color = IM_COL32(255, 150, 130, 255);

} // namespace keel
