#pragma once

#include "editor/shell/side_panes.hpp"

namespace keel {

/// The editor's windows: bars along the top and bottom, panes down the sides, and dialogs over them.
class Layout {
public:
    /// One pass of the interface. Returns the area that is left for the scene view.
    Rect draw(Gui& gui, Workbench& bench, double frame_seconds);

private:
    void draw_terrain_dialog(Gui& gui, Workbench& bench);

    SidePanes panes_;
    Sidebars dialog_rows_;
    // In heights of the font, so that they grow with it.
    float left_width_ = 20;
    float right_width_ = 26;
};

} // namespace keel
