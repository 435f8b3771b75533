#pragma once

#include "content/samples.hpp"

#include <keel/gameplay/camera.hpp>
#include <keel/inspector/inspector.hpp>
#include <keel/render/renderer.hpp>

namespace sweep::content {

/// A field under the sun, with a camera that circles over it, to be filled with `count` of one thing.
class Stage {
public:
    Stage(std::shared_ptr<Renderer> renderer, const Workload& work);

    /// Runs a tick as App does, then culls and submits a frame. The GPU's own work comes after.
    void show_frame();
    void wait_for_gpu() { renderer_->wait(); }
    /// Whether the last frame drew anything in the pass of that name.
    bool drew(std::string_view pass) const;

    vec3 spot(float height = 0.5f) { return field_point(random, height); }
    vec2 pixel() { return random.point_in(Rect{vec2(0), vec2(frame_size)}); }
    Color any_color() { return rgb(random.bits() & 0xffffff); }
    void repeat(const std::function<void()>& action) const;

    const size_t count;
    Random random;
    Scene scene;
    Camera camera{scene.add("camera")};
    std::function<void()> update = [] {};
    std::optional<Inspector> inspector;

private:
    std::shared_ptr<Renderer> renderer_;
    FrameList frame_;
    FrameStats stats_;
    Angle turn_;
};

} // namespace sweep::content
