#include "editor/view/button_drag.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

constexpr float click_slack_pixels = 3;

bool is_button_event(const InputEvent& event, MouseButton button, bool down) {
    const auto* change = std::get_if<MouseButtonEvent>(&event);
    return change && change->button == button && change->down == down;
}

size_t index_of_press(const Input& input, MouseButton button) {
    const std::span events = input.events();
    return std::ranges::find_if(events, [&](const InputEvent& event) { return is_button_event(event, button, true); }) -
           events.begin();
}

bool was_down_before(const Input& input, Key key, size_t event_index) {
    for (const InputEvent& event : input.events().subspan(event_index)) {
        const auto* change = std::get_if<KeyEvent>(&event);
        if (change && change->key == key && !change->repeat) return !change->down;
    }
    return input.held(key);
}

ModifierKeys modifiers_before(const Input& input, size_t event_index) {
    const auto either = [&](Key left, Key right) {
        return was_down_before(input, left, event_index) || was_down_before(input, right, event_index);
    };
    return {either(Key::LeftShift, Key::RightShift), either(Key::LeftControl, Key::RightControl),
            either(Key::LeftAlt, Key::RightAlt)};
}

} // namespace

ButtonDrag::ButtonDrag(const Input& input, MouseButton button, float scale)
    : button_(button),
      start_(input.mouse_position()),
      pointer_(start_),
      click_slack_(click_slack_pixels * scale),
      next_event_(index_of_press(input, button)),
      keys_(modifiers_before(input, next_event_)) {}

bool ButtonDrag::follow(const Input& input) {
    const std::span events = input.events();
    size_t index = std::exchange(next_event_, 0);
    for (; index < events.size() && !is_button_event(events[index], button_, false); ++index) {
        const auto* move = std::get_if<MouseMoveEvent>(&events[index]);
        if (!move) continue;
        pointer_ = move->position;
        has_moved_ |= glm::distance(pointer_, start_) > click_slack_;
    }
    keys_ = modifiers_before(input, index);
    return index == events.size() && input.held(button_);
}

} // namespace keel
