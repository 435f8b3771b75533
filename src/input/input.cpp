#include <keel/input/input.hpp>

#include "core/fail.hpp"

#include <cmath>

namespace keel {
namespace {

void require_finite(glm::vec2 value, const char* what) {
    if (!std::isfinite(value.x) || !std::isfinite(value.y)) fail("Input: the {} is not finite", what);
}

} // namespace

float Input::axis(Key negative, Key positive) const {
    const auto amount = [this](Key key) { return held(key) || pressed(key) ? 1.0f : 0.0f; };
    return amount(positive) - amount(negative);
}

void Input::feed(const InputEvent& event) {
    if (const auto* wheel = std::get_if<WheelEvent>(&event)) require_finite(wheel->notches, "wheel's turn");
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        require_finite(move->position, "mouse position");
        require_finite(move->motion, "mouse motion");
        last_fed_position_ = move->position;
    }
    queue_.push_back(event);
}

void Input::tap(Key key) {
    set_held(key, true);
    set_held(key, false);
}

void Input::tap(MouseButton button) {
    set_held(button, true);
    set_held(button, false);
}

void Input::move_mouse_to(glm::vec2 position) {
    feed(MouseMoveEvent{position, position - last_fed_position_});
}

void Input::begin_tick() {
    keys_ = {.held = keys_.held};
    buttons_ = {.held = buttons_.held};
    mouse_motion_ = wheel_ = glm::vec2(0);
    while (!queue_.empty() && std::visit([this](const auto& event) { return take(event); }, queue_.front())) {
        queue_.pop_front();
    }
}

bool Input::Buttons::set(size_t button, bool down) {
    if (held[button] == down) return true;
    std::bitset<button_codes>& edges = down ? pressed : released;
    if (edges[button]) return false;
    edges[button] = true;
    held[button] = down;
    return true;
}

bool Input::take(const KeyEvent& event) {
    return keys_.set(code(event.key), event.down);
}

bool Input::take(const MouseButtonEvent& event) {
    return buttons_.set(code(event.button), event.down);
}

bool Input::take(const MouseMoveEvent& event) {
    // A click must land where it was made, even when a slow frame also brings the move that came after it.
    if (buttons_.pressed.any() && event.position != mouse_position_) return false;
    mouse_position_ = event.position;
    mouse_motion_ += event.motion;
    return true;
}

bool Input::take(const WheelEvent& event) {
    wheel_ += event.notches;
    return true;
}

bool Input::take(const FocusLostEvent& /*event*/) {
    if ((keys_.held & keys_.released).any() || (buttons_.held & buttons_.released).any()) return false;
    for (Buttons* device : {&keys_, &buttons_}) {
        device->released |= device->held;
        device->held.reset();
    }
    return true;
}

} // namespace keel
