#include <keel/gameplay/steering.hpp>

#include <keel/scene/scene.hpp>

namespace keel {

void Patrol::update(Node self, float dt) const {
    Route* const route = self.try_get<Route>();
    if (!route) return;
    const vec3 position = self.world_position();
    const bool is_over_ground = follows_ground && self.scene().ground_height(position.x, position.z);
    Steering travel = steering;
    travel.on_ground |= is_over_ground;
    patrol(self, *route, travel, dt);
    if (is_over_ground) keep_to_ground(self);
}

} // namespace keel
