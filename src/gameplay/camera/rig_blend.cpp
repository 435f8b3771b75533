#include "gameplay/camera/rig_blend.hpp"

namespace keel {
namespace {

vec3 seat_of(const CameraShot& shot) {
    return glm::conjugate(shot.rotation) * (shot.position - shot.focus);
}

} // namespace

CameraShot RigBlend::advance(const CameraShot& from, const CameraShot& to, float dt) {
    elapsed_ += dt;
    if (is_over()) return to;
    const float amount = glm::smoothstep(0.0f, seconds_, elapsed_);

    YawPitchRoll angles = to_yaw_pitch_roll(from.rotation);
    const YawPitchRoll goal = to_yaw_pitch_roll(to.rotation);
    for (const auto axis : {&YawPitchRoll::yaw, &YawPitchRoll::pitch, &YawPitchRoll::roll}) {
        turn_.*axis += wrapped(goal.*axis - angles.*axis - turn_.*axis);
        angles.*axis += turn_.*axis * amount;
    }
    const quat rotation = to_rotation(angles);
    const vec3 focus = glm::mix(from.focus, to.focus, amount);
    return {focus + rotation * glm::mix(seat_of(from), seat_of(to), amount), rotation, focus,
            glm::mix(from.widening, to.widening, amount), glm::mix(from.pivot, to.pivot, amount)};
}

} // namespace keel
