#pragma once

#include <keel/gameplay/camera.hpp>

namespace broadside {

/// Trails the ship from off its quarter, where the sails do not hide the way ahead, and climbs over any hill behind it.
class ChaseCamera {
public:
    ChaseCamera(keel::Camera camera, keel::Node ship);

    /// Positive `wheel_notches` zoom in.
    void zoom(float wheel_notches);

private:
    keel::Camera camera_;
    keel::Node ship_;
    float reach_ = 1; ///< Times its usual distance.
};

} // namespace broadside
