#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/render/renderer.hpp>

#include "gpu/device.hpp"

#include <deque>

namespace keel {

/// Finds what each pass of a frame costs.
class PassMeter {
public:
    explicit PassMeter(gpu::Device& device) : device_(device) {}

    void set_gpu_timing(bool on);
    void begin_frame();
    /// Runs `record`, inside or around a `Device::draw`, and adds its time and its draws to the pass of that name.
    /// Calls do not nest.
    void measure(FrameStats& stats, std::string_view name, FunctionRef<void()> record);
    /// Leaves out the passes that drew nothing, and gives the others their GPU times so far.
    void end_frame(FrameStats& stats);
    /// Gives the passes the times that they took in the newest frame that the GPU has finished.
    void fill_gpu_times(FrameStats& stats) const;

private:
    struct Span {
        std::string name;
        gpu::Timestamp start;
        gpu::Timestamp end;
    };

    gpu::Device& device_;
    bool times_gpu_ = false;
    /// The last few, newest first.
    std::deque<std::vector<Span>> frames_;
};

} // namespace keel
