#pragma once

#include <keel/inspector/panel.hpp>

#include "inspector/gui.hpp"

#include <unordered_map>

namespace keel {

struct Panel::Rows {
    Gui& gui;
    std::unordered_map<int, int> label_uses{};
};

/// Writes `text` on one line of the item just made, `indent` pixels from its left edge. As ImGui's own label, all
/// after a "##" would be hidden.
void caption_last_item(Gui& gui, std::string_view text, float indent, ImGuiCol color = ImGuiCol_Text);

/// Wrapped to the window's width.
void show_wrapped_text(Gui& gui, std::string_view text, ImU32 color);

/// An ImGui id for any text.
inline int gui_id_of(std::string_view text) {
    return static_cast<int>(std::hash<std::string_view>()(text));
}

} // namespace keel
