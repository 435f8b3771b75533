// The terrain brush as a shader of your own. Edit shader.glsl while it runs.
#include <keel/keel.hpp>
using namespace keel;

int main(int argc, char** argv) {
    std::filesystem::path file = path_from_utf8(KEEL_EXAMPLES_SOURCE_DIR "/shader.glsl");
    App app(argc, argv, {.title = "Shader", .options = {{"file", &file, "The GLSL to draw the ground with"}}});
    Scene& scene = app.scene();
    scene.environment().background = rgb(0x1c2b40);
    scene.add(DirectionalLight{.direction = {-3, -2, -1}, .intensity = 1.3f});

    const Shader brush = load_shader(file);
    Terrain terrain = generate_terrain({.seed = 3, .height = 70});
    terrain.set_look({.shader = brush});
    scene.add(terrain);
    const Node middle = scene.add().set_world_position({0, *scene.ground_height(0, 0), 0});
    app.camera().orbit(middle, {.distance = 130, .pitch = -38_deg});

    float radius = 40;
    return app.run([&](float dt) {
        radius = std::clamp(radius + app.input().axis(Key::Q, Key::E) * 40 * dt, 4.0f, 120.0f);
        brush.set("radius", radius);
        if (const auto hit = scene.raycast_ground(app.mouse_ray())) brush.set("center", hit->point);
        app.hud().text("Mouse: move the circle    Q, E: size    Save " + to_utf8(file.filename()) + " to change it",
                       {16, 12});
    });
}
