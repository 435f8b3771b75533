#pragma once

#include "world.hpp"

namespace broadside {

inline constexpr float muzzle_speed = 92;
inline constexpr float shell_gravity = 38; // Four times the real thing, for high arcs that do not take long.
inline constexpr float shell_range = muzzle_speed * muzzle_speed / shell_gravity;
inline constexpr float blast_radius = 11;

/// Where a shell is, and how it moves.
struct Flight {
    vec3 position{0};
    vec3 velocity{0};

    Flight after(float seconds) const {
        const vec3 fall(0, -shell_gravity * seconds, 0);
        return {position + (velocity + fall / 2.0f) * seconds, velocity + fall};
    }
};

/// Points along a shell's way. The last is where it will burst: on land, on the sea, or on a monster that holds its
/// course.
std::vector<vec3> foresee(const Scene& scene, Flight flight);

/// A shell in the air. It hurts the monsters near where it bursts, and leaves a crater in land.
struct Shell : Behaviour {
    float damage = 20;
    Flight flight{};

    void describe(Fields& fields) { fields("damage", damage, {.min = 0}); }
    void update(Node self, float dt);
};

} // namespace broadside
