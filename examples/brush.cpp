// A magic circle that turns under the mouse: a decal, which lies exactly on the ground.
#include <keel/keel.hpp>
using namespace keel;

/// Rings, a six-pointed star and a band of ticks, in white on nothing.
Image magic_circle() {
    constexpr int side = 512;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 point = (vec2(x, y) + 0.5f) * (2.0f / side) - 1.0f;
            const float radius = glm::length(point);
            const Angle bearing = radians(std::atan2(point.y, point.x));

            float gap = 1; // To the nearest line.
            for (const float ring : {0.3f, 0.76f, 0.92f}) gap = std::min(gap, std::abs(radius - ring));
            for (int edge = 0; edge < 6 && radius < 0.76f; ++edge) {
                gap = std::min(gap, std::abs(radius * cos(bearing - 60_deg * static_cast<float>(edge)) - 0.38f));
            }
            if (radius > 0.8f && radius < 0.88f) gap = std::min(gap, std::abs(sin(bearing * 18.0f)) / 20);

            const float line = 1 - glm::smoothstep(0.006f, 0.014f, gap);
            const float glow = 0.3f * (1 - glm::smoothstep(0.0f, 0.06f, gap));
            image.at(x, y) = to_pixel({1, 1, 1, std::max(line, glow)});
        }
    }
    return image;
}

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Brush"});
    Scene& scene = app.scene();
    scene.environment().background = rgb(0x1c2b40);
    scene.add(DirectionalLight{.direction = {-3, -2, -1}, .intensity = 1.3f});
    scene.add(generate_terrain({.seed = 3, .height = 70}));
    const Node middle = scene.add().set_world_position({0, *scene.ground_height(0, 0), 0});
    app.camera().orbit(middle, {.distance = 130, .pitch = -38_deg});

    const Node cursor = scene.add(
        Decal{.texture = magic_circle(), .half_size = 40, .tint = {0.25f, 0.7f, 2.0f}, .blend = Blend::Additive});

    return app.run([&](float dt) {
        Decal& circle = cursor.get<Decal>();
        circle.rotation += 30_deg * dt;
        circle.half_size = std::clamp(circle.half_size + app.input().axis(Key::Q, Key::E) * 40 * dt, 4.0f, 120.0f);

        const auto hit = scene.raycast_ground(app.mouse_ray());
        cursor.set_visible(hit.has_value());
        if (hit) cursor.set_world_position(hit->point);
        app.hud().text("Mouse: move the circle    Q, E: size    Right drag, wheel: camera", {16, 12});
    });
}
