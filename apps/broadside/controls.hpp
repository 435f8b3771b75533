#pragma once

#include "ship.hpp"

namespace broadside {

/// Names every action, for keyboard, mouse and gamepad. The game reads nothing else but the mouse's position.
void bind_actions(Input& input);

/// The crosshair, which the mouse puts in place and the "aim" action pushes about.
class Gunsight {
public:
    /// Half pictures a second, with "aim" at full stretch.
    static constexpr float speed = 1.5f;

    /// Reads this tick's actions. The gun is laid on a monster near the crosshair, or else on what is under it.
    Orders read_orders(App& app, float dt);
    /// Ignores the trigger until it is let go or pulled anew, since it may be what has just chosen from a menu.
    void hold_fire() { holds_fire_ = true; }

    /// From -1 to 1 across the picture, with +Y down.
    vec2 position() const { return position_; }
    vec2 pixel(ivec2 picture) const { return (position_ + 1.0f) * vec2(picture) / 2.0f; }
    /// The monster that the gun is leading, or no node.
    Node quarry() const { return quarry_; }

private:
    vec2 position_{0, -0.3f};
    Node quarry_;
    bool holds_fire_ = false;
};

/// Follows the ship and looks toward the crosshair's side, or locks on to a boss.
class Lookout {
public:
    void update(App& app, const Gunsight& sight);

private:
    float reach_ = 1; ///< Times its usual distance.
    bool locks_on_ = true;
};

/// Circles the ship, behind a menu.
void admire_ship(App& app);

} // namespace broadside
