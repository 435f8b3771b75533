#pragma once

#include <keel/gameplay/components.hpp>

namespace keel {

/// A Lens with all that lasts of its camera: 2D and zoom, bounds and rig. It never moves the node.
ComponentType camera_component();

} // namespace keel
