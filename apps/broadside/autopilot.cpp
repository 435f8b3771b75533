#include "autopilot.hpp"

#include "sea_lanes.hpp"
#include "shell.hpp"
#include "strike.hpp"

namespace broadside {

void Autopilot::update(float dt) {
    const int ticks_to_read_a_menu = game_.screen() == Screen::Title ? 30 : 200;
    Input& input = app_.input();
    const bool has_let_go = plan_ == Plan::Idle || (plan_ == Plan::Voyage && app_.ticks() >= voyage_ticks);
    if (game_.screen() != Screen::Playing || has_let_go) {
        take_helm({});
        input.set_vector("aim", vec2(0));
        input.set_held("fire", false);
        const bool goes_on =
            game_.screen() == Screen::Title || (plan_ == Plan::Win && game_.screen() != Screen::Paused);
        if (goes_on && ++ticks_in_menu_ == ticks_to_read_a_menu) input.tap("confirm");
        return;
    }
    ticks_in_menu_ = 0;
    const Ship& ship = app_.scene().shared<World>().ship.get<Ship>();
    if (ship.gunline.empty()) return;
    if (plan_ == Plan::Win) {
        fight(ship, dt);
    } else {
        sail_in(ship, dt);
    }
}

void Autopilot::sail_in(const Ship& ship, float dt) {
    const Course& course = ship.course;
    const Chart& chart = *app_.scene().shared<World>().chart;
    const Ray ahead{in_world(course.place, 20), yaw_to_direction(course.heading - 8_deg, -12_deg)};
    const vec3 shore = surface_along(app_.scene(), ahead, shell_range).value_or(ahead.at(shell_range));
    const bool has_room = chart.offshore(course.place + direction_of(course.heading) * 70.0f) > 0;
    const int64_t ticks_left = voyage_ticks - app_.ticks();
    take_helm({.throttle = has_room && ticks_left < 300 ? 1.0f : 0, .rudder = ticks_left < 30 ? -1.0f : 0});
    aim_at(shore, dt);
    app_.input().set_held("fire", ticks_left < 200);
}

void Autopilot::fight(const Ship& ship, float dt) {
    constexpr int ticks_between_plans = 30;
    constexpr int ticks_between_helms = 6;
    const std::optional<Target> target = nearest_target(targets_in(app_.scene()), ship.course.place);
    if (!target) return;
    if (app_.ticks() % ticks_between_plans == 0) waypoint_ = choose_waypoint(ship, *target);
    if (app_.ticks() % ticks_between_helms == 0) take_helm(choose_helm(ship.course, waypoint_));

    // The lock-on camera shows only the boss's side of the ship.
    const Node boss = roused_boss(app_.scene());
    const std::optional<vec2> pixel = app_.view().to_pixel(target->body.center);
    const bool is_in_view = pixel && contains(Rect{vec2(0), vec2(app_.size())}, *pixel);
    const vec3 mark = boss && !is_in_view ? boss.get<Monster>().heart(boss) : target->body.center;
    aim_at(mark, dt);
    const bool will_hit = game_.sight().quarry() && glm::distance(ship.gunline.back(), mark) < 45;
    app_.input().set_held("fire", will_hit);
    if (will_hit && ship.salvo_reloading == 0 && glm::distance(ship.gunline.back(), mark) < 20) {
        app_.input().tap("salvo");
    }
}

// A barrel if the hull needs one, or else the nearest water with a clear shot. Once there, it circles the target.
vec2 Autopilot::choose_waypoint(const Ship& ship, const Target& target) const {
    constexpr float fighting_range = 135;
    const Scene& scene = app_.scene();
    std::vector<vec2> barrels;
    if (ship.health() < 0.7f)
        scene.each<Salvage>([&](Node node, const Salvage&) { barrels.push_back(place_of(node)); });
    const auto is_goal = [&](vec2 place) {
        if (!barrels.empty()) {
            return std::ranges::any_of(barrels, [&](vec2 barrel) { return glm::distance(barrel, place) < 30; });
        }
        return glm::distance(place, on_map(target.body.center)) < fighting_range &&
               scene.ground_line_of_sight(in_world(place, 5), target.body.center);
    };

    const Course& course = ship.course;
    const vec2 to_target = on_map(target.body.center) - course.place;
    if (is_goal(course.place)) {
        const float side = cross(to_target, direction_of(course.heading)) > 0 ? 1 : -1;
        return course.place +
               rotated(to_target, side * (glm::length(to_target) > 80 + target.body.radius ? 40_deg : 80_deg));
    }
    const Chart& chart = *scene.shared<World>().chart;
    const float look_ahead = std::min(chart.offshore(course.place), 35.0f);
    // A ship that has strayed into a cove may have to squeeze out.
    for (const float least_room : {14.0f, 11.0f, 8.0f}) {
        const SeaLanes lanes(chart, course.place, least_room);
        const auto goal = std::ranges::find_if(lanes.places(), is_goal);
        if (goal != lanes.places().end()) return lanes.waypoint_to(goal - lanes.places().begin(), look_ahead);
    }
    return course.place + to_target;
}

// Tries each helm for a few seconds in its head, and takes the one that is hit least and heads best.
Helm Autopilot::choose_helm(const Course& course, vec2 waypoint) const {
    constexpr float step = 0.15f;
    constexpr int steps = 18;
    const Chart& chart = *app_.scene().shared<World>().chart;
    const auto cost = [&](const Helm& helm) {
        Course trial = course;
        float total = 1 - helm.throttle;
        for (int index = 0; index < steps; ++index) {
            trial.steer(helm, chart, step);
            app_.scene().each<Strike>([&](Node node, const Strike& strike) {
                const bool lands_now = static_cast<int>(std::floor((strike.seconds - strike.age) / step)) == index;
                if (lands_now) total += 3 * std::max(strike.radius + 4 - trial.distance_to(place_of(node)), 0.0f);
            });
            if (index == 2) total += abs(signed_angle(direction_of(trial.heading), waypoint - course.place)).radians();
        }
        return total;
    };
    constexpr std::array<Helm, 9> helms{{{1, 0}, {1, 1}, {1, -1}, {0, 0}, {0, 1}, {0, -1}, {-1, 0}, {-1, 1}, {-1, -1}}};
    return *std::ranges::min_element(helms, {}, cost);
}

void Autopilot::aim_at(vec3 point, float dt) {
    const View view = app_.view();
    const vec2 abeam(transform_point(view.view_matrix(), point).x > 0 ? 1 : -1, 0);
    const std::optional<vec2> pixel = view.to_pixel(point);
    const vec2 wanted = pixel ? glm::clamp(*pixel / vec2(app_.size()) * 2.0f - 1.0f, -1.0f, 1.0f) : abeam;
    // Half way, because the push is felt a tick late.
    const vec2 push = (wanted - game_.sight().position()) / (2 * Gunsight::speed * dt);
    app_.input().set_vector("aim", vec2(push.x, -push.y) / std::max(glm::length(push), 1.0f));
}

void Autopilot::take_helm(Helm helm) {
    app_.input().set_axis("throttle", helm.throttle);
    app_.input().set_axis("steer", -helm.rudder);
}

} // namespace broadside
