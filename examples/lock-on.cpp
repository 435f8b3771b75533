// A player who keeps facing a flying boss, which chases them. The camera keeps both in the picture.
#include <keel/keel.hpp>
using namespace keel;

/// Homes in on its target, and knocks it back.
struct Missile : Behaviour {
    Node target{};

    void update(Node self, float dt) {
        if (!chase(self, target.world_position(), {.speed = 25, .stop_distance = 1.5f}, dt)) return;
        target.move(self.forward());
        self.destroy();
    }
};

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Lock-on"});
    Scene& scene = app.scene();
    scene.environment() = {
        .ambient = rgb(0x9088a8), .sky = rgb(0x2b2560), .horizon = rgb(0xf0a070), .fog_distance = 150};
    scene.add(DirectionalLight{.direction = {-1, -1.5f, -1.2f}, .color = rgb(0xffe8cc)});
    scene.add(plane({2000, 2000}), {.color = rgb(0x8a6f66)});
    Random random;
    for (int i = 0; i < 400; ++i) {
        scene.add(box({1.5f, 0.1f, 1}), {.color = rgb(0x9c8276)}).turn(random.angle()).advance(random.range(2, 60));
    }
    for (Angle around; around < 355_deg; around += 15_deg) {
        scene.add(box({2, 9, 2}), {.color = rgb(0xc8b4a0)}).turn(around).advance(35).move({0, 4.5f, 0});
    }

    Node player = scene.add(cone(0.6f, 1.6f), {.color = rgb(0x3a8fe8)}).move({0, 0.8f, 0});
    player.add(sphere(0.35f), {.color = rgb(0xffe0c0)}).move({0, 0.9f, 0});
    player.add(box({0.12f, 0.12f, 2})).move({0.5f, 0.2f, -0.8f});

    Node boss = scene.add(sphere(1.5f), {.color = rgb(0xc02848)});
    boss.add(sphere(0.8f)).advance(0.9f).add(sphere(0.4f), {.color = rgb(0x101018)}).advance(0.5f);
    Node spikes = boss.add("spikes");
    for (Angle around; around < 355_deg; around += 45_deg) {
        Node spike = spikes.add(cone(0.4f, 1.8f), {.color = rgb(0x502050)}).rotate({0, 0, 1}, around);
        spike.move(spike.up() * 2.2f);
    }
    boss.move({-7, 6, -12});

    app.camera().lock_on(player, boss, {.offset = {3, 2, 6}, .margin = 3});
    app.input().bind_vector("move", wasd, arrow_keys, Stick::Left);
    app.input().bind("fire", Key::Space, PadButton::South);

    return app.run([&](float dt) {
        // The player's axes always face the boss, so stepping sideways circles it.
        const vec2 step = app.input().vector("move") * 10.0f * dt;
        player.move(player.right() * step.x + player.forward() * step.y);
        turn_toward_yaw(player, boss.world_position(), 540_deg * dt);
        if (app.input().pressed("fire")) {
            scene.add(sphere(0.25f), {.color = rgb(0x9ff0ff), .shading = Shading::Unlit})
                .move(player.to_world({0.5f, 0.2f, -1.8f}))
                .attach(Missile{.target = boss});
        }

        arrive(boss, player.world_position() + vec3(0, 4, 0), {.speed = 5, .turn_speed = {}, .stop_distance = 6}, dt);
        damp_toward(boss, player.world_position(), 4, dt);
        spikes.rotate({0, 0, 1}, 90_deg * dt);

        app.hud().text("W, S: close in and back off    A, D: circle    Space: fire", {16, 12});
    });
}
