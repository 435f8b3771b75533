#include "render/sky_pass.hpp"

namespace keel {

void draw_sky(const ViewFrame& frame) {
    if (frame.list.environment.background) return;
    gpu::PipelineDescription description = frame.describe_pipeline("sky.vert", "sky.frag");
    description.cull = gpu::Cull::None;
    description.depth_write = false;
    frame.pass.set_pipeline(frame.device.pipeline(description));
    frame.pass.draw({.count = 3});
}

} // namespace keel
