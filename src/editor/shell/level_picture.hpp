#pragma once

#include "editor/shell/interface.hpp"

namespace keel {

struct FrameList;

/// Moves the level's water and particles on, and lists what the editor's camera sees, with the tools' marks.
void list_level_picture(Screen& screen, Workbench& bench, Interface& interface, float seconds, FrameList& frame);

/// Draws the editor's frames.
class LevelPicture {
public:
    /// The level through the editor's camera, with water and particles moving, and the panels over it.
    void draw(Screen& screen, Workbench& bench, Interface& interface, float seconds);
    /// The last such frame, under the panels, for while a job has the level.
    void draw_frozen(Screen& screen, const PaintList& panels);

private:
    Texture frozen_;
};

} // namespace keel
