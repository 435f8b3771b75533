#pragma once

#include "editor/shell/workbench.hpp"
#include "inspector/sidebars.hpp"

namespace keel {

/// The panels on either side of the scene view, which turn what is done in them into steps of the history.
/// Each call fills the current ImGui window.
class SidePanes {
public:
    /// The scene tree and the assets.
    void draw_left(Gui& gui, Workbench& bench);
    /// The tool's settings, and the selected node's properties or else the environment's.
    void draw_right(Gui& gui, Workbench& bench);

private:
    void draw_tree(Gui& gui, Workbench& bench, float height);
    void draw_settings(Gui& gui, Workbench& bench);

    Sidebars headers_;
    Node last_active_;
    /// Whether a field is being dragged or typed in, all of which is one step.
    bool holds_step_ = false;
};

} // namespace keel
