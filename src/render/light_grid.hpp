#pragma once

#include <keel/visibility/draw_list.hpp>

#include "gpu/device.hpp"
#include "light_shared.h"

namespace keel {

/// A view's point and spot lights on the GPU, with the grid by which shaders find those near a point.
class LightBuffers {
public:
    /// Good for this frame. Past `shader::max_local_lights`, it keeps those that look largest.
    LightBuffers(gpu::Device& device, const DrawList& list);

    void bind(gpu::Pass& pass) const;

private:
    gpu::Slice lights_;
    gpu::Slice grid_;
};

} // namespace keel
