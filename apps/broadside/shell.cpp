#include "shell.hpp"

#include "effects.hpp"
#include "monster.hpp"

namespace broadside {
namespace {

// The first thing in the way of one step of a flight, which will be taken in `delay` seconds.
std::optional<vec3> first_impact(const Scene& scene, const std::vector<Target>& targets, vec3 from, vec3 to,
                                 float delay) {
    if (from.y <= 0 || from == to) return from;
    const Ray ray{from, glm::normalize(to - from)};
    std::optional<vec3> impact = surface_along(scene, ray, glm::distance(from, to));
    for (const Target& target : targets) {
        const auto hit = raycast(ray, Sphere{target.body.center + target.velocity * delay, target.body.radius});
        if (hit && hit->distance <= glm::distance(from, impact.value_or(to))) impact = hit->point;
    }
    return impact;
}

} // namespace

std::vector<vec3> foresee(const Scene& scene, Flight flight) {
    constexpr float step = 1.0f / 20;
    const std::vector<Target> targets = targets_in(scene);
    std::vector<vec3> way;
    for (float delay = 0;; delay += step) {
        const Flight next = flight.after(step);
        const std::optional<vec3> impact = first_impact(scene, targets, flight.position, next.position, delay);
        way.push_back(impact.value_or(next.position));
        if (impact) return way;
        flight = next;
    }
}

void Shell::update(Node self, float dt) {
    Scene& scene = self.scene();
    const std::vector<Target> targets = targets_in(scene);
    const Flight next = flight.after(dt);
    const std::optional<vec3> impact = first_impact(scene, targets, flight.position, next.position, 0);
    flight = next;
    self.set_world_position(impact.value_or(flight.position));
    if (!impact) return;

    bool has_hit = false;
    for (const Target& target : targets) {
        const float miss = std::max(glm::distance(*impact, target.body.center) - target.body.radius, 0.0f);
        if (miss >= blast_radius) continue;
        target.node.get<Monster>().hurt(target.node, damage * (1 - 0.6f * miss / blast_radius));
        has_hit = true;
    }

    const float surface = surface_height(scene, on_map(*impact));
    const bool is_on_surface = impact->y < surface + 0.5f;
    if (is_on_surface && surface > 0) dig_crater(scene, *impact);
    if (is_on_surface && surface == 0) splash(scene, *impact, blast_radius);
    if (has_hit || surface > 0) explode(scene, *impact, blast_radius);
    sound_from(self, has_hit || surface > 0 ? &Sounds::blast : &Sounds::splash);
    self.destroy();
}

} // namespace broadside
