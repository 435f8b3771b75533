#include <keel/input/input.hpp>

#include "gameplay/camera/option_check.hpp"
#include "gameplay/camera/rigs.hpp"

#include <algorithm>

namespace keel {
namespace {

/// A, D along X; Q, E along Y; S, W along Z.
vec3 free_keys(const FreeOptions& options, const Input& input) {
    if (options.needs_button && !input.held(MouseButton::Right)) return vec3(0);
    return {input.axis(Key::A, Key::D), input.axis(Key::Q, Key::E), input.axis(Key::S, Key::W)};
}

vec3 free_travel(vec3 direction, const FreeOptions& options, const RigStep& step) {
    constexpr float cancelled_out = 1e-3f;
    if (glm::length(direction) < cancelled_out) return vec3(0);
    const bool boosted = step.input.held(Key::LeftShift) || step.input.held(Key::RightShift);
    return glm::normalize(direction) * options.speed * (boosted ? options.boost : 1) * step.dt;
}

CameraShot fly_in_3d(const FreeOptions& options, const RigStep& step) {
    CameraShot shot = step.now;
    if (const vec2 drag = step.drag(); drag != vec2(0)) {
        YawPitchRoll angles = to_yaw_pitch_roll(shot.rotation);
        angles.yaw -= options.sensitivity * drag.x;
        angles.pitch = std::clamp(angles.pitch - options.sensitivity * drag.y, -steepest_pitch, steepest_pitch);
        shot.rotation = to_rotation(angles);
    }
    const vec3 keys = free_keys(options, step.input);
    shot.position += free_travel(shot.rotation * vec3(keys.x, 0, -keys.z) + vec3(0, keys.y, 0), options, step);
    return shot;
}

void zoom_by_notches(float notches, const FreeOptions& options, Camera camera) {
    if (notches == 0) return;
    // A zoom that was set outside the limits is not snatched back.
    const float zoom = camera.zoom();
    const float wanted = zoom * std::pow(zoom_per_notch, notches);
    camera.set_zoom(std::clamp(wanted, std::min(options.min_zoom, zoom), std::max(options.max_zoom, zoom)));
}

CameraShot fly_in_2d(const FreeOptions& options, const RigStep& step) {
    constexpr float key_notches_a_second = 8;
    const auto world_at = [&](vec2 pixel) { return step.camera.screen_to_world_2d(pixel, step.picture_size); };
    const vec3 keys = free_keys(options, step.input);
    const vec2 pointer = step.input.mouse_position();

    vec2 center(step.now.position + free_travel(step.now.rotation * vec3(keys.x, keys.z, 0), options, step));
    center += world_at(pointer - step.drag()) - world_at(pointer);
    zoom_by_notches(keys.y * key_notches_a_second * step.dt, options, step.camera);

    if (step.input.wheel().y != 0 && step.is_pointed_at()) {
        const vec2 to_pointer = world_at(pointer) - vec2(step.now.position);
        const float zoom = step.camera.zoom();
        zoom_by_notches(step.input.wheel().y, options, step.camera);
        center += to_pointer * (1 - zoom / step.camera.zoom());
        // The lens changes at once, so the position must too, or the world would slide under the pointer.
        step.camera.teleport();
    }
    return step.centered_on(center);
}

} // namespace

CameraShot FreeRig::shoot(const FreeOptions& options, const RigStep& step) {
    return step.is_2d ? fly_in_2d(options, step) : fly_in_3d(options, step);
}

void check_rig(const FreeOptions& options) {
    const OptionCheck check{"fly"};
    check.within("the speed", options.speed, 0);
    check.within("the boost", options.boost, 0);
    check.finite("the sensitivity", options.sensitivity.radians());
    check.positive("min_zoom", options.min_zoom);
    check.within("max_zoom", options.max_zoom, options.min_zoom);
    check.clearance(options.clearance);
}

} // namespace keel
