#pragma once

#include <keel/inspector/inspector.hpp>

#include "inspector/culling_overlay.hpp"
#include "inspector/fly_camera.hpp"

namespace keel {

/// Culling's settings, counts and times, and the views of it.
class CullingPanel {
public:
    /// `frame.culling` must be set.
    void draw(Panel& panel, const InspectorFrame& frame);
    /// Whether the event flies the camera of a frozen view.
    bool take(const InputEvent& event) { return fly_camera_ && fly_camera_->take(event); }
    /// Once a frame.
    void record(const InspectorFrame& frame, float seconds);
    /// See `Inspector::build_frame`.
    void build_frame(const Scene& scene, Camera camera, ivec2 size, FrameList& frame, CullOptions options);
    void unfreeze();

private:
    void show_figures(Panel& panel, const InspectorFrame& frame) const;

    CullingOverlay overlay_;
    std::optional<View> frozen_;
    std::optional<FlyCamera> fly_camera_;
    float frame_seconds_ = 0;
    glm::dvec4 mean_times_{0};
};

} // namespace keel
