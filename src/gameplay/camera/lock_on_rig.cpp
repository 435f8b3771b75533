#include "gameplay/camera/option_check.hpp"
#include "gameplay/camera/rigs.hpp"

#include <algorithm>

namespace keel {
namespace {

vec3 unit_or_zero(vec3 vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector / length : vec3(0);
}

} // namespace

CameraShot LockOnRig::shot_from(float reach, const LockOnOptions& options, const RigStep& step) const {
    const quat swing = to_rotation({.yaw = yaw_});
    const vec3 middle = (player_ + target_) / 2.0f;
    const vec3 eye = above_ground(step, player_ + swing * offset_ * reach, options.clearance);
    // In perspective, midway in angle, which puts the two equally far from the middle of the picture.
    const vec3 direction = step.lens.projection == Projection::Perspective
                               ? unit_or_zero(player_ - eye) + unit_or_zero(target_ - eye)
                               : middle - eye;
    const quat rotation = swing * look_rotation(glm::conjugate(swing) * direction);
    return {.position = eye,
            .rotation = rotation,
            .focus = eye + rotation * vec3(0, 0, -glm::distance(eye, player_)),
            .pivot = step.subject.world_position()};
}

/// How many times larger the picture would have to be to hold both nodes with their margins.
float LockOnRig::overflow(const CameraShot& shot, const RigStep& step) const {
    const vec2 half = step.half_extent();
    float most = 0;
    for (const Node node : {step.subject, step.target}) {
        const vec3 seen = glm::conjugate(shot.rotation) * (node.world_position() - shot.position);
        vec2 needed = (glm::abs(vec2(seen)) + margin_) / half;
        if (step.lens.projection == Projection::Perspective) {
            if (-seen.z <= step.lens.near_plane + margin_) return std::numeric_limits<float>::infinity();
            // A ball touches a slanted side of the view sooner than its outline at its own depth does.
            needed = (glm::abs(vec2(seen)) + margin_ * glm::sqrt(1.0f + half * half)) / (half * -seen.z);
        }
        most = std::max({most, needed.x, needed.y});
    }
    return most;
}

float LockOnRig::least_reach(const LockOnOptions& options, const RigStep& step) const {
    constexpr float farthest = 1e9f;
    constexpr int halvings = 14;
    const auto fits = [&](float reach) { return overflow(shot_from(reach, options, step), step) <= 1; };
    if (fits(1)) return 1;

    float enough = 2;
    while (enough < farthest && !fits(enough)) enough *= 2;
    float too_little = enough / 2;
    for (int i = 0; i < halvings; ++i) {
        const float between = (too_little + enough) / 2;
        (fits(between) ? enough : too_little) = between;
    }
    return enough;
}

CameraShot LockOnRig::widened(CameraShot shot, const LockOnOptions& options, const RigStep& step) {
    const float needed = std::max(overflow(shot, step), 1.0f);
    step.ease(reach_, needed, options.rate);
    shot.widening = reach_ = std::max(reach_, needed);
    return shot;
}

CameraShot LockOnRig::shoot(const LockOnOptions& options, const RigStep& step) {
    step.ease(player_, step.subject.world_position(), options.rate);
    step.ease(target_, step.target.world_position(), options.rate);
    step.ease(offset_, options.offset, options.rate);
    step.ease(margin_, options.margin, options.rate);
    if (step.is_2d) return widened(step.centered_on(vec2(player_ + target_) / 2.0f), options, step);

    // With the target overhead there is no telling which way is behind, so the swing fades out as it gets there.
    const vec3 apart = step.target.world_position() - step.subject.world_position();
    const float level_distance = glm::length(vec2(apart.x, apart.z));
    if (step.cuts) yaw_ = to_yaw_pitch_roll(step.now.rotation).yaw;
    if (level_distance > 0) {
        const float sureness = std::min(level_distance / std::max(margin_, std::abs(apart.y) / 2), 1.0f);
        step.ease_turn(yaw_, radians(std::atan2(-apart.x, -apart.z)), options.rate * sureness);
    }
    if (step.lens.projection == Projection::Orthographic) return widened(shot_from(1, options, step), options, step);

    // It comes closer gently, but backs away as fast as it must.
    const float needed = least_reach(options, step);
    step.ease(reach_, needed, options.rate);
    if (reach_ < needed || overflow(shot_from(reach_, options, step), step) > 1) reach_ = needed;
    return shot_from(reach_, options, step);
}

void check_rig(const LockOnOptions& options) {
    constexpr float shortest_offset = 0.01f;
    const OptionCheck check{"lock_on"};
    check.finite("the offset", options.offset);
    check.within("the offset's length", glm::length(options.offset), shortest_offset);
    check.within("the margin", options.margin, 0);
    check.tracking(options);
}

} // namespace keel
