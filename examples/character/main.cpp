// A skinned figure that fades between standing, walking and running, with a sword in its hand.
#include "figure.hpp"

#include <keel/keel.hpp>
using namespace keel;

int main(int argc, char** argv) {
    bool marching = false;
    App app(argc, argv, {.title = "Character", .options = {{"--march", &marching, "Walk with no key held"}}});
    Scene& scene = app.scene();
    set_time_of_day(scene, 10);
    scene.add(plane({400, 400}), {.color = rgb(0x6f9a52)});
    for (int i = 0; i < 16; ++i) {
        const Angle bearing = 22.5_deg * static_cast<float>(i);
        scene.add(cylinder(0.3f, 3), {.color = rgb(0xd8d0c0)}).turn(bearing).advance(12).move({0, 1.5f, 0});
    }

    Node hero = scene.add(make_figure()).turn(-130_deg);
    // A joint is a node like any other, so what is added to it follows the animation.
    Node sword = hero.at("right hand").add("sword").set_local_rotation({.pitch = -65_deg});
    sword.add(cone(0.04f, 0.8f, 4), {.color = rgb(0xe8eef4)}).set_local_position({0, 0.47f, 0});
    sword.add(box({0.04f, 0.03f, 0.22f}), {.color = rgb(0xe0b030)}).set_local_position({0, 0.07f, 0});
    app.camera().follow(hero, {.offset = {0, 1.8f, 3.4f}, .aim = {0, 1, 0}, .turn_with_target = false, .walls = {}});

    return app.run([&](float dt) {
        const Input& input = app.input();
        const vec3 way(input.axis(Key::A, Key::D), 0, input.axis(Key::W, Key::S));
        const bool moving = marching || way != vec3(0);
        const bool running = input.held(Key::LeftShift);
        turn_toward_yaw(hero, hero.world_position() + way, 540_deg * dt);
        if (moving) hero.advance((running ? 4.5f : 1.5f) * dt);

        // Asking for the clip that is already playing changes nothing.
        hero.play(!moving ? "Idle" : running ? "Run" : "Walk", {.fade = 0.25f});
        app.hud().text("W, A, S, D: walk    Shift: run", {16, 12});
    });
}
