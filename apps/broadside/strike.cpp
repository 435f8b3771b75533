#include "strike.hpp"

#include "effects.hpp"
#include "ship.hpp"

namespace broadside {

void Strike::describe(Fields& fields) {
    fields("seconds", seconds, {.min = 0.1f});
    fields("radius", radius, {.min = 0});
    fields("damage", damage, {.min = 0});
    fields.choice("path", path, {"thrown", "from_below"});
    fields("arc", arc);
}

void Strike::update(Node self, float dt) {
    constexpr float rearing_seconds = 0.9f;
    const bool had_landed = age > seconds;
    age += dt;
    const float share = age < seconds ? age / seconds : 1;
    const vec3 spot = self.world_position();
    const float shown_radius = had_landed ? 0 : radius;
    if (auto* mark = self.try_get<Decal>()) mark->half_size = shown_radius;
    if (const auto fuse = self.find("fuse")) fuse->get<Decal>().half_size = shown_radius * share;

    if (const auto missile = self.find("missile")) {
        if (path == Path::Thrown) {
            missile->set_world_position(glm::mix(thrown_from, spot, share) + vec3(0, 4 * arc * share * (1 - share), 0));
            missile->rotate({1, 0, 0}, 300_deg * dt);
        } else {
            const float reared =
                std::sqrt(std::max(sin(180_deg * std::max(age - seconds, 0.0f) / rearing_seconds), 0.0f));
            missile->set_local_position({0, arc * reared - 2, 0}).turn(200_deg * dt);
        }
        if (!missile->is_visible()) missile->set_visible(true).teleport();
    }

    if (age > seconds && !had_landed) {
        const Node ship = world_of(self).ship;
        if (ship.get<Ship>().course.distance_to(on_map(spot)) < radius) ship.get<Ship>().hurt(ship, damage);
        splash(self.scene(), spot, radius);
        sound_from(self, &Sounds::splash, 0.7f);
    }
    if (age > seconds + (path == Path::Thrown ? 0 : rearing_seconds)) self.destroy();
}

void Strike::draw(Node self, float /*blend*/) const {
    if (age > seconds) return;
    Painter& painter = self.scene().draw();
    const auto scope = painter.push();
    painter.translate(self.world_position()).rotate(-90_deg, {1, 0, 0});
    painter.circle({0, 0}, 0.95f * radius, {.color = rgb(0xff2a1a, 0.7f), .outline = 2, .on_top = true});
}

} // namespace broadside
