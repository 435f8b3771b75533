// 6,400 buildings and over 100,000 props, some of them driving. Nothing here is marked as an occluder or given a level
// of detail. F1 opens the Culling panel, which can freeze the view and fly around it.
#include <keel/keel.hpp>
using namespace keel;

constexpr int blocks = 40;    // Along each side.
constexpr float spacing = 60; // Metres from one street to the next.
constexpr float edge = blocks * spacing / 2;

/// A white wall with windows, a few of them lit, for a material to tint and repeat.
Texture windows(Random& random) {
    Image image(128, 128);
    for (int window = 0; window < 64; ++window) {
        const Pixel glass = random.chance(0.2f) ? Pixel{255, 226, 130} : Pixel{70, 96, 130};
        for (int i = 0; i < 256; ++i) {
            const ivec2 at(i % 16, i / 16);
            const bool is_glass = at.x >= 4 && at.x < 12 && at.y >= 3 && at.y < 12;
            image.at(window % 8 * 16 + at.x, window / 8 * 16 + at.y) = is_glass ? glass : Pixel{235, 235, 235};
        }
    }
    return {image, {.filter = Filter::Nearest}};
}

Node add_car(Scene& scene, Random& random) {
    Node car =
        scene.add(box({1.9f, 0.8f, 4.2f}), {.color = rgb(random.pick({0xd8402fu, 0xf2c230u, 0x2f74d8u, 0xeeeeeeu}))});
    car.add(box({1.7f, 0.6f, 2.1f}), {.color = rgb(0x28384c)}).move({0, 0.7f, 0.3f});
    for (float z : {-1.3f, 1.3f}) car.add(box({2, 0.6f, 0.6f}), {.color = rgb(0x18181c)}).move({0, -0.35f, z});
    return car.set_name("Car").move({0, 0.65f, 0});
}

/// One side of a block, along X and facing +Z: a building, and what stands on the pavement before it.
void build_side(Node side, const Texture& facade, const Mesh& crown, Random& random) {
    const auto floors = static_cast<float>(random.pick({3, 4, 6, 8, 12, 16}));
    const Material wall{.color = rgb(random.pick({0xe8c8a0u, 0xc8785cu, 0xf0ece0u, 0x9db4c4u})),
                        .texture = facade,
                        .uv_transform = {6 / 8.0f, 0, 0, floors / 8, 0, 0}};
    Node building = side.add(box({20, floors * 3, 20}), wall).set_name("Building").move({10, floors * 1.5f, 10});
    building.add(box({20.4f, 0.6f, 20.4f}), {.color = rgb(0x8c8480)}).move({0, floors * 1.5f, 0});

    for (float x : {-15.0f, 0.0f, 15.0f}) {
        Node tree = side.add(box({0.3f, 3, 0.3f}), {.color = rgb(0x6a4830)}).set_name("Tree").move({x, 1.5f, 23.5f});
        tree.add(crown, {.color = rgb(random.pick({0x4c9440u, 0x78a840u}))}).move({0, 2.5f, 0}).turn(random.angle());
    }
    for (float x : {-8.0f, 8.0f}) {
        Node lamp = side.add(box({0.12f, 5, 0.12f}), {.color = rgb(0x30343c)}).set_name("Lamp").move({x, 2.5f, 24.4f});
        lamp.add(box({0.4f, 0.4f, 0.4f}), {.color = rgb(0xfff0c0), .shading = Shading::Unlit}).move({0, 2.6f, 0});
        side.add(box({2, 0.5f, 0.6f}), {.color = rgb(0xa86c3c)}).set_name("Bench").move({x * 1.4f, 0.35f, 20.6f});
    }
    for (float x : {-20.0f, -10.0f, 0.0f, 10.0f, 20.0f}) {
        side.add(plane({3, 0.2f}), {.color = rgb(0xf0e8c8)}).set_name("Road marking").move({x, 0.02f, 30});
    }
}

