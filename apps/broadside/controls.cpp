#include "controls.hpp"

#include "monster.hpp"
#include "shell.hpp"

namespace broadside {
namespace {

// There are no walls at sea, and the camera should not jump in for a tentacle. It stays above the trees.
constexpr float treetops = 10;

// Of the monsters in range and in view, the nearest to the pixel, if any is close.
std::optional<Target> target_near(App& app, vec2 pixel) {
    const View view = app.view();
    const vec2 ship = place_of(app.scene().shared<World>().ship);
    std::optional<Target> nearest;
    float least_gap = 0.06f * static_cast<float>(app.size().y);
    for (const Target& target : targets_in(app.scene())) {
        const auto center = view.to_pixel(target.body.center);
        const auto top = view.to_pixel(target.body.center + vec3(0, target.body.radius, 0));
        if (!center || !top || glm::distance(on_map(target.body.center), ship) > shell_range) continue;
        const float gap = glm::distance(*center, pixel) - glm::distance(*center, *top);
        if (gap >= least_gap || !app.scene().ground_line_of_sight(view.eye(), target.body.center)) continue;
        least_gap = gap;
        nearest = target;
    }
    return nearest;
}

} // namespace

void bind_actions(Input& input) {
    input.bind_axis("throttle", Key::S, Key::W);
    input.bind_axis("throttle", Key::Down, Key::Up);
    input.bind_axis("throttle", PadAxis::LeftY);
    input.bind_axis("steer", Key::A, Key::D);
    input.bind_axis("steer", Key::Left, Key::Right);
    input.bind_axis("steer", PadAxis::LeftX);
    input.bind_vector("aim", Directions{Key::J, Key::L, Key::K, Key::I}, Stick::Right);
    input.bind("fire", MouseButton::Left, Key::Space, PadButton::RightTrigger);
    input.bind("salvo", MouseButton::Right, Key::E, PadButton::LeftTrigger);
    input.bind("lock on", Key::Tab, MouseButton::Middle, PadButton::North);
    input.bind_axis("zoom", Key::Minus, Key::Equals);
    input.bind_axis("zoom", PadButton::LeftShoulder, PadButton::RightShoulder);
    input.bind("pause", Key::Escape, Key::P, PadButton::Start);
    input.bind("previous", Key::Up, Key::W, PadButton::Up);
    input.bind_axis("browse", PadAxis::LeftY);
    input.bind("next", Key::Down, Key::S, PadButton::Down);
    input.bind("confirm", Key::Enter, Key::KeypadEnter, Key::Space, PadButton::South);
    input.bind("click", MouseButton::Left);
}

Orders Gunsight::read_orders(App& app, float dt) {
    const Input& input = app.input();
    if (input.mouse_motion() != vec2(0) || input.pressed("click")) {
        position_ = input.mouse_position() / vec2(app.size()) * 2.0f - 1.0f;
    }
    position_ = glm::clamp(position_ + input.vector("aim") * vec2(1, -1) * speed * dt, -1.0f, 1.0f);

    const Ray ray = app.view().ray_through(pixel(app.size()));
    const std::optional<Target> target = target_near(app, pixel(app.size()));
    quarry_ = target ? target->node : Node();
    if (input.pressed("fire") || !input.held("fire")) holds_fire_ = false;
    constexpr float horizon = 2000;
    return {.helm = {.throttle = input.axis("throttle"), .rudder = -input.axis("steer")},
            .aim = target ? target->body.center : surface_along(app.scene(), ray, horizon).value_or(ray.at(horizon)),
            .aim_velocity = target ? target->velocity : vec3(0),
            .fire = !holds_fire_ && (input.held("fire") || input.pressed("fire")),
            .salvo = input.pressed("salvo")};
}

void Lookout::update(App& app, const Gunsight& sight) {
    const Input& input = app.input();
    reach_ = std::clamp(reach_ * std::pow(0.88f, input.wheel().y + input.axis("zoom") / 8), 0.6f, 3.0f);
    if (input.pressed("lock on")) locks_on_ = !locks_on_;

    const Node ship = app.scene().shared<World>().ship;
    if (const Node boss = roused_boss(app.scene()); boss && locks_on_) {
        app.camera().lock_on(ship, boss,
                             {.offset = vec3(20, 28, 62) * reach_,
                              .margin = 34,
                              .rate = 3,
                              .blend = 1.2f,
                              .clearance = treetops,
                              .walls = std::nullopt});
        return;
    }
    // Steady in the middle of the picture, and round to the beam at its edge.
    const Angle glance = -70_deg * std::pow(sight.position().x, 3.0f);
    app.camera().follow(ship, {.offset = rotated(vec3(9, 30, 50) * reach_, glance),
                               .aim = rotated(vec3(0, 8, -22 * reach_), glance),
                               .rate = 3.5f,
                               .blend = 1.2f,
                               .clearance = treetops,
                               .walls = std::nullopt});
}

void admire_ship(App& app) {
    const Node ship = app.scene().shared<World>().ship;
    app.camera().orbit(ship, {.distance = 52,
                              .yaw = heading_of(on_map(ship.forward())) + 24_deg,
                              .pitch = -9_deg,
                              .aim = {0, 11, 0},
                              .spin = -3_deg,
                              .sensitivity = 0_deg,
                              .blend = 2,
                              .clearance = treetops,
                              .walls = std::nullopt});
}

} // namespace broadside
