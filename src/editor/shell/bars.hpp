#pragma once

#include "editor/shell/workbench.hpp"

// The strips across the window. Each fills the current ImGui window.
namespace keel {

void draw_menus(Workbench& bench);
/// The items of one menu, for a context menu too.
void draw_menu_items(Workbench& bench, std::string_view menu);
void draw_toolbar(Workbench& bench);
/// What the status bar says of the work, such as "Unsaved changes".
std::string_view saving_status(LevelFiles& files);
/// `frame_seconds` is zero if it is not known.
void draw_status_bar(Gui& gui, Workbench& bench, double frame_seconds);

} // namespace keel
