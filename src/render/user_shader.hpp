#pragma once

#include "assets/shader_state.hpp"
#include "gpu/device.hpp"

namespace keel {

struct ViewFrame;

/// Puts the user's function, if there is one, into the description's fragment shader. Call it after every other
/// binding has been added. Throws if the device has no room for its textures.
void add_user_shader(const gpu::DeviceInfo& device, const Shader& shader, gpu::PipelineDescription& description);

/// Sets its values and textures, for the draws that follow.
void bind_user_shader(const ViewFrame& frame, const Shader& shader);

} // namespace keel
