#include "tours.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace keel::cli {
namespace {

/// One cell of the finest terrain, or with none, a small part of the level.
float clearance_for(const Scene& scene, float extent) {
    constexpr float share_with_no_terrain = 0.01f;
    std::optional<float> finest;
    scene.each<Terrain>([&](Node, const Terrain& terrain) {
        const vec2 cell = terrain.cell_size();
        finest = std::min({finest.value_or(cell.x), cell.x, cell.y});
    });
    return finest.value_or(extent * share_with_no_terrain);
}

/// A free camera whose speed, lens and clearance suit the size of the map.
class Flight final : public Tour {
public:
    Flight(App& app, const Box& bounds) : app_(app) {
        constexpr float seconds_to_cross = 30;
        const float extent = glm::length(bounds.size());
        const float clearance = clearance_for(app.scene(), extent);
        normal_speed_ = extent / seconds_to_cross;
        rig_ = {.speed = normal_speed_, .needs_button = false, .clearance = clearance};

        // Over the southern edge and above every peak, looking north.
        const vec3 eye(bounds.center().x, bounds.max.y + extent / 20, bounds.max.z);
        const vec3 target(bounds.center().x, bounds.min.y, bounds.max.z - extent / 2);
        app.camera().lens() = {.fov = degrees(50), .near_plane = clearance / 10, .far_plane = extent * 100};
        app.camera().set_local_position(eye).look_at(target);
        app.camera().fly(rig_);
    }

    std::vector<std::string> update() override {
        constexpr float speed_a_notch = 1.25f;
        constexpr float slowest_share = 1e-3f;
        constexpr float fastest_share = 10;
        if (const float notches = app_.input().wheel().y; notches != 0) {
            rig_.speed = std::clamp(rig_.speed * std::pow(speed_a_notch, notches), normal_speed_ * slowest_share,
                                    normal_speed_ * fastest_share);
            app_.camera().fly(rig_);
        }
        const vec3 eye = app_.camera().world_position();
        const std::optional<float> ground = app_.scene().ground_height(eye.x, eye.z);
        return {"WASD: fly",
                "Q, E: down, up",
                "Right drag: look",
                "Shift: faster",
                fmt::format("Wheel: speed, {:.1f} m/s", rig_.speed),
                fmt::format("Altitude {:.0f} m{}", eye.y,
                            ground ? fmt::format(", {:.0f} m above the ground", eye.y - *ground) : "")};
    }

private:
    App& app_;
    FreeOptions rig_;
    float normal_speed_;
};

} // namespace

std::unique_ptr<Tour> begin_flight(App& app, const Box& bounds) {
    return std::make_unique<Flight>(app, bounds);
}

} // namespace keel::cli
