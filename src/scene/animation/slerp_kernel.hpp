#pragma once

#include "assets/clip_data.hpp"
#include "scene/animation/sampling.hpp"

namespace keel {

/// Samples the clip's spherical channels at `places`, which are by timeline, into `pose[rows[channel]]`.
void sample_spherical(const ClipData& clip, const KeyPlace* places, const uint32_t* rows, vec4* pose);

/// Turns each unit quaternion a share of the short way to the one beside it in `others`.
void slerp_toward(std::span<vec4> rotations, const vec4* others, float share);

} // namespace keel
