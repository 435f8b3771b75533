#include "shells.hpp"

#include "puffs.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/ballistics.hpp>

namespace broadside {
namespace {

constexpr float muzzle_speed = 95;
constexpr float gravity = 30; // Thrice the real thing, for high arcs that do not take long.

struct Shell {
    vec3 velocity;
};

} // namespace

vec3 direction_to_hit(vec3 gun, vec3 target) {
    const auto shot = ballistic_aim(gun, target, {.speed = muzzle_speed, .gravity = gravity});
    return shot ? shot->direction : yaw_to_direction(direction_to_yaw(target - gun), 45_deg);
}

void add_shell(Scene& scene, vec3 position, vec3 direction) {
    const Node node = scene.add(sphere(0.55f, 8), {.color = rgb(0x22252b)});
    node.set_local_position(position).teleport().attach(Shell{direction * muzzle_speed});
}

std::vector<vec3> update_shells(Scene& scene, float dt) {
    std::vector<vec3> impacts;
    scene.each<Shell>([&](Node node, Shell& shell) {
        const vec3 fall(0, -gravity * dt, 0);
        node.move((shell.velocity + fall / 2.0f) * dt);
        shell.velocity += fall;

        const vec3 position = node.world_position();
        const float surface = std::max(scene.ground_height(position.x, position.z).value_or(0), 0.0f);
        if (position.y > surface) return;
        impacts.push_back(in_world(on_map(position), surface));
        add_burst(scene, impacts.back(), surface > 0 ? rgb(0xffa63d) : rgb(0xeafaff), 2.2f);
        node.destroy();
    });
    return impacts;
}

} // namespace broadside
