#pragma once

#include <cstdint>

namespace keel::platform {

/// One use of a part of SDL, which SDL counts. The last to end shuts SDL down.
class Subsystem {
public:
    Subsystem() = default;
    ~Subsystem();
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    /// Call once, with an SDL_INIT flag. False if that part is not to be had.
    bool start(uint32_t flag);

private:
    uint32_t started_ = 0;
};

} // namespace keel::platform
