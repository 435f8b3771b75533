#pragma once

#include <keel/input/event.hpp>

#include <bitset>
#include <deque>

namespace keel {

/// The keyboard and mouse as one tick sees them. Events queue up, and `begin_tick` folds them into the state that the
/// queries read. Every press and every release shows in exactly one tick, however frames and ticks interleave.
class Input {
public:
    /// Whether it is down.
    bool held(Key key) const { return keys_.held[code(key)]; }
    bool held(MouseButton button) const { return buttons_.held[code(button)]; }
    /// Whether it went down for this tick. A quick tap is both pressed and released, and not held.
    bool pressed(Key key) const { return keys_.pressed[code(key)]; }
    bool pressed(MouseButton button) const { return buttons_.pressed[code(button)]; }
    /// Whether it came up for this tick.
    bool released(Key key) const { return keys_.released[code(key)]; }
    bool released(MouseButton button) const { return buttons_.released[code(button)]; }

    /// -1, 0 or 1; 0 with both keys down. A quick tap counts for one tick.
    float axis(Key negative, Key positive) const;

    /// In drawable pixels from the top left corner. In a tick where a button is pressed, it is where that happened.
    glm::vec2 mouse_position() const { return mouse_position_; }
    /// How far the mouse moved for this tick, in drawable pixels.
    glm::vec2 mouse_motion() const { return mouse_motion_; }
    /// Notches turned for this tick: +Y is away from the player and +X is to the right.
    glm::vec2 wheel() const { return wheel_; }

    // Input from code. It joins the same queue as a window's, so the next tick sees it.

    /// Throws if the event holds a NaN or an infinity.
    void feed(const InputEvent& event);
    /// Setting the state that it already has does nothing, so a script may say it every tick.
    void set_held(Key key, bool down) { feed(KeyEvent{key, down}); }
    void set_held(MouseButton button, bool down) { feed(MouseButtonEvent{button, down}); }
    /// Presses and releases.
    void tap(Key key);
    void tap(MouseButton button);
    void move_mouse_to(glm::vec2 position);

    /// Takes in the queued events, in order. One that would hide an earlier one, such as a second press of the same
    /// key, waits for the next tick with all that follow it. `App` calls this before each tick.
    void begin_tick();

private:
    struct Buttons {
        std::bitset<button_codes> held;
        std::bitset<button_codes> pressed;
        std::bitset<button_codes> released;

        bool set(size_t button, bool down);
    };

    static size_t code(auto button) { return static_cast<size_t>(button); }

    // Each returns false, and changes nothing, if the event has to wait.
    bool take(const KeyEvent& event);
    bool take(const MouseButtonEvent& event);
    bool take(const MouseMoveEvent& event);
    bool take(const WheelEvent& event);
    bool take(const FocusLostEvent& event);

    std::deque<InputEvent> queue_;
    glm::vec2 last_fed_position_{0};
    Buttons keys_;
    Buttons buttons_;
    glm::vec2 mouse_position_{0};
    glm::vec2 mouse_motion_{0};
    glm::vec2 wheel_{0};
};

} // namespace keel
