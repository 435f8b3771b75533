#pragma once

#include <keel/inspector/inspector.hpp>

#include "app/screen.hpp"

namespace keel {

/// An App's inspector, which costs next to nothing until it is first shown.
class InspectorHost : public Inspector {
public:
    /// Runs the panels for one frame. Null while they are closed.
    const PaintList* draw(Scene& scene, Camera camera, Screen& screen);
};

} // namespace keel
