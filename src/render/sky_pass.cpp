#include "render/sky_pass.hpp"

namespace keel {

void draw_sky(const ViewFrame& frame) {
    if (frame.list.environment.background) return;
    gpu::PipelineDescription description = frame.describe_pipeline("sky.vert", "sky.frag");
    description.constants.push_back(frame.list.environment.stars > 0 ? 1 : 0);
    description.cull = gpu::Cull::None;
    description.depth_write = false;
    frame.pass.set_pipeline(frame.device.pipeline(description));
    frame.pass.draw({.count = 3});
    frame.count_draw(0); // Its triangle is none of the scene's.
}

} // namespace keel
