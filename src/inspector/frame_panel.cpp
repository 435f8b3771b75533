#include "inspector/frame_panel.hpp"

#include <keel/math/damping.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace keel {

void FramePanel::record(const InspectorFrame& frame) {
    const double seconds = frame.seconds;
    constexpr float steady_enough_to_read = 3;
    const float share = mean_seconds_ > 0 ? damping_share(steady_enough_to_read, static_cast<float>(seconds)) : 1;
    mean_seconds_ += (seconds - mean_seconds_) * share;
    if (seconds <= 0) return;

    for (const PassStats& pass : frame.stats.passes) {
        if (std::ranges::find(mean_passes_, pass.name, &PassStats::name) == mean_passes_.end())
            mean_passes_.push_back(pass);
    }
    for (PassStats& mean : mean_passes_) {
        const auto found = std::ranges::find(frame.stats.passes, mean.name, &PassStats::name);
        const PassStats latest = found != frame.stats.passes.end() ? *found : PassStats{};
        mean.cpu_ms = std::lerp(mean.cpu_ms, latest.cpu_ms, share);
        if (mean.gpu_ms || latest.gpu_ms)
            mean.gpu_ms = std::lerp(mean.gpu_ms.value_or(0), latest.gpu_ms.value_or(0), share);
    }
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
    constexpr double mebibyte = 1 << 20;
    panel.text("GPU memory", fmt::format("{:.1f} MiB", static_cast<double>(frame.stats.gpu_bytes) / mebibyte));
    // What drivers add in brackets would take a second line.
    panel.text("Device", frame.device.substr(0, frame.device.find(" (")));
    if (!mean_passes_.empty()) panel.heading("Passes, in ms");
    for (const PassStats& pass : mean_passes_) {
        const std::string on_gpu = pass.gpu_ms ? fmt::format(", GPU {:.2f}", *pass.gpu_ms) : "";
        panel.text(pass.name, fmt::format("CPU {:.2f}{}", pass.cpu_ms, on_gpu));
    }
}

} // namespace keel
