#pragma once

#include "game.hpp"
#include "monster.hpp"

namespace broadside {

/// Plays as a person does: it looks at the game, and changes nothing but the input's actions.
class Autopilot {
public:
    enum class Plan {
        Win,
        Idle,   ///< Leaves the title, and then touches nothing.
        Voyage, ///< Sails in toward the shore ahead and fires, for `voyage_ticks`, and then lets go.
    };
    static constexpr int64_t voyage_ticks = 480;

    Autopilot(App& app, const Game& game, Plan plan) : app_(app), game_(game), plan_(plan) {}

    void update(float dt);

private:
    void fight(const Ship& ship, float dt);
    void sail_in(const Ship& ship, float dt);
    vec2 choose_waypoint(const Ship& ship, const Target& target) const;
    Helm choose_helm(const Course& course, vec2 waypoint) const;
    void aim_at(vec3 point, float dt);
    void take_helm(Helm helm);

    App& app_;
    const Game& game_;
    Plan plan_;
    int ticks_in_menu_ = 0;
    vec2 waypoint_{0};
};

} // namespace broadside
