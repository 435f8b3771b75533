#pragma once

#include <keel/scene/paint_list.hpp>

#include "app/screen.hpp"

namespace keel {

/// An App's inspector, which is made when it is first needed.
class InspectorHost {
public:
    /// Whether the panels take this event of the window's, so that the game must not see it.
    bool take(const InputEvent& /*event*/) { return false; }
    /// Whether a text field is being typed in.
    bool wants_text() const { return false; }
    /// Runs the panels for one frame. Null while they are closed.
    const PaintList* draw(Scene& /*scene*/, Camera /*camera*/, const Screen& /*screen*/) { return nullptr; }
};

} // namespace keel
