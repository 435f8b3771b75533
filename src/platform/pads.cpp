#include "platform/pads.hpp"

#include <SDL.h>

#include <algorithm>

namespace keel::platform {
namespace {

// SDL lists buttons and axes in Keel's order.
static_assert(SDL_CONTROLLER_BUTTON_DPAD_RIGHT == static_cast<int>(PadButton::Right));
static_assert(SDL_CONTROLLER_AXIS_TRIGGERRIGHT == static_cast<int>(PadAxis::RightTrigger));

PadAxisEvent translate_axis(const SDL_ControllerAxisEvent& event, int pad) {
    const auto axis = static_cast<PadAxis>(event.axis);
    const float value = std::max(static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX, -1.0f);
    const bool sdl_counts_down = axis == PadAxis::LeftY || axis == PadAxis::RightY;
    return {axis, sdl_counts_down ? -value : value, pad};
}

} // namespace

Pads::Pads() {
    // By place, where SDL would swap a Nintendo pad's buttons to match their letters.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    subsystem_.start(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    for (int pad = 0; pad < max_pads; ++pad) close(pad);
}

void Pads::close(int pad) {
    if (instances_[pad]) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(*instances_[pad]));
    instances_[pad].reset();
}

std::optional<int> Pads::number_of(int32_t instance) const {
    const auto found = std::ranges::find(instances_, std::optional(instance));
    if (found == instances_.end()) return std::nullopt;
    return static_cast<int>(found - instances_.begin());
}

// A device's index shifts as others come and go, so the one in an event is not to be trusted.
void Pads::open_waiting(std::vector<InputEvent>& events) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const auto vacant = std::ranges::find(instances_, std::optional<int32_t>());
        if (vacant == instances_.end()) return;
        const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(device);
        if (number_of(instance) || SDL_GameControllerOpen(device) == nullptr) continue;
        *vacant = instance;
        events.emplace_back(PadConnectionEvent{true, *number_of(instance)});
    }
}

void Pads::translate(const SDL_Event& event, std::vector<InputEvent>& events) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            open_waiting(events);
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (const std::optional<int> pad = number_of(event.cdevice.which)) {
                close(*pad);
                events.emplace_back(PadConnectionEvent{false, *pad});
                open_waiting(events);
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const std::optional<int> pad = number_of(event.cbutton.which);
                pad && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
                const auto button = static_cast<PadButton>(event.cbutton.button);
                events.emplace_back(PadButtonEvent{button, event.type == SDL_CONTROLLERBUTTONDOWN, *pad});
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (const std::optional<int> pad = number_of(event.caxis.which)) {
                events.emplace_back(translate_axis(event.caxis, *pad));
            }
            break;
        default:
            break;
    }
}

} // namespace keel::platform
