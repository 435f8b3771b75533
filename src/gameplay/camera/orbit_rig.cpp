#include <keel/input/input.hpp>

#include "gameplay/camera/option_check.hpp"
#include "gameplay/camera/rigs.hpp"

#include <algorithm>

namespace keel {

void OrbitRig::steer(const OrbitOptions& options, const RigStep& step) {
    if (!last_options_) first_distance_ = options.distance;
    // Only an option that has changed overrides the player, so a game may set the same ones every tick.
    if (!last_options_ || options.yaw != last_options_->yaw) wanted_.yaw = options.yaw;
    if (!last_options_ || options.pitch != last_options_->pitch) wanted_.pitch = options.pitch;
    if (!last_options_ || options.distance != last_options_->distance) wanted_.distance = options.distance;
    last_options_ = {options.yaw, options.pitch, options.distance};

    const vec2 drag = step.drag();
    wanted_.yaw += options.spin * step.dt - options.sensitivity * drag.x;
    wanted_.pitch = std::clamp(wanted_.pitch - options.sensitivity * drag.y, -steepest_pitch, steepest_pitch);

    if (options.sensitivity == Angle() || !step.is_pointed_at()) return;
    const float distance = wanted_.distance;
    wanted_.distance = std::clamp(distance * std::pow(zoom_per_notch, -step.input.wheel().y),
                                  std::min(options.min_distance, distance), std::max(options.max_distance, distance));
}

CameraShot OrbitRig::shoot(const OrbitOptions& options, const RigStep& step) {
    steer(options, step);
    step.ease(anchor_, step.subject.world_position() + options.aim, options.rate);
    step.ease(seat_.pitch, wanted_.pitch, options.rate);
    step.ease(seat_.distance, wanted_.distance, options.rate);
    // Not the short way round, which a quick drag would reverse. Whole turns come off both, to keep their precision.
    step.ease(seat_.yaw, wanted_.yaw, options.rate);
    const Angle whole_turns = seat_.yaw - wrapped(seat_.yaw);
    seat_.yaw -= whole_turns;
    wanted_.yaw -= whole_turns;

    if (step.is_2d) {
        CameraShot shot = step.centered_on(vec2(anchor_));
        shot.rotation = to_rotation({.roll = seat_.yaw});
        // An orthographic picture is the same from any distance, so the wheel scales the lens instead.
        shot.widening = seat_.distance / first_distance_;
        return shot;
    }
    const vec3 offset = to_rotation({seat_.yaw, seat_.pitch}) * vec3(0, 0, seat_.distance);
    const vec3 rise = lift_.rise(step, anchor_ + offset, options.clearance, options.rate);
    return {.position = anchor_ + offset + rise,
            .rotation = look_rotation(-offset - rise),
            .focus = anchor_,
            .widening = seat_.distance / first_distance_,
            .pivot = step.subject.world_position() + options.aim};
}

void check_rig(const OrbitOptions& options) {
    const OptionCheck check{"orbit"};
    check.positive("the distance", options.distance);
    check.finite("the yaw", options.yaw.radians());
    check.finite("the pitch", options.pitch.radians());
    check.finite("the aim", options.aim);
    check.finite("the spin", options.spin.radians());
    check.finite("the sensitivity", options.sensitivity.radians());
    check.positive("min_distance", options.min_distance);
    check.within("max_distance", options.max_distance, options.min_distance);
    check.tracking(options);
}

} // namespace keel
