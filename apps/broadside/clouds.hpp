#pragma once

#include "compass.hpp"

namespace broadside {

/// Rings the horizon with the prototype "cloud". They are made in play, so that a level's bounds are its islands'.
struct Clouds : Behaviour {
    int count = 20;
    Color color{};

    void describe(Fields& fields) {
        fields("count", count, {.min = 0, .max = 100});
        fields("color", color);
    }

    void start(Node self) const {
        Random random;
        self.set_tint(color);
        for (int index = 0; index < count; ++index) {
            const Angle bearing = share_of_turn(index, count);
            const vec2 place = direction_of(bearing) * random.range(1200, 2200);
            const Node cloud = self.spawn("cloud").set_local_position(in_world(place, random.range(110, 260)));
            cloud.turn(bearing).set_local_scale(random.range(40, 85)).teleport();
        }
    }

    void update(Node self, float dt) const { self.turn(0.1_deg * dt); }
};

} // namespace broadside
