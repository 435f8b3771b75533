#pragma once

#include <keel/math/types.hpp>

#include "gpu/device.hpp"

#include <vector>

namespace keel {

/// A new image of these texels, at least one, which shaders read by index with `texel_at`. Unlike a uniform buffer it
/// can be large on every device, and unlike a storage buffer it does not slow a software driver's draws.
gpu::Image upload_texel_list(gpu::Device& device, std::vector<vec4> texels);

} // namespace keel
