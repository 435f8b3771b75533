#include "platform/events.hpp"

#include <SDL_events.h>

namespace keel::platform {
namespace {

// SDL's scancodes are USB HID usage ids too, and it numbers mouse buttons in Keel's order.
static_assert(SDL_SCANCODE_A == static_cast<int>(Key::A) && SDL_SCANCODE_RGUI == static_cast<int>(Key::RightSuper));
static_assert(SDL_BUTTON_X2 - SDL_BUTTON_LEFT == static_cast<int>(MouseButton::Forward));

vec2 to_pixels(int x, int y, const WindowSize& size) {
    if (size.units.x <= 0 || size.units.y <= 0) return {x, y};
    return vec2(x, y) * vec2(size.pixels) / vec2(size.units);
}

void translate_key(const SDL_KeyboardEvent& event, std::vector<InputEvent>& events) {
    const SDL_Scancode code = event.keysym.scancode;
    if (code < SDL_SCANCODE_A || code > SDL_SCANCODE_RGUI) return;
    events.emplace_back(KeyEvent{static_cast<Key>(code), event.type == SDL_KEYDOWN, event.repeat != 0});
}

void translate_button(const SDL_MouseButtonEvent& event, const WindowSize& size, std::vector<InputEvent>& events) {
    // No move comes before a click in a window that opened under the pointer.
    events.emplace_back(MouseMoveEvent{.position = to_pixels(event.x, event.y, size)});
    const auto button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT);
    events.emplace_back(MouseButtonEvent{button, event.type == SDL_MOUSEBUTTONDOWN});
}

} // namespace

void translate_event(const SDL_Event& event, const WindowSize& size, std::vector<InputEvent>& events) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            translate_key(event.key, events);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            translate_button(event.button, size, events);
            break;
        case SDL_MOUSEMOTION:
            events.emplace_back(MouseMoveEvent{to_pixels(event.motion.x, event.motion.y, size),
                                               to_pixels(event.motion.xrel, event.motion.yrel, size)});
            break;
        case SDL_MOUSEWHEEL:
            // "Natural" scrolling is the player's choice, so it is not flipped back.
            events.emplace_back(WheelEvent{{event.wheel.preciseX, event.wheel.preciseY}});
            break;
        case SDL_TEXTINPUT:
            events.emplace_back(TextEvent{event.text.text});
            break;
        case SDL_TEXTEDITING:
            events.emplace_back(CompositionEvent{event.edit.text});
            break;
        case SDL_TEXTEDITING_EXT:
            events.emplace_back(CompositionEvent{event.editExt.text});
            break;
        case SDL_DROPFILE:
            events.emplace_back(FileDropEvent{event.drop.file});
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.emplace_back(FocusLostEvent{});
            break;
        default:
            break;
    }
}

} // namespace keel::platform
