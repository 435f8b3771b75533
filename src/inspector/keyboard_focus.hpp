#pragma once

#include <imgui.h>

namespace keel {

/// Hands the keyboard to the next field that is made.
inline void focus_next_field() {
#if IMGUI_VERSION_NUM == 19010
    // ImGui 1.90.1 looks for the field only in the window that has the focus.
    ImGui::SetWindowFocus();
#endif
    ImGui::SetKeyboardFocusHere();
}

} // namespace keel