int main(int argc, char** argv) {
    App app(argc, argv, {.title = "City"});
    Scene& scene = app.scene();
    scene.environment() = {.ambient = rgb(0xa0a8c0), .horizon = rgb(0xf4dcc4), .fog_distance = 1200};
    scene.add(DirectionalLight{.direction = {-0.3f, -1.2f, -1}, .color = rgb(0xffe8c8), .intensity = 0.9f});
    app.camera().lens().near_plane = 0.5f;

    Random random;
    const Texture facade = windows(random);
    const Mesh ball = sphere(1.6f, 16);
    const Mesh crown({.positions = ball.data()->positions, .indices = ball.data()->indices}); // Lit flat.
    for (int i = 0; i < blocks * blocks; ++i) {
        const vec2 center = (vec2(i % blocks, i / blocks) + 0.5f) * spacing - edge;
        Node block =
            scene.add(plane(vec2(spacing)), {.color = rgb(0x50525c)}).set_name("Road").move({center.x, 0, center.y});
        block.add(box({50, 0.2f, 50}), {.color = rgb(0xb8b0a8)}).set_name("Pavement");
        for (Angle around; around < 355_deg; around += 90_deg) {
            Node side = block.add();
            build_side(side, facade, crown, random);
            side.turn(around);
        }
    }

    std::vector<Node> traffic;
    for (int i = 0; i < 2000; ++i) {
        Node car = add_car(scene, random).turn(90_deg * static_cast<float>(i % 4));
        const float lane = static_cast<float>(random.integer(1, blocks - 1)) * spacing - edge + 2.8f;
        traffic.push_back(car.move(car.right() * lane).advance(random.range(-edge, edge)));
    }

    Node player =
        scene.add(cone(0.45f, 1.4f), {.color = rgb(0xe02878)}).set_name("You").move({0, 0.9f, 12}).turn(12_deg);
    player.add(sphere(0.25f), {.color = rgb(0xffe0c0)}).move({0, 0.8f, 0});
    app.camera().follow(player, {.offset = {0, 2.5f, 7}, .aim = {0, 2.2f, 0}});

    Node picked;
    return app.run(
        [&](float dt) {
            for (Node car : traffic) {
                if (glm::dot(car.advance(11 * dt).world_position(), car.forward()) > edge)
                    car.advance(-2 * edge).teleport();
            }

            const Input& input = app.input();
            const float speed = input.axis(Key::S, Key::W) * (input.held(Key::LeftShift) ? 30.0f : 7.0f);
            player.turn(input.axis(Key::D, Key::A) * 120_deg * dt);
            const bool is_in_town = glm::all(glm::lessThan(glm::abs(player.world_position()), vec3(edge - 2)));
            const vec3 walk = is_in_town ? player.forward() * speed : -glm::normalize(player.world_position());
            move_and_slide(player, (walk + vec3(0, -5, 0)) * dt, {.radius = 0.45f, .height = 1.4f});

            if (input.pressed(MouseButton::Left)) {
                picked = scene.pick(app.view(), input.mouse_position()).value_or(Hit()).node;
                if (picked && picked.name().empty()) picked = picked.parent();
            }
            if (picked) {
                app.draw().box(picked.world_bounds(), {.color = rgb(0x30f0ff), .width = 3});
                app.draw().label(picked.name(), picked.world_bounds().center());
            }
        },
        [&](float) {
            const CullStats& last = app.frame_stats().culling;
            const float bottom = static_cast<float>(app.size().y);
            const TextStyle style{.size = 16, .outline = rgb(0x182030)};
            app.hud().text("W, A, S, D: walk\nShift: run    Click: pick\nF1: look into culling", {16, bottom - 72},
                           style);
            if (last.objects == 0) return;
            app.hud().text(to_text(last.objects, " objects\n", last.frustum_culled, " out of view\n",
                                   last.occlusion_culled, " hidden\n", last.drawn, " drawn"),
                           {16, bottom - 170}, style);
        });
}
