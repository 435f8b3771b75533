#pragma once

#include "world.hpp"

namespace broadside {

/// Each within -1..1.
struct Helm {
    float throttle = 0;
    float rudder = 0; ///< Positive turns left.
};

/// How a ship moves, apart from its nodes, so that the autopilot can try a helm before it takes it.
struct Course {
    float top_speed = 24;
    Angle fastest_turn = 55_deg;
    vec2 place{0};
    Angle heading{};
    float speed = 0; ///< Negative astern.
    Angle turn_rate{};

    void steer(Helm helm, const Chart& chart, float dt);
    vec2 velocity() const { return direction_of(heading) * speed; }
    /// Metres from the hull's side.
    float distance_to(vec2 other) const;
};

/// What the player asks of the ship in this tick.
struct Orders {
    Helm helm{};
    vec3 aim{0};
    vec3 aim_velocity{0}; ///< Of what is aimed at, for the gun to lead it.
    bool fire = false;
    bool salvo = false;
};

/// The player's ship. Under its node, which stays level for the camera, are "hull/turret/gun" and "magic circle".
struct Ship : Behaviour {
    float full_hull = 100;
    float reload_seconds = 1.1f;
    int salvo_shells = 5;
    float salvo_seconds = 12;
    Course course{};

    Orders orders{};
    float damage = 0;
    float least_health = 1;
    float reloading = 0;       ///< Seconds left.
    float salvo_reloading = 0; ///< Likewise.
    int salvo_left = 0;
    float flinch = 0;            ///< 1 when it is hit, fading to 0.
    std::vector<vec3> gunline{}; ///< The way that a shell fired now would go.
    float seconds_afloat = 0;
    Node hull{};
    Node gun{};
    Node circle{};

    void describe(Fields& fields);
    void start(Node self);
    void update(Node self, float dt);

    /// From 1 down to 0, at which it sinks.
    float health() const { return 1 - damage / full_hull; }
    void hurt(Node self, float amount);

private:
    void ride_the_swell(float dt) const;
    void lay_gun(float dt);
    void work_gun(float dt);
};

/// Gives the ship's node another model, and stands the turret on its deck.
void refit(Node ship, const Model& model);

/// A barrel of planks, which drifts to a ship that needs it.
struct Salvage : Behaviour {
    float repair = 25;

    void describe(Fields& fields) { fields("repair", repair, {.min = 0}); }
    void update(Node self, float dt) const;
};

} // namespace broadside
