#include "inspector/frame_panel.hpp"

#include <keel/math/damping.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

namespace keel {

void FramePanel::record(double seconds) {
    constexpr float steady_enough_to_read = 3;
    const float share = mean_seconds_ > 0 ? damping_share(steady_enough_to_read, static_cast<float>(seconds)) : 1;
    mean_seconds_ += (seconds - mean_seconds_) * share;
}

void FramePanel::draw(Panel& panel, const Scene& scene, const InspectorFrame& frame) const {
    panel.text("Nodes", fmt::format("{}", scene.node_count()));
    if (mean_seconds_ > 0) {
        panel.text("Time", fmt::format("{:.1f} ms, {:.0f} a second", mean_seconds_ * 1000, 1 / mean_seconds_));
    }
    if (frame.device.empty()) return;
    const CullStats& culling = frame.stats.culling;
    panel.text("Objects", fmt::format("{} drawn of {}", culling.drawn, culling.objects));
    panel.text("Draw calls", fmt::format("{}", frame.stats.draw_calls));
    panel.text("Triangles", fmt::format("{}", frame.stats.triangles));
    // What drivers add in brackets would take a second line.
    panel.text("Device", frame.device.substr(0, frame.device.find(" (")));
}

} // namespace keel
