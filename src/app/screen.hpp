#pragma once

#include <keel/app/app.hpp>
#include <keel/scene/paint_list.hpp>

#include "app/reload_watch.hpp"
#include "platform/window.hpp"

#include <chrono>

namespace keel {

/// Where an App's frames go: a window, or a picture of a fixed size. It creates the GPU device when it first draws.
class Screen {
public:
    /// With no window, frames are `size` pixels and stay offscreen.
    Screen(std::unique_ptr<platform::Window> window, ivec2 size, RendererOptions options);

    /// Null when headless.
    platform::Window* window() const { return window_.get(); }
    /// In pixels. While the window has no area, this is the last size that it had.
    ivec2 size() const { return size_; }
    const FrameReport& report() const { return report_; }
    CullOptions& culling() { return culling_; }

    /// From now on the picture has this size, whatever the window's.
    void fix_size(ivec2 size);

    /// From now on, saved files are reloaded before frames are drawn.
    void watch_files();
    /// Null until then.
    const ReloadWatch* reload_watch() const { return reload_watch_ ? &*reload_watch_ : nullptr; }

    /// Shows the window and creates the device, unless that has been done.
    void open();
    /// The window's events. `size` changes only here, so that a frame's ticks and its drawing agree on it.
    platform::WindowEvents poll();

    /// `panels`, if not null, are those of `inspector`, and are drawn over everything else.
    void draw(const Scene& scene, Camera camera, float blend, Inspector* inspector = nullptr,
              const PaintList* panels = nullptr);
    /// The same for a frame that `build` lists.
    void draw(FunctionRef<void(FrameList&, const CullOptions&)> build, float blend, const PaintList* panels);
    /// The frame that was drawn last.
    Image read_back();

private:
    using Clock = std::chrono::steady_clock;

    void follow_window_size();

    // The renderer holds the window's surface, so it must be destroyed first.
    std::unique_ptr<platform::Window> window_;
    std::optional<Renderer> renderer_;
    std::optional<ReloadWatch> reload_watch_;
    FrameList frame_;
    CullOptions culling_;
    ivec2 size_;
    bool size_is_fixed_ = false;
    RendererOptions options_;
    FrameReport report_;
    Clock::time_point frame_start_;
};

} // namespace keel
