// 256 lanterns drift around a lighthouse. Each is a light on a node, and costs only where it shines.
#include <keel/keel.hpp>
using namespace keel;

struct Drift : Behaviour {
    Angle rate;
    void update(Node self, float dt) const { self.turn(rate * dt); }
};

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Lights"});
    Scene& scene = app.scene();
    scene.environment().fog_distance = 150;
    scene.add(plane({2000, 2000}), {.color = rgb(0x8c9484)});

    Random random;
    const Mesh fir = cone(1.3f, 5, 12);
    const Mesh ball = sphere(0.9f);
    for (int i = 0; i < 150; ++i) {
        scene.add(fir, {.color = rgb(0x4c8c68)}).turn(random.angle()).advance(random.range(24, 70)).move({0, 2.5f, 0});
    }
    for (Angle around; around < 355_deg; around += 30_deg) {
        const Color metal = rgb(random.pick({0xffd890u, 0xf0f0f4u}));
        const Material polished{.color = metal, .shading = Shading::Physical, .metallic = 0.8f, .roughness = 0.35f};
        scene.add(ball, polished).turn(around).advance(9).move({0, 0.9f, 0});
    }

    const Mesh paper = sphere(0.13f, 10);
    for (int i = 0; i < 256; ++i) {
        const Color color = rgb(random.pick({0xffa040u, 0xffa040u, 0xffc878u, 0xff5838u, 0x48c8ffu}));
        Node pivot = scene.add("Lantern").turn(random.angle());
        pivot.attach(Drift{.rate = random.range(-6_deg, 6_deg)});
        Node lantern = pivot.add(paper, {.color = mix(color, {}, 0.25f), .shading = Shading::Unlit});
        lantern.advance(random.range(2.5f, 45)).move({0, random.range(0.6f, 1.6f), 0});
        lantern.attach(PointLight{.color = color, .intensity = 1.6f, .range = 3.5f});
    }

    Node tower = scene.add("Lighthouse");
    for (int i = 0; i < 5; ++i) {
        const auto floor = static_cast<float>(i);
        tower.add(cylinder(1.4f - floor / 10, 1.6f), {.color = rgb(i % 2 == 0 ? 0xf4f0e8 : 0xd83830)})
            .move({0, 0.8f + floor * 1.6f, 0});
    }
    tower.add(cone(1.3f, 1.1f), {.color = rgb(0xd83830)}).move({0, 9.55f, 0});
    Node lamp = tower.add(cylinder(0.7f, 1), {.color = rgb(0xfff4d0), .shading = Shading::Unlit}).move({0, 8.5f, 0});
    lamp.attach(SpotLight{
        .direction = {1, -0.55f, 0.3f}, .intensity = 700, .range = 45, .inner_angle = 7_deg, .outer_angle = 12_deg});
    lamp.attach(Drift{.rate = 25_deg});
    app.camera().orbit(tower, {.distance = 24, .pitch = -10_deg, .aim = {0, 3, 0}, .spin = 2_deg});

    float hour = 23;
    return app.run([&](float dt) {
        hour += app.input().axis(Key::A, Key::D) * 2 * dt;
        set_time_of_day(scene, hour);
        app.hud().text("A, D: time of day    Right drag: look around", {16, 12});
    });
}
