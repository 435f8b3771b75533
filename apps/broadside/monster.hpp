#pragma once

#include "world.hpp"

namespace broadside {

/// How a monster fights.
struct Attack {
    std::string strike{}; ///< The prototype that it spawns, which has a `Strike`.
    int count = 1;        ///< The first is aimed at where the ship is going, and the rest round that.
    float range = 80;
    float rest_seconds = 2;

    void describe(Fields& fields);
};

/// Patrols the node's `Route`, if it has one. Once it sees the ship it gives chase, faces it and attacks.
/// The node is a model with the clips "idle", "walk", "attack" and "die".
struct Monster : Behaviour {
    enum class Habitat { Land, Sea, Air };
    enum class Mood { Patrolling, Chasing, Attacking, Dying };

    Habitat habitat = Habitat::Sea;
    float full_health = 60;
    float speed = 12;
    float height = 7; ///< From its node up to its heart, from which it sees and at which the gun aims.
    float radius = 7; ///< Round its heart, of what a shell hits.
    float sight_range = 150;
    Angle sight_width = 120_deg;
    Color tint{};
    Attack attack{};
    std::string loot{}; ///< A prototype that it leaves behind.

    Mood mood = Mood::Patrolling;
    float damage = 0;
    float flinch = 0;   ///< 1 when it is hit, fading to 0.
    float interest = 0; ///< Seconds for which it will go on hunting a ship that it cannot see.
    float resting = 0;  ///< Seconds until it can attack.
    bool has_struck = false;
    vec3 last_seen{0};
    vec3 velocity{0};

    void describe(Fields& fields);
    void update(Node self, float dt);

    float health() const { return 1 - damage / full_health; }
    vec3 heart(Node self) const { return self.world_position() + vec3(0, height, 0); }
    /// Whether the point is in its view cone, with no land in between.
    bool sees(Node self, vec3 point) const;
    /// Tells it where the ship is.
    void alert(Node self);
    /// This alerts its neighbours too.
    void hurt(Node self, float amount);

private:
    void hunt(Node self, bool sees_ship, float dt);
    void strike(Node self);
    void keep_to_habitat(Node self, vec3 from, float dt) const;
    void die(Node self, float dt) const;
};

/// A living monster, as a gunner sees it.
struct Target {
    Node node;
    Sphere body;
    vec3 velocity;
};

std::vector<Target> targets_in(const Scene& scene);
std::optional<Target> nearest_target(const std::vector<Target>& targets, vec2 place);

/// Beside a `Monster`: it has a name and a health bar, the camera locks on to it, and it fights in phases.
struct Boss : Behaviour {
    struct Phase {
        float below_health = 0.5f;
        Attack attack{};
        std::vector<std::string> summons{}; ///< Prototypes.

        void describe(Fields& fields);
    };

    Phrase title{};
    std::vector<Phase> phases{};
    size_t phases_begun = 0;

    void describe(Fields& fields);
    void update(Node self, float dt);
};

/// The boss that is in the fight, or no node.
Node roused_boss(const Scene& scene);

} // namespace broadside
