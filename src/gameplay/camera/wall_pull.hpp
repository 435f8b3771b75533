#pragma once

#include "gameplay/camera/rig_step.hpp"

#include <span>

namespace keel {

/// Brings a camera in front of whatever hides its shot's pivot: at once, and back out gently.
class WallPull {
public:
    /// Where the camera may be in this step. The subtrees of `ignored` are no walls, and any of them may be no node.
    vec3 eye_for(const CameraShot& shot, const WallOptions& options, std::span<const Node> ignored,
                 const RigStep& step);

private:
    /// From the pivot, while that is less than the rig wants.
    std::optional<float> held_distance_;
};

} // namespace keel
