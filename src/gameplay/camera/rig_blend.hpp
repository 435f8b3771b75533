#pragma once

#include "gameplay/camera/rig_step.hpp"

namespace keel {

/// Carries a camera from one moving shot to another. It swings round what they look at, rather than through it.
class RigBlend {
public:
    explicit RigBlend(float seconds) : seconds_(seconds) {}

    CameraShot advance(const CameraShot& from, const CameraShot& to, float dt);
    bool is_over() const { return elapsed_ >= seconds_; }

private:
    float seconds_;
    float elapsed_ = 0;
    YawPitchRoll turn_; ///< From one shot to the other. Kept, so that the way round cannot flip part of the way there.
};

} // namespace keel
