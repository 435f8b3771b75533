#pragma once

#include <keel/input/control.hpp>
#include <keel/input/event.hpp>

#include <array>
#include <bitset>
#include <span>

namespace keel {

/// What one tick has seen of something that is up or down.
struct ButtonState {
    bool held = false;
    bool pressed = false;
    bool released = false;

    /// False, with nothing changed, if this tick has already shown such an edge.
    bool set(bool down);
};

class ButtonSet {
public:
    ButtonState get(auto button) const { return at(static_cast<size_t>(button)); }
    /// As `ButtonState::set`.
    bool set(auto button, bool down) { return set_at(static_cast<size_t>(button), down); }
    bool release_all();
    bool any_pressed() const { return pressed_.any(); }
    void begin_tick() { pressed_ = released_ = {}; }

private:
    ButtonState at(size_t code) const { return {held_[code], pressed_[code], released_[code]}; }
    bool set_at(size_t code, bool down);

    std::bitset<button_codes> held_;
    std::bitset<button_codes> pressed_;
    std::bitset<button_codes> released_;
};

/// The keyboard, mouse and pads. It is small and flat, so that an event can be tried on a copy.
class Devices {
public:
    void begin_tick();
    /// False if the event would hide one that this tick has taken. This object is then to be thrown away.
    bool take(const InputEvent& event);

    ButtonState button(Control control, int pad) const;
    float axis(Control negative, Control positive, int pad) const;
    float axis(PadAxis axis, int pad) const;
    glm::vec2 stick(Stick stick, int pad) const;
    bool has_pad(int pad) const;

    glm::vec2 mouse_position{0};
    glm::vec2 mouse_motion{0};
    glm::vec2 wheel{0};
    float dead_zone = 0.2f;

private:
    struct Pad {
        bool connected = false;
        ButtonSet buttons;
        std::array<float, pad_axes> axes{};

        bool come_to_rest();
    };

    /// The one pad, or all for `any_pad`.
    std::span<const Pad> chosen(int pad) const;
    /// Input from a pad shows that it is there, so code need not plug one in.
    Pad& used(int pad);

    bool apply(const KeyEvent& event);
    bool apply(const MouseButtonEvent& event);
    bool apply(const MouseMoveEvent& event);
    bool apply(const WheelEvent& event);
    bool apply(const FocusLostEvent& event);
    bool apply(const PadConnectionEvent& event);
    bool apply(const PadButtonEvent& event);
    bool apply(const PadAxisEvent& event);
    /// Text and actions are no device's state.
    static bool apply(const auto& /*event*/) { return true; }

    ButtonSet keys_;
    ButtonSet mouse_buttons_;
    std::array<Pad, max_pads> pads_;
};

} // namespace keel
