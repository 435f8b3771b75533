#include "input/devices.hpp"

#include "input/event_check.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace keel {
namespace {

// They differ so that a trigger which trembles half way is pressed once.
constexpr float trigger_press = 0.5f;
constexpr float trigger_release = 0.4f;
constexpr float trigger_dead_zone = 0.05f;

bool is_trigger(PadAxis axis) {
    return axis == PadAxis::LeftTrigger || axis == PadAxis::RightTrigger;
}

float past_dead_zone(float travel, float dead_zone) {
    return std::clamp((travel - dead_zone) / (1 - dead_zone), 0.0f, 1.0f);
}

} // namespace

bool ButtonState::set(bool down) {
    if (held == down) return true;
    bool& edge = down ? pressed : released;
    if (edge) return false;
    edge = true;
    held = down;
    return true;
}

bool ButtonSet::set_at(size_t code, bool down) {
    ButtonState state = at(code);
    if (!state.set(down)) return false;
    held_[code] = state.held;
    pressed_[code] = state.pressed;
    released_[code] = state.released;
    return true;
}

bool ButtonSet::release_all() {
    if ((held_ & released_).any()) return false;
    released_ |= held_;
    held_.reset();
    return true;
}

bool Devices::Pad::come_to_rest() {
    axes = {};
    return buttons.release_all();
}

void Devices::begin_tick() {
    keys_.begin_tick();
    mouse_buttons_.begin_tick();
    for (Pad& pad : pads_) pad.buttons.begin_tick();
    mouse_motion = wheel = glm::vec2(0);
}

bool Devices::take(const InputEvent& event) {
    return std::visit([&](const auto& typed) { return this->apply(typed); }, event);
}

bool Devices::apply(const KeyEvent& event) {
    return event.repeat || keys_.set(event.key, event.down);
}

bool Devices::apply(const MouseButtonEvent& event) {
    return mouse_buttons_.set(event.button, event.down);
}

bool Devices::apply(const MouseMoveEvent& event) {
    // A click must land where it was made, even when a slow frame also brings the move that came after it.
    if (mouse_buttons_.any_pressed() && event.position != mouse_position) return false;
    mouse_position = event.position;
    mouse_motion += event.motion;
    return true;
}

bool Devices::apply(const WheelEvent& event) {
    wheel += event.notches;
    return true;
}

bool Devices::apply(const FocusLostEvent& /*event*/) {
    return keys_.release_all() && mouse_buttons_.release_all() && std::ranges::all_of(pads_, &Pad::come_to_rest);
}

bool Devices::apply(const PadConnectionEvent& event) {
    Pad& pad = pads_[event.pad];
    pad.connected = event.connected;
    return event.connected || pad.come_to_rest();
}

bool Devices::apply(const PadButtonEvent& event) {
    return used(event.pad).buttons.set(event.button, event.down);
}

bool Devices::apply(const PadAxisEvent& event) {
    Pad& pad = used(event.pad);
    pad.axes[static_cast<size_t>(event.axis)] = std::clamp(event.value, -1.0f, 1.0f);
    if (!is_trigger(event.axis)) return true;
    const PadButton button = event.axis == PadAxis::LeftTrigger ? PadButton::LeftTrigger : PadButton::RightTrigger;
    return pad.buttons.set(button, event.value >= (pad.buttons.get(button).held ? trigger_release : trigger_press));
}

Devices::Pad& Devices::used(int pad) {
    pads_[pad].connected = true;
    return pads_[pad];
}

std::span<const Devices::Pad> Devices::chosen(int pad) const {
    if (pad == any_pad) return pads_;
    check_pad(pad, "Input");
    return {&pads_[pad], 1};
}

bool Devices::has_pad(int pad) const {
    return std::ranges::any_of(chosen(pad), &Pad::connected);
}

ButtonState Devices::button(Control control, int pad) const {
    const std::span<const Pad> pads = chosen(pad);
    if (const auto* key = std::get_if<Key>(&control)) return keys_.get(*key);
    if (const auto* mouse_button = std::get_if<MouseButton>(&control)) return mouse_buttons_.get(*mouse_button);
    ButtonState any;
    for (const Pad& each : pads) {
        const ButtonState state = each.buttons.get(std::get<PadButton>(control));
        any = {any.held || state.held, any.pressed || state.pressed, any.released || state.released};
    }
    return any;
}

float Devices::axis(Control negative, Control positive, int pad) const {
    const auto amount = [&](Control control) {
        const ButtonState state = button(control, pad);
        return state.held || state.pressed ? 1.0f : 0.0f;
    };
    return amount(positive) - amount(negative);
}

glm::vec2 Devices::stick(Stick stick, int pad) const {
    const auto x = static_cast<size_t>(stick == Stick::Left ? PadAxis::LeftX : PadAxis::RightX);
    glm::vec2 furthest(0);
    for (const Pad& each : chosen(pad)) {
        const glm::vec2 tilt(each.axes[x], each.axes[x + 1]);
        if (glm::length(tilt) > glm::length(furthest)) furthest = tilt;
    }
    const float travel = glm::length(furthest);
    return travel > dead_zone ? furthest / travel * past_dead_zone(travel, dead_zone) : glm::vec2(0);
}

float Devices::axis(PadAxis axis, int pad) const {
    check_axis(axis, "Input");
    const int index = static_cast<int>(axis);
    if (!is_trigger(axis)) return stick(static_cast<Stick>(index / 2), pad)[index % 2];
    float furthest = 0;
    for (const Pad& each : chosen(pad)) furthest = std::max(furthest, each.axes[index]);
    return past_dead_zone(furthest, trigger_dead_zone);
}

} // namespace keel
