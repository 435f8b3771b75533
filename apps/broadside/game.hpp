#pragma once

#include "chart.hpp"
#include "chase_camera.hpp"
#include "magic_circle.hpp"
#include "ship.hpp"

#include <keel/input/input.hpp>

#include <cstdint>

namespace broadside {

/// The whole of Broadside. It needs no window: each tick is given the input and the ray under the mouse.
class Game {
public:
    /// Fills the camera's scene. `heights` come from `generate_islands` or `flood`.
    Game(Camera camera, Grid heights, const Model& ship_model, uint32_t seed);

    void update(const Input& input, const Ray& mouse_ray, float dt);

    const Chart& chart() const { return chart_; }
    const Berth& berth() const { return berth_; }
    const Ship& ship() const { return ship_; }
    const MagicCircle& circle() const { return circle_; }

private:
    Scene& scene_;
    Chart chart_;
    Berth berth_;
    Ship ship_;
    MagicCircle circle_;
    ChaseCamera camera_;
};

} // namespace broadside
