#include "monster.hpp"

#include "effects.hpp"
#include "ship.hpp"
#include "strike.hpp"

namespace broadside {
namespace {

constexpr Angle monster_turn_speed = 150_deg;
constexpr ClipOptions looping{.fade = 0.3f};
constexpr ClipOptions one_shot{.loop = false, .fade = 0.15f};

} // namespace

void Attack::describe(Fields& fields) {
    fields("strike", strike);
    fields("count", count, {.min = 1, .max = 20});
    fields("range", range, {.min = 0});
    fields("rest_seconds", rest_seconds, {.min = 0});
}

void Monster::describe(Fields& fields) {
    fields.choice("habitat", habitat, {"land", "sea", "air"});
    fields("health", full_health, {.min = 1});
    fields("speed", speed, {.min = 0});
    fields("height", height);
    fields("radius", radius, {.min = 0});
    fields("sight_range", sight_range, {.min = 0});
    fields("sight_width", sight_width, {.min = 0, .max = 360});
    fields("tint", tint);
    fields("attack", attack);
    fields("loot", loot);
}

void Monster::update(Node self, float dt) {
    flinch = std::max(flinch - 4 * dt, 0.0f);
    self.set_tint(mix(tint, {4.5f, 3, 3}, flinch));
    if (mood == Mood::Dying) {
        die(self, dt);
        return;
    }

    const World& world = world_of(self);
    const bool sees_ship = world.is_at_war && sees(self, world.ship.to_world({0, 6, 0}));
    interest -= dt;
    resting -= dt;
    if (sees_ship) alert(self);
    if (mood == Mood::Chasing && interest <= 0) mood = Mood::Patrolling;

    const vec3 from = self.world_position();
    if (mood == Mood::Attacking) {
        turn_toward_yaw(self, last_seen, monster_turn_speed * dt);
        strike(self);
    } else if (mood == Mood::Chasing) {
        hunt(self, sees_ship, dt);
    } else if (auto* route = self.try_get<Route>()) {
        patrol(self, *route, {.speed = speed / 2, .turn_speed = monster_turn_speed, .on_ground = true}, dt);
    }
    keep_to_habitat(self, from, dt);
    velocity = in_world(on_map(self.world_position() - from)) / dt;
    if (mood != Mood::Attacking) self.play(glm::length(velocity) > 1 ? "walk" : "idle", looping);
}

bool Monster::sees(Node self, vec3 point) const {
    // The cone is level, so that a flier sees what is under it. One that is hunting looks harder.
    const float range = mood == Mood::Patrolling ? sight_range : 1.5f * sight_range;
    const ViewCone cone{in_world(place_of(self), point.y), self.forward(), sight_width, range};
    return contains(cone, point) && self.scene().ground_line_of_sight(heart(self), point);
}

void Monster::alert(Node self) {
    constexpr float memory_seconds = 7;
    interest = memory_seconds;
    last_seen = world_of(self).ship.world_position();
    if (mood != Mood::Patrolling) return;
    mood = Mood::Chasing;
    World& world = world_of(self);
    resting = world.random.range(0.4f, 1.4f);
    // One roars for a whole pack.
    if (std::exchange(world.last_roar, world.seconds) != world.seconds) sound_from(self, &Sounds::roar, 0.7f);
}

void Monster::hunt(Node self, bool sees_ship, float dt) {
    const float stand_off = sees_ship ? 0.7f * attack.range : radius + 12;
    chase(self, last_seen, {.speed = speed, .turn_speed = 0_deg, .stop_distance = stand_off, .on_ground = true}, dt);
    const bool faces_ship = turn_toward_yaw(self, last_seen, monster_turn_speed * dt);
    const bool is_in_range = glm::distance(place_of(self), on_map(last_seen)) < attack.range;
    if (!sees_ship || !faces_ship || !is_in_range || resting > 0 || attack.strike.empty()) return;
    mood = Mood::Attacking;
    has_struck = false;
    self.play("attack", one_shot);
}

void Monster::strike(Node self) {
    constexpr float blow_falls_at = 0.65f; // Of the clip.
    const Animator& animator = self.get<Animator>();
    if (!has_struck && animator.time() >= blow_falls_at * animator.playing()->duration()) {
        has_struck = true;
        World& world = world_of(self);
        const Course& course = world.ship.get<Ship>().course;
        const Angle pattern = world.random.angle();
        for (int index = 0; index < attack.count; ++index) {
            const Node node = self.scene().spawn(attack.strike);
            auto& blow = node.get<Strike>();
            vec2 spot = course.place + course.velocity() * blow.seconds;
            if (index > 0) spot += direction_of(pattern + share_of_turn(index, attack.count - 1)) * blow.radius * 2.6f;
            blow.seconds += 0.12f * static_cast<float>(index);
            blow.thrown_from = heart(self) + (self.forward() + self.up() / 2.0f) * radius;
            node.set_world_position(in_world(spot, surface_height(self.scene(), spot))).teleport();
        }
        sound_from(self, &Sounds::whoosh);
    }
    if (!animator.finished()) return;
    mood = Mood::Chasing;
    resting = attack.rest_seconds;
}

void Monster::keep_to_habitat(Node self, vec3 from, float dt) const {
    const Scene& scene = self.scene();
    vec2 place = place_of(self);
    // Neighbours make room for each other and for the ship.
    const auto keep_off = [&](vec2 other, float room) {
        if (glm::distance(place, other) < room) place += normalized(place - other) * speed * dt;
    };
    scene.each<Monster>([&](Node node, const Monster& other) {
        if (node != self && other.habitat == habitat) keep_off(place_of(node), radius + other.radius + 4);
    });
    keep_off(place_of(world_of(self).ship), radius + 10);

    if (habitat == Habitat::Sea) {
        self.set_world_position(in_world(world_of(self).chart->slide(on_map(from), place - on_map(from), radius / 2)));
    } else if (habitat == Habitat::Air) {
        constexpr float altitude = 22;
        self.set_world_position(in_world(place, damp(from.y, surface_height(scene, place) + altitude, 3, dt)));
    } else {
        constexpr float wading_depth = -1.5f;
        const auto ground = [&](vec2 at) { return scene.ground_height(at.x, at.y).value_or(2 * wading_depth); };
        if (ground(place) < std::min(wading_depth, ground(on_map(from)))) place = on_map(from);
        self.set_world_position(in_world(place, std::max(ground(place), 2 * wading_depth)));
    }
}

void Monster::hurt(Node self, float amount) {
    constexpr float earshot = 90;
    if (mood == Mood::Dying) return;
    damage += amount;
    flinch = 1;
    self.scene().each<Monster>([&](Node node, Monster& neighbour) {
        if (glm::distance(place_of(node), place_of(self)) < earshot) neighbour.alert(node);
    });
    if (health() > 0) return;
    mood = Mood::Dying;
    ++world_of(self).monsters_slain;
    self.play("die", one_shot);
    sparkle(self.scene(), heart(self), {3, 2.2f, 0.4f});
    sound_from(self, &Sounds::wail);
}

void Monster::die(Node self, float dt) const {
    const float surface = surface_height(self.scene(), place_of(self));
    const float fallen = self.world_position().y - 14 * dt;
    if (fallen > surface) self.set_world_position(in_world(place_of(self), fallen));
    if (!self.get<Animator>().finished()) return;
    if (surface == 0) {
        splash(self.scene(), in_world(place_of(self)), radius);
        if (!loot.empty()) self.scene().spawn(loot).set_world_position(in_world(place_of(self))).teleport();
    }
    self.destroy();
}

std::vector<Target> targets_in(const Scene& scene) {
    std::vector<Target> targets;
    scene.each<Monster>([&](Node node, const Monster& monster) {
        if (monster.mood == Monster::Mood::Dying) return;
        targets.push_back({node, {monster.heart(node), monster.radius}, monster.velocity});
    });
    return targets;
}

std::optional<Target> nearest_target(const std::vector<Target>& targets, vec2 place) {
    if (targets.empty()) return std::nullopt;
    return std::ranges::min(targets, {},
                            [&](const Target& target) { return glm::distance(on_map(target.body.center), place); });
}

} // namespace broadside
