#include "chase_camera.hpp"

#include <keel/math/damping.hpp>

namespace broadside {
namespace {

constexpr vec3 usual_offset(13, 24, 40);

// The least height that clears the treetops near `place`, wherever the camera moves within a tick.
float height_to_clear(const Chart& chart, vec2 place) {
    constexpr float treetops = 10;
    constexpr float reach = 4;
    float ground = 0;
    for (const float x : {-reach, 0.0f, reach}) {
        for (const float z : {-reach, 0.0f, reach}) ground = std::max(ground, chart.heights().at(place + vec2(x, z)));
    }
    return ground + treetops;
}

// The least height at `eye` from which no hill hides the ship.
float height_to_see(const Chart& chart, vec2 ship, vec2 eye) {
    float height = 0;
    for (const float share : {0.4f, 0.55f, 0.7f, 0.85f}) {
        height = std::max(height, height_to_clear(chart, glm::mix(ship, eye, share)) / std::sqrt(share));
    }
    return height;
}

} // namespace

ChaseCamera::ChaseCamera(Camera camera, Node ship) : camera_(camera), ship_(ship) {
    camera_.lens() = {.fov = 50_deg, .near_plane = 1};
    follow();
}

void ChaseCamera::follow() const {
    camera_.follow(ship_, {.offset = usual_offset * zoom_ + vec3(0, lift_, 0), .aim = {0, 8, -16 * zoom_}, .rate = 3});
}

void ChaseCamera::update(float wheel_notches, const Chart& chart, float dt) {
    const float last_zoom = zoom_;
    wanted_zoom_ = std::clamp(wanted_zoom_ * std::pow(0.88f, wheel_notches), 0.6f, 4.0f);
    zoom_ = damp(zoom_, wanted_zoom_, 6, dt);

    const vec2 ship = on_map(ship_.world_position());
    const vec2 eye = glm::mix(ship, on_map(camera_.world_position()), zoom_ / last_zoom);
    const float usual_height = usual_offset.y * zoom_;
    // It eases up to keep the ship in sight, but jumps if it must to stay out of the ground.
    lift_ = damp(lift_, std::max(height_to_see(chart, ship, eye) - usual_height, 0.0f), 2, dt);
    lift_ = std::max(lift_, height_to_clear(chart, eye) - usual_height);
    follow();
}

} // namespace broadside
