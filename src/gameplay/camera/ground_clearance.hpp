#pragma once

#include "gameplay/camera/rig_step.hpp"

namespace keel {

/// `eye`, raised if it must be to keep `clearance` above the terrain under and around it.
vec3 above_ground(const RigStep& step, vec3 eye, std::optional<float> clearance);

/// Eases a camera up until no hill hides its subject, but jumps if it must to stay out of the ground.
class GroundLift {
public:
    /// The metres to raise `eye` by in this step.
    vec3 rise(const RigStep& step, vec3 eye, std::optional<float> clearance, float rate);

private:
    float lift_ = 0;
};

} // namespace keel
