#include "commands.hpp"
#include "input_file.hpp"
#include "staging.hpp"

#include <keel/app/app.hpp>
#include <keel/core/files.hpp>
#include <keel/math/rotation.hpp>
#include <keel/scene/painter.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace keel::cli {
namespace {

void show_controls(App& app, const std::string& text) {
    constexpr vec2 margin(12);
    constexpr vec2 padding(10, 6);
    const vec2 corner = margin + app.hud().measure(text) + 2.0f * padding;
    app.hud().rect({margin, corner}, {.color = {0, 0, 0, 0.7f}, .corner_radius = 6});
    app.hud().text(text, margin + padding);
}

/// A free camera whose speed, lens and clearance suit the size of the map.
class Flight {
public:
    Flight(App& app, const Terrain& terrain) : app_(app), terrain_(terrain) {
        constexpr float seconds_to_cross = 30;
        const Box bounds = terrain.bounds();
        const float extent = glm::length(bounds.size());
        const float clearance = std::min(terrain.cell_size().x, terrain.cell_size().y);
        normal_speed_ = extent / seconds_to_cross;
        rig_ = {.speed = normal_speed_, .needs_button = false, .clearance = clearance};

        // Over the southern edge and above every peak, looking north.
        const vec3 eye(0, bounds.max.y + extent / 20, bounds.max.z);
        const vec3 target(0, bounds.min.y, bounds.max.z - extent / 2);
        app.camera().lens() = {.fov = degrees(50), .near_plane = clearance / 10, .far_plane = extent * 100};
        app.camera().set_local_position(eye).look_at(target);
        app.camera().fly(rig_);
        app.scene().environment().fog_distance = extent * 2;
    }

    void update() {
        constexpr float speed_a_notch = 1.25f;
        constexpr float slowest_share = 1e-3f;
        constexpr float fastest_share = 10;
        if (const float notches = app_.input().wheel().y; notches != 0) {
            rig_.speed = std::clamp(rig_.speed * std::pow(speed_a_notch, notches), normal_speed_ * slowest_share,
                                    normal_speed_ * fastest_share);
            app_.camera().fly(rig_);
        }
        const vec3 eye = app_.camera().world_position();
        const std::optional<float> ground = terrain_.height_at(eye.x, eye.z);
        show_controls(
            app_,
            fmt::format("WASD: fly    Q, E: down, up    Right drag: look    Shift: faster    Esc: quit\n"
                        "Wheel: speed, {:.1f} m/s    Altitude {:.0f} m{}",
                        rig_.speed, eye.y, ground ? fmt::format(", {:.0f} m above the ground", eye.y - *ground) : ""));
    }

private:
    App& app_;
    Terrain terrain_;
    FreeOptions rig_;
    float normal_speed_;
};

void orbit_model(App& app, const Box& bounds, const View& view, Angle fov) {
    const float radius = glm::length(bounds.size()) / 2;
    const float distance = radius / sin(fov / 2);
    const YawPitchRoll angles = to_yaw_pitch_roll(glm::quat_cast(mat3(view.camera_matrix())));
    app.camera().lens() = {.fov = fov, .near_plane = radius / 1000, .far_plane = radius * 1000};
    app.camera().orbit(app.scene().add("pivot").set_local_position(bounds.center()), {.distance = distance,
                                                                                      .yaw = angles.yaw,
                                                                                      .pitch = angles.pitch,
                                                                                      .min_distance = radius / 20,
                                                                                      .max_distance = distance * 20,
                                                                                      .walls = std::nullopt});
}

} // namespace

void run_view(const ViewRequest& request) {
    for (const std::filesystem::path& output : request.outputs) check_output(output, request.file);
    const Exhibit exhibit = load_exhibit(request.file, request.terrain);
    std::vector<const char*> arguments;
    arguments.reserve(request.app_arguments.size());
    for (const std::string& argument : request.app_arguments) arguments.push_back(argument.c_str());
    App app(static_cast<int>(arguments.size()), arguments.data(), {.title = to_utf8(request.file.filename())});

    const Shot shot{.size = app.size()};
    const View view = stage(app.scene(), exhibit, shot);
    std::optional<Flight> flight;
    if (exhibit.terrain) {
        flight.emplace(app, *exhibit.terrain);
    } else {
        orbit_model(app, exhibit.subject.bounds, view, shot.fov);
    }
    app.run([&](float) {
        if (app.input().pressed(Key::Escape)) app.quit();
        if (flight) {
            flight->update();
        } else {
            show_controls(app, "Right drag: turn    Wheel: zoom    Esc: quit");
        }
    });
}

} // namespace keel::cli
