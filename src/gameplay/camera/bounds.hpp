#pragma once

#include <keel/gameplay/camera.hpp>

namespace keel {

/// The least move that brings `view` within the bounds. The area outranks the room.
vec3 push_within(const CameraBounds& bounds, const View& view);

/// Throws for bounds that are not finite, or are inside out.
void check_camera_bounds(const CameraBounds& bounds);

} // namespace keel
