#include "gameplay/camera/option_check.hpp"
#include "gameplay/camera/rigs.hpp"

namespace keel {
namespace {

/// Half the way from the middle of the picture to its nearest edge, at the target's depth.
float longest_lead(const FollowOptions& options, const RigStep& step) {
    const vec2 half = step.half_extent();
    const bool perspective = step.lens.projection == Projection::Perspective;
    return std::min(half.x, half.y) * (perspective ? glm::length(options.offset) : 1) / 2;
}

} // namespace

void FollowRig::trail(const FollowOptions& options, const RigStep& step) {
    const vec3 seen = step.subject.world_position();
    if (step.cuts) {
        anchor_ = seen;
        lead_ = vec3(0);
    } else if (step.dt > 0) {
        const vec3 lead = (seen - last_seen_) / step.dt * options.look_ahead;
        const float length = glm::length(lead);
        const float longest = longest_lead(options, step);
        step.ease(lead_, length > longest ? lead * (longest / length) : lead, options.rate);
    }
    last_seen_ = seen;

    const vec3 goal = seen + lead_;
    step.ease(anchor_, glm::clamp(anchor_, goal - options.dead_zone, goal + options.dead_zone), options.rate);
}

CameraShot FollowRig::shoot(const FollowOptions& options, const RigStep& step) {
    trail(options, step);
    step.ease(offset_, options.offset, options.rate);
    step.ease(aim_, options.aim, options.rate);
    if (step.is_2d) return step.centered_on(vec2(anchor_ + offset_));

    const Angle yaw = options.turn_with_target ? to_yaw_pitch_roll(step.subject.world_rotation()).yaw : Angle();
    step.ease_turn(yaw_, yaw, options.rate);
    const quat swing = to_rotation({.yaw = yaw_});
    const vec3 eye = anchor_ + swing * offset_;
    const vec3 rise = lift_.rise(step, eye, options.clearance, options.rate);
    return {.position = eye + rise,
            .rotation = swing * look_rotation(aim_ - offset_ - rise),
            .focus = anchor_ + swing * aim_,
            .pivot = step.subject.world_position() + vec3(0, std::max(aim_.y, 0.0f), 0)};
}

void check_rig(const FollowOptions& options) {
    const OptionCheck check{"follow"};
    check.finite("the offset", options.offset);
    check.finite("the aim", options.aim);
    check.within("the dead zone", options.dead_zone, 0);
    check.within("the look-ahead", options.look_ahead, 0);
    check.tracking(options);
}

} // namespace keel
