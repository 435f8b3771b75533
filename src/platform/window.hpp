#pragma once

#include <keel/gpu/surface_source.hpp>

#include "platform/events.hpp"

#include <memory>
#include <string>
#include <vector>

struct SDL_Window;

namespace keel::platform {

/// What happened to a window since it was last asked.
struct WindowEvents {
    std::vector<InputEvent> input;
    bool close_requested = false;
};

/// A resizable HiDPI window that Vulkan can draw in. Use it on the main thread.
class Window {
public:
    /// Null where there is no display. `size` is in the desktop's units. It stays hidden until `show`.
    static std::unique_ptr<Window> open(const std::string& title, ivec2 size);

    void show();
    void set_title(const std::string& title);

    /// Good while the window exists.
    SurfaceSource surface() const;
    /// In pixels. A side may be 0.
    ivec2 drawable_size() const;
    /// False while it is hidden, minimised or has no area.
    bool is_drawable() const;

    /// Never waits.
    WindowEvents poll();

private:
    /// One use of SDL's video system, which SDL counts.
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;

        bool started = false;
    };

    struct Destroy {
        void operator()(SDL_Window* window) const;
    };

    Window() = default;

    Video video_;
    std::unique_ptr<SDL_Window, Destroy> window_;
};

} // namespace keel::platform
