#pragma once

#include <keel/input/key.hpp>

#include <glm/vec2.hpp>

#include <variant>

namespace keel {

struct KeyEvent {
    Key key{};
    bool down = true;
};

struct MouseButtonEvent {
    MouseButton button{};
    bool down = true;
};

/// In drawable pixels, from the picture's top left corner.
struct MouseMoveEvent {
    glm::vec2 position{0};
    glm::vec2 motion{0};
};

/// In notches: +Y is away from the player and +X is to the right.
struct WheelEvent {
    glm::vec2 notches{0};
};

/// The window no longer hears the keyboard, so everything held is released.
struct FocusLostEvent {};

/// One thing that the player did, as plain data.
using InputEvent = std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, WheelEvent, FocusLostEvent>;

} // namespace keel
