#include "inspector/culling_panel.hpp"

#include <keel/math/damping.hpp>

#include <fmt/core.h>

namespace keel {

void CullingPanel::record(const InspectorFrame& frame, float seconds) {
    constexpr float steady_enough_to_read = 3;
    frame_seconds_ = seconds;
    const CullStats& stats = frame.stats.culling;
    const glm::dvec4 times(stats.poses_ms, stats.tree_ms, stats.culling_ms, stats.listing_ms);
    const double share = mean_times_ == glm::dvec4(0) ? 1 : damping_share(steady_enough_to_read, seconds);
    mean_times_ = glm::mix(mean_times_, times, share);
}

void CullingPanel::unfreeze() {
    frozen_.reset();
    fly_camera_.reset();
}

void CullingPanel::show_figures(Panel& panel, const InspectorFrame& frame) const {
    const CullStats& stats = frame.stats.culling;
    panel.heading("Counts");
    panel.text("Out of view", fmt::format("{}", stats.frustum_culled));
    panel.text("Occluded", fmt::format("{}", stats.occlusion_culled));
    panel.text("Drawn", fmt::format("{}", stats.drawn));
    panel.text("Occluders", fmt::format("{}", stats.occluders));
    if (frame.seconds == 0) return;
    panel.heading("Times");
    int stage = 0;
    for (const char* name : {"Poses", "Tree", "Culling", "Listing"}) {
        panel.text(name, fmt::format("{:.3f} ms", mean_times_[stage++]));
    }
}

void CullingPanel::draw(Panel& panel, const InspectorFrame& frame) {
    constexpr float most_detail_error = 16;
    panel.checkbox("Culling", frame.culling->culling);
    panel.checkbox("Occlusion", frame.culling->occlusion);
    panel.slider("Detail error", frame.culling->detail_error, 0, most_detail_error);

    panel.heading("Show");
    panel.checkbox("Bounds", overlay_.bounds);
    panel.checkbox("Occluders", overlay_.occluders);
    panel.checkbox("Buffer", overlay_.buffer);
    if (bool frozen = frozen_.has_value(); frame.camera && panel.checkbox("Freeze", frozen)) {
        unfreeze();
        if (frozen) {
            frozen_ = frame.camera.view(frame.size);
            fly_camera_.emplace(frame.camera);
        }
    }
    if (fly_camera_) {
        panel.number("Fly speed", fly_camera_->speed, {.step = 0.5f, .min = 0});
        panel.text("Hold the right button to look, and fly with W, A, S, D, Q and E.");
    }
    show_figures(panel, frame);
}

void CullingPanel::build_frame(const Scene& scene, Camera camera, ivec2 size, FrameList& frame, CullOptions options) {
    options.report |= overlay_.occluders || overlay_.buffer;
    if (frozen_) {
        options.culling_view = frozen_;
        build_frame_list(scene, fly_camera_->advance(size, frame_seconds_), frame, options);
    } else {
        build_frame_list(scene, camera, size, frame, options);
    }
    for (FrameView& view : frame.views) {
        if (view.is_main) overlay_.add_to(view.list, options);
    }
}

} // namespace keel
