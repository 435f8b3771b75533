// Every brush tool, with undo, while the program runs.
#include <keel/keel.hpp>
using namespace keel;

constexpr std::array tools{"Raise", "Lower", "Smooth", "Flatten", "Noise", "Stamp", "Paint", "Erase"};
constexpr std::array tool_keys{Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4,
                               Key::Digit5, Key::Digit6, Key::Digit7, Key::Digit8};
constexpr std::array strengths{20.0f, 20.0f, 8.0f, 6.0f, 8.0f, 6.0f, 8.0f, 8.0f};
constexpr std::array layers{"sand", "grass", "rock", "snow", "earth", "paving", "forest", "ash"};
constexpr std::array shapes{"circle", "square", "star"};

/// White, as opaque as `alpha` says for each point from (-1, -1) to (1, 1).
Image picture(const std::function<float(vec2)>& alpha) {
    Image image(256, 256);
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; ++x) image.at(x, y) = to_pixel({1, 1, 1, alpha(vec2(x, y) / 127.5f - 1.0f)});
    }
    return image;
}

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "Sculpt"});
    Scene& scene = app.scene();
    Input& input = app.input();
    scene.environment().background = rgb(0x1c2b40);
    scene.add(DirectionalLight{.direction = {-3, -2, -1}, .intensity = 1.3f});
    Terrain terrain = generate_terrain({.seed = 3, .height = 45, .look = {.shore_height = 0, .snow_height = 60}});
    const Node ground = scene.add(terrain);
    app.camera().orbit(ground, {.distance = 200, .pitch = -42_deg, .aim = {0, 20, 0}});

    const auto star = [](vec2 at) { return 0.72f + 0.26f * std::cos(5 * std::atan2(at.x, at.y)) - glm::length(at); };
    const auto volcano = [](vec2 at) { return 1 - 1.8f * std::abs(glm::length(at) - 0.2f); };
    const auto outline = [](float gap) { return 1 - std::abs(gap - 0.03f) / 0.03f; };
    const std::array<Texture, 3> cursors{
        picture([&](vec2 at) { return outline(1 - glm::length(at)); }),
        picture([&](vec2 at) { return outline(1 - glm::max(at.x * at.x, at.y * at.y)); }),
        picture([&](vec2 at) { return outline(star(at)); })};
    const Node cursor = scene.add(Decal{});
    Brush brush{.radius = 25,
                .falloff = 0.8f,
                .image = picture([&](vec2 at) { return star(at) * 8; }),
                .layer = 4,
                .stamp = picture(volcano),
                .stamp_height = 20};

    return app.run([&](float dt) {
        for (int i = 0; i < std::ssize(tools); ++i) {
            if (input.pressed(tool_keys[i])) brush.tool = static_cast<BrushTool>(i);
            const Color color = static_cast<int>(brush.tool) == i ? rgb(0xffd24a) : rgb(0xffffff);
            app.hud().text(std::to_string(i + 1) + "  " + tools[i], {16, 70 + 28 * i}, {.color = color});
        }
        const int shape = (static_cast<int>(brush.shape) + input.pressed(Key::S)) % 3;
        brush.shape = static_cast<BrushShape>(shape);
        brush.strength = strengths[static_cast<int>(brush.tool)];
        brush.radius = std::clamp(brush.radius + input.axis(Key::Q, Key::E) * 40 * dt, 2.0f, 100.0f);
        brush.rotation += input.axis(Key::D, Key::A) * 90_deg * dt;
        if (input.pressed(Key::L)) brush.layer = (brush.layer + 1) % max_terrain_layers;

        const auto hit = scene.raycast_ground(app.mouse_ray());
        if (hit && input.held(MouseButton::Left)) {
            stroke(ground, brush, hit->point, dt);
        } else {
            terrain.end_stroke();
        }
        if (input.pressed(Key::Z)) terrain.undo();
        if (input.pressed(Key::Y)) terrain.redo();

        cursor.set_visible(hit.has_value());
        if (hit) cursor.set_world_position(hit->point);
        cursor.get<Decal>() = {cursors[shape], brush.radius, brush.rotation, rgb(0xffd24a)};
        app.hud().text("Left drag: sculpt    Z, Y: undo, redo    Right drag, wheel: camera", {16, 12});
        app.hud().text(std::string("Q, E: size    A, D: turn    S: ") + shapes[shape] + "    L: " + layers[brush.layer],
                       {16, 38});
    });
}
