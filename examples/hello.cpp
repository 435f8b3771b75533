#include <keel/keel.hpp>
using namespace keel;

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Hello"});
    Scene& scene = app.scene();

    scene.add(plane({2000, 2000}), {.color = rgb(0x8fbf5a)});
    Random random;
    for (int i = 0; i < 600; ++i) {
        scene.add(cone(2, 7), {.color = rgb(0x2f7d4f)}).turn(random.angle()).advance(random.range(12, 150));
    }
    Node truck = scene.add(box({2, 0.8f, 4}), {.color = rgb(0xe8503a)}).move({0, 0.9f, 0});
    truck.add(box({1.8f, 0.8f, 1.5f})).move({0, 0.8f, -0.5f});
    for (float z : {-1.2f, 1.2f}) {
        truck.add(cylinder(0.55f, 2.6f), {.color = rgb(0x303038)}).move({0, -0.35f, z}).rotate({0, 0, 1}, 90_deg);
    }
    app.camera().follow(truck, {.offset = {3, 4, 9}, .aim = {0, 1.5f, 0}});

    return app.run([&](float dt) {
        truck.turn(app.input().axis(Key::D, Key::A) * 90_deg * dt);
        truck.advance(app.input().axis(Key::S, Key::W) * 15 * dt);
        app.hud().text("Drive with W, A, S and D", {16, 12}, {.color = rgb(0x102040)});
    });
}
