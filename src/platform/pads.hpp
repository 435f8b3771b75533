#pragma once

#include "platform/events.hpp"
#include "platform/subsystem.hpp"

#include <array>
#include <optional>

namespace keel::platform {

/// The gamepads that are plugged in, by number. Where SDL cannot reach any, there are none.
class Pads {
public:
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Appends what an SDL event means for the pads, if anything.
    void translate(const SDL_Event& event, std::vector<InputEvent>& events);

private:
    std::optional<int> number_of(int32_t instance) const;
    void open_waiting(std::vector<InputEvent>& events);
    void close(int pad);

    Subsystem subsystem_;
    /// SDL's id of the device that has each number.
    std::array<std::optional<int32_t>, max_pads> instances_;
};

} // namespace keel::platform
