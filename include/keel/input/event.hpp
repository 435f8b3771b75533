#pragma once

#include <keel/input/key.hpp>
#include <keel/input/pad.hpp>

#include <glm/vec2.hpp>

#include <string>
#include <variant>

namespace keel {

struct KeyEvent {
    Key key{};
    bool down = true;
    /// The keyboard repeating a key that is held. It edits text, and is not a press.
    bool repeat = false;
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

/// UTF-8 that was typed, or committed by an input method. It ends any composition.
struct TextEvent {
    std::string text;
};

/// The UTF-8 that an input method is still composing. Empty when it has stopped.
struct CompositionEvent {
    std::string text;
};

/// Unplugging a pad releases its buttons and centres its sticks.
struct PadConnectionEvent {
    bool connected = true;
    int pad = 0;
};

struct PadButtonEvent {
    PadButton button{};
    bool down = true;
    int pad = 0;
};

/// As the pad reports it, before any dead zone.
struct PadAxisEvent {
    PadAxis axis{};
    float value = 0;
    int pad = 0;
};

/// An action driven from code. A button is down while `value.x` is not 0, and an axis is `value.x`.
struct ActionEvent {
    std::string name;
    glm::vec2 value{0};
};

/// A file or folder was dragged onto the window.
struct FileDropEvent {
    std::string path; ///< In UTF-8.
};

/// One thing that the player did, as plain data. Recordings store the index, so new kinds go at the end.
using InputEvent =
    std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, WheelEvent, FocusLostEvent, TextEvent, CompositionEvent,
                 PadConnectionEvent, PadButtonEvent, PadAxisEvent, ActionEvent, FileDropEvent>;

/// The longest text or name in one event.
inline constexpr size_t max_event_text_bytes = 65535;
/// The most events that one tick takes in. The rest wait for the next.
inline constexpr size_t max_tick_events = 65535;

} // namespace keel
