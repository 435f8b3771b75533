#pragma once

#include <keel/gpu/surface_source.hpp>
#include <keel/input/input.hpp>

#include "platform/pads.hpp"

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

    /// Asks for this many pixels. The desktop may give another size.
    void resize(ivec2 pixels);
    /// Call it every frame: the mouse is held only while the window has the focus.
    void capture_mouse(bool wanted);
    /// Turns text and input methods on, or off if there is no caret.
    void set_text_input(const std::optional<TextCaret>& caret);

    /// The key that a US layout prints with the letter that this one has in the user's layout, for shortcuts.
    /// Other keys, and those of layouts with no Latin letters, stay as they are.
    static Key key_as_labelled(Key key);

    /// Never waits.
    WindowEvents poll();

private:
    struct Destroy {
        void operator()(SDL_Window* window) const;
    };

    Window() = default;

    WindowSize size() const;
    /// Desktop units to a pixel.
    vec2 units_per_pixel() const;

    Subsystem video_;
    std::unique_ptr<SDL_Window, Destroy> window_;
    std::optional<Pads> pads_;
    std::optional<TextCaret> caret_;
    bool captured_ = false;
    /// What the calls above mean as input, for the next `poll`.
    std::vector<InputEvent> pending_;
};

} // namespace keel::platform
