#pragma once

#include "chart.hpp"

#include <keel/assets/model.hpp>
#include <keel/scene/scene.hpp>

namespace broadside {

/// What the player asks of the ship, each within -1..1.
struct Helm {
    float throttle = 0;
    float rudder = 0; ///< Positive turns left.
};

/// The nodes "ship/hull/turret/gun". The top one stays level for the camera to follow, while the hull rolls under it.
class Ship {
public:
    static constexpr float top_speed = 22;

    Ship(Scene& scene, const Model& model, const Berth& berth);

    void sail(Helm helm, const Chart& chart, float dt);
    /// Swings the turret and raises the gun, as fast as they can move, to land a shell on `target`.
    void aim(vec3 target, float dt);
    /// Does nothing while the gun is reloading.
    void fire();

    Node node() const { return node_; }
    Node turret() const { return turret_; }
    Node gun() const { return gun_; }
    vec2 place() const { return on_map(node_.world_position()); }
    Angle heading() const { return heading_; }
    /// Metres a second; negative astern.
    float speed() const { return speed_; }

private:
    void ride_the_swell();
    void leave_wake(float distance);

    Node node_;
    Node hull_;
    Node turret_;
    Node gun_;
    Angle heading_;
    Angle turn_rate_;
    float speed_ = 0;
    float seconds_afloat_ = 0;
    float loaded_at_ = 0;
    float metres_since_foam_ = 0;
    Random random_{1};
};

} // namespace broadside
