#include "render/pass_meter.hpp"

#include "core/stopwatch.hpp"

#include <algorithm>

namespace keel {

void PassMeter::set_gpu_timing(bool on) {
    times_gpu_ = on;
    if (!on) frames_.clear();
}

void PassMeter::begin_frame() {
    // Two may be in flight, so the third is finished.
    constexpr size_t frames_kept = 3;
    if (!times_gpu_) return;
    frames_.emplace_front();
    if (frames_.size() > frames_kept) frames_.pop_back();
}

void PassMeter::measure(FrameStats& stats, std::string_view name, FunctionRef<void()> record) {
    const size_t calls_before = stats.draw_calls;
    const size_t triangles_before = stats.triangles;
    const gpu::Timestamp start = times_gpu_ ? device_.timestamp() : nullptr;
    Stopwatch watch;
    record();
    const double cpu_ms = watch.lap_ms();
    if (times_gpu_) frames_.front().push_back({std::string(name), start, device_.timestamp()});

    const auto found = std::ranges::find(stats.passes, name, &PassStats::name);
    PassStats& pass = found != stats.passes.end() ? *found : stats.passes.emplace_back(PassStats{std::string(name)});
    pass.draw_calls += stats.draw_calls - calls_before;
    pass.triangles += stats.triangles - triangles_before;
    pass.cpu_ms += cpu_ms;
}

void PassMeter::end_frame(FrameStats& stats) {
    std::erase_if(stats.passes, [](const PassStats& pass) { return pass.draw_calls == 0; });
    fill_gpu_times(stats);
}

void PassMeter::fill_gpu_times(FrameStats& stats) const {
    const auto is_known = [](const Span& span) { return span.start->has_value() && span.end->has_value(); };
    const auto finished =
        std::ranges::find_if(frames_, [&](const auto& spans) { return std::ranges::all_of(spans, is_known); });
    if (finished == frames_.end()) return;
    for (PassStats& pass : stats.passes) {
        pass.gpu_ms.reset();
        for (const Span& span : *finished) {
            if (span.name == pass.name)
                pass.gpu_ms = pass.gpu_ms.value_or(0) + std::max(**span.end - **span.start, 0.0);
        }
    }
}

} // namespace keel
