// What moves: each kind is a behaviour, and a prototype that joins it to its pictures.
#include "game.hpp"

using namespace keel;

namespace {

bool touches(Node a, Node b) {
    return overlaps(Circle{a.position_2d(), 0.5f}, Circle{b.position_2d(), 0.5f});
}

void explode(Game& game, Node node) {
    const Node blast = node.scene().spawn("blast").set_position_2d(node.position_2d());
    game.app.audio().play(game.blast, blast);
    node.destroy();
}

struct Ship : Behaviour {
    Game& game;
    float reload = 0;
    float shield = 2; ///< Seconds for which it blinks, and nothing hurts it.

    void update(Node self, float dt) {
        constexpr float speed = 14;
        const Input& input = game.app.input();
        self.move_2d(input.vector("move") * speed * dt);
        if (input.held(MouseButton::Left)) {
            const vec2 pointer = game.app.mouse_2d();
            chase_2d(self, pointer, {.speed = speed, .turn_speed = {}}, dt);
        }
        self.set_position_2d(closest_point(Rect{field.min + 1.0f, field.max - 1.0f}, self.position_2d()));

        reload -= dt;
        if (reload <= 0 && (input.held("fire") || input.pressed("fire"))) {
            reload = 0.16f;
            self.scene().spawn("bolt").set_position_2d(self.position_2d()).advance_2d(1);
            game.app.audio().play(game.laser, self);
        }

        shield -= dt;
        self.get<Sprite>().tint.a = shield > 0 && glm::fract(shield * 5) > 0.5f ? 0.25f : 1;
        if (shield <= 0) take_hits(self);
    }

    void take_hits(Node self) {
        for (const Node danger : self.scene().tagged("danger")) {
            if (!touches(self, danger)) continue;
            explode(game, danger);
            game.app.camera().shake();
            shield = 2;
            if (--game.lives == 0) explode(game, self);
            return;
        }
    }
};

/// Flies straight on, until it leaves the field.
struct Projectile : Behaviour {
    float speed = 0;

    void update(Node self, float dt) {
        if (!contains(field, self.advance_2d(speed * dt).position_2d())) self.destroy();
    }
};

/// Dies of a bolt, for points.
struct Target : Behaviour {
    Game& game;
    int points = 0;

    void update(Node self, float) {
        for (const Node bolt : self.scene().find_all("bolt")) {
            if (!touches(self, bolt)) continue;
            game.score += points;
            bolt.destroy();
            explode(game, self);
            return;
        }
    }
};

/// Wanders along the top, and throws bombs at the ship.
struct Drone : Behaviour {
    Game& game;
    Route2d route{};

    void start(Node) {
        for (int i = 0; i < 4; ++i) route.points.push_back(game.random.point_in(Rect{{-14, 1}, {14, 7}}));
    }

    void update(Node self, float dt) {
        patrol_2d(self, route, {.speed = 3.5f + 0.5f * static_cast<float>(game.wave), .turn_speed = {}}, dt);
        const std::optional<Node> ship = self.scene().find("ship");
        if (!ship || !game.random.chance(0.3f * dt)) return;
        self.scene().spawn("bomb").set_position_2d(self.position_2d()).look_at_2d(ship->position_2d());
    }
};

/// Dives at the ship, but turns slowly enough to be dodged.
struct Wasp : Behaviour {
    void update(Node self, float dt) {
        const std::optional<Node> ship = self.scene().find("ship");
        turn_toward_2d(self, ship ? ship->position_2d() : field.center(), 80_deg * dt);
        self.advance_2d(6 * dt);
    }
};

struct Blast : Behaviour {
    void update(Node self, float) {
        if (self.get<FlipBook>().finished()) self.destroy();
    }
};

} // namespace

void add_prototypes(Game& game) {
    const auto add = [&](const char* name, int first_cell, int frames, float fps) {
        const Node node = game.app.scene().prototypes().add(game.sheet.sprite(first_cell, {.size = vec2(1.5f)}));
        node.attach(FlipBook{.frames = game.sheet.frames(first_cell, frames), .fps = fps});
        return node.set_name(name);
    };
    add("ship", ShipCell, 2, 15).attach(Ship{.game = game});
    add("bolt", BoltCell, 1, 0).attach(Projectile{.speed = 28});
    add("bomb", BombCell, 1, 0).add_tag("danger").attach(Projectile{.speed = 8});

    const Node drone = add("drone", DroneCell, 2, 3).add_tag("enemy").add_tag("danger");
    drone.attach(Drone{.game = game});
    drone.attach(Target{.game = game, .points = 100});

    const Node wasp = add("wasp", WaspCell, 2, 10).add_tag("enemy").add_tag("danger").set_heading_2d(180_deg);
    wasp.attach(Wasp{});
    wasp.attach(Target{.game = game, .points = 250});

    const Node blast = add("blast", BlastCell, blast_frames, 14).set_local_scale(1.6f);
    blast.get<FlipBook>().loop = false;
    blast.attach(Blast{});
}
