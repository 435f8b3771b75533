// One hierarchy of hull, turret and gun, drawn twice: as nodes, and with the matrix stack.
#include <keel/keel.hpp>
using namespace keel;

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Ship"});
    Scene& scene = app.scene();
    scene.environment().background = rgb(0x1d5f8f);
    app.camera().set_world_position({0, 14, 20}).look_at({0, 0, 0});
    app.camera().lens() = {.projection = Projection::Orthographic, .height = 12};

    const Mesh hull_mesh({.positions = {{0, 0, -5}, {-1.7f, 0, -1.8f}, {-1.5f, 0, 4}, {1.5f, 0, 4}, {1.7f, 0, -1.8f}},
                          .topology = Topology::TriangleFan});
    const Mesh turret_mesh = box({1.8f, 1, 2.2f});
    const Mesh barrel_mesh = box({0.3f, 0.3f, 3});
    const Material wood{.color = rgb(0xe0b070)};
    const Material paint{.color = rgb(0xe8503a)};
    const Material steel{.color = rgb(0xe8eef4)};
    const vec3 turret_at{0, 0.5f, 0.5f}; // Each part's place is in its parent's space.
    const vec3 gun_at{0, 0.1f, -0.9f};
    const vec3 barrel_at{0, 0, -1.5f}; // The gun swings about the barrel's end.

    // Nodes are built once, and remember their poses.
    Node hull = scene.add(hull_mesh, wood).set_local_position({-5, 0, 0});
    Node turret = hull.add(turret_mesh, paint).set_local_position(turret_at);
    Node gun = turret.add("gun").set_local_position(gun_at);
    gun.add(barrel_mesh, steel).set_local_position(barrel_at);

    Angle heading = -130_deg;
    Angle traverse = 60_deg;
    Angle elevation = 25_deg;

    return app.run([&](float dt) {
        heading += app.input().axis(Key::D, Key::A) * 60_deg * dt;
        traverse += app.input().axis(Key::Right, Key::Left) * 90_deg * dt;
        elevation = std::clamp(elevation + app.input().axis(Key::Down, Key::Up) * 45_deg * dt, 0_deg, 80_deg);

        hull.set_local_rotation({.yaw = heading});
        turret.set_local_rotation({.yaw = traverse});
        gun.set_local_rotation({.pitch = elevation});

        // The matrix stack is walked afresh each time, parents first. Each `push` lasts to the end of its block.
        Painter& draw = app.draw();
        {
            const auto ship_space = draw.push();
            draw.translate({5, 0, 0}).rotate(heading, {0, 1, 0}).mesh(hull_mesh, wood);
            draw.translate(turret_at).rotate(traverse, {0, 1, 0}).mesh(turret_mesh, paint);
            draw.translate(gun_at).rotate(elevation, {1, 0, 0});
            draw.translate(barrel_at).mesh(barrel_mesh, steel);
        }

        draw.label("Nodes", {-5, -5.5f, 0}, {.size = 26});
        draw.label("Matrix stack", {5, -5.5f, 0}, {.size = 26});
        app.hud().text("A, D: hull    Left, Right: turret    Up, Down: gun", {16, 12});
    });
}
