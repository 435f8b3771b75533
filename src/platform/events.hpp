#pragma once

#include <keel/input/event.hpp>
#include <keel/math/types.hpp>

#include <vector>

union SDL_Event;

namespace keel::platform {

/// A window's size in the desktop's units and in pixels. They differ on a HiDPI display.
struct WindowSize {
    ivec2 units{0};
    ivec2 pixels{0};
};

/// Appends what an SDL event means as input, if anything, with the mouse in pixels.
void translate_event(const SDL_Event& event, const WindowSize& size, std::vector<InputEvent>& events);

} // namespace keel::platform
