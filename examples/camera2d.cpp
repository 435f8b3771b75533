// A 2D camera that follows or flies free, inside the world's bounds, over a parallax skyline.
#include <keel/keel.hpp>
using namespace keel;

const Rect world{{-40, 0}, {40, 18}};

/// A row of towers. The lower its parallax, the farther away it seems.
void add_skyline(Scene& scene, Random& random, float parallax, float tallest, Color color) {
    for (float x = world.min.x; x < world.max.x;) {
        const ivec2 pixels{random.integer(4, 7) * 2 + 1, random.range(0.4f, 1) * tallest * 6};
        Image wall(pixels.x, pixels.y, to_pixel(color));
        for (int row = 2; row < pixels.y; row += 3) {
            for (int column = 1; column < pixels.x; column += 2) {
                if (random.chance(0.3f)) wall.at(column, row) = to_pixel(mix(color, rgb(0xffd580), parallax));
            }
        }
        const Texture texture(wall, {.filter = Filter::Nearest});
        scene.add(Sprite{.texture = texture, .pixels_per_unit = 6, .pivot = {0, 0}, .parallax = {parallax, 1}})
            .move_2d({x, 0});
        x += random.range(2, 4);
    }
}

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "2D camera"});
    Scene& scene = app.scene();
    scene.environment().background = rgb(0x5a4a8f);
    Random random;
    for (int i = 0; i < 200; ++i) {
        scene.add(Sprite{.size = vec2(0.08f), .tint = {.a = random.range(0.2f, 1)}, .parallax = {0.05f, 1}})
            .move_2d(random.point_in(world));
    }
    add_skyline(scene, random, 0.15f, 10, rgb(0x483c7c));
    add_skyline(scene, random, 0.5f, 7, rgb(0x2e2858));
    add_skyline(scene, random, 1, 4, rgb(0x15132e));

    Node saucer = scene.add("saucer").move({0, 7, 2});
    saucer.add(sphere(), {.color = rgb(0xff7a59), .shading = Shading::Unlit}).set_local_scale({2.4f, 0.6f, 2});
    saucer.add(sphere(), {.color = rgb(0x9ff0ff), .shading = Shading::Unlit}).move_2d({0, 0.3f});

    const FollowOptions following{.dead_zone = {1.5f, 1, 0}, .look_ahead = 0.3f};
    Camera camera = app.camera().set_2d(14).keep_inside(world).follow(saucer, following);
    app.input().bind_vector("move", wasd, arrow_keys, Stick::Left);

    // F1 opens the inspector, which has the camera's settings. This adds a panel to it.
    float speed = 12;
    app.inspector().add_panel("Saucer", [&](Panel& panel) {
        panel.slider("Speed", speed, 1, 40);
        if (panel.button("Shake the camera")) camera.shake();
    });

    return app.run([&](float dt) {
        const bool is_free = std::holds_alternative<FreeOptions>(camera.rig().options);
        if (app.input().pressed(Key::Space)) {
            is_free ? camera.set_zoom(1).follow(saucer, following)
                    : camera.fly({.needs_button = false, .min_zoom = 0.8f});
        }
        const vec2 step = is_free ? vec2(0) : app.input().vector("move") * speed * dt;
        saucer.set_position_2d(closest_point(Rect{world.min + 1.5f, world.max - 1.5f}, saucer.position_2d() + step));

        app.draw().rect(world, {.color = rgb(0xff7a59), .outline = 8});
        app.hud().text(is_free ? "Free: WASD or right drag pans, the wheel zooms\nSpace: follow    F1: panel"
                               : "Following: WASD flies the saucer\nSpace: free camera    F1: panel",
                       {16, 12});
    });
}
