#pragma once

#include <keel/render/renderer.hpp>

#include <chrono>

namespace keel {

class Painter;

/// Has a renderer reload saved files now and then, and shows those that are broken.
class ReloadWatch {
public:
    /// It looks at the files before a frame if `interval` has passed since it last did.
    explicit ReloadWatch(std::chrono::milliseconds interval) : interval_(interval) {}

    void poll(Renderer& renderer);
    /// Along the bottom of a picture of `size` pixels.
    void show_errors(Painter& hud, vec2 size) const;

private:
    std::chrono::milliseconds interval_;
    std::chrono::steady_clock::time_point next_poll_;
    std::vector<std::string> errors_;
};

} // namespace keel
