#pragma once

#include "chart.hpp"

#include <keel/gameplay/camera.hpp>

namespace broadside {

/// Trails the ship from off its quarter, where the sails do not hide the way ahead, and climbs over any hill behind it.
class ChaseCamera {
public:
    ChaseCamera(Camera camera, Node ship);

    /// Positive `wheel_notches` zoom in.
    void update(float wheel_notches, const Chart& chart, float dt);

private:
    void follow() const;

    Camera camera_;
    Node ship_;
    float wanted_zoom_ = 1;
    float zoom_ = 1;
    float lift_ = 0; ///< Metres above its usual height.
};

} // namespace broadside
