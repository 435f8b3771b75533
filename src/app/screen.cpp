#include "app/screen.hpp"

#include <keel/inspector/inspector.hpp>

namespace keel {

Screen::Screen(std::unique_ptr<platform::Window> window, ivec2 size, RendererOptions options)
    : window_(std::move(window)), size_(size), options_(std::move(options)) {
    if (window_) follow_window_size();
}

void Screen::follow_window_size() {
    const ivec2 size = window_->drawable_size();
    if (!size_is_fixed_ && size.x > 0 && size.y > 0) size_ = size;
}

void Screen::fix_size(ivec2 size) {
    size_ = size;
    size_is_fixed_ = true;
}

void Screen::watch_files() {
    using namespace std::chrono_literals;
    reload_watch_.emplace(window_ ? 200ms : 0ms);
}

void Screen::open() {
    if (renderer_) return;
    RendererOptions options = options_;
    if (window_) {
        window_->show();
        options.surface = window_->surface();
    }
    report_.device = renderer_.emplace(options).device_name();
    frame_start_ = Clock::now();
}

platform::WindowEvents Screen::poll() {
    platform::WindowEvents events = window_->poll();
    follow_window_size();
    return events;
}

void Screen::draw(const Scene& scene, Camera camera, float blend, Inspector* inspector, const PaintList* panels) {
    const auto build = [&](FrameList& frame, const CullOptions& options) {
        if (inspector != nullptr) {
            inspector->build_frame(scene, camera, size_, frame, options);
        } else {
            build_frame_list(scene, camera, size_, frame, options);
        }
    };
    open();
    renderer_->time_passes(window_ && panels != nullptr);
    draw(build, blend, panels);
}

void Screen::draw(FunctionRef<void(FrameList&, const CullOptions&)> build, float blend, const PaintList* panels) {
    open();
    if (reload_watch_) reload_watch_->poll(*renderer_);
    if (!window_) frame_start_ = Clock::now();
    culling_.blend = blend;
    build(frame_, culling_);
    frame_.panels = panels;
    static_cast<FrameStats&>(report_) = renderer_->draw(frame_);
    // A window's frames overlap, so the time between them is their cost. A lone frame has to be waited for.
    if (!window_) renderer_->wait();

    const Clock::time_point now = Clock::now();
    report_.seconds = std::chrono::duration<double>(now - frame_start_).count();
    frame_start_ = now;
    ++report_.frames_drawn;
}

Image Screen::read_back() {
    return renderer_->screenshot();
}

} // namespace keel
