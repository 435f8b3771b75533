#include "gameplay/camera/ground_clearance.hpp"

#include <keel/scene/scene.hpp>

#include <algorithm>

namespace keel {
namespace {

float ground_or_abyss(const Scene& scene, vec3 point) {
    return scene.ground_height(point.x, point.z).value_or(-std::numeric_limits<float>::infinity());
}

/// The least height at `eye` from which the line to `subject` clears the ground.
float height_to_see(const Scene& scene, vec3 subject, vec3 eye, float clearance) {
    const float base = std::max(subject.y, ground_or_abyss(scene, subject));
    float height = eye.y;
    // A bump right beside the subject would call for a huge climb, so only the far part of the line counts.
    for (const float share : {0.4f, 0.55f, 0.7f, 0.85f}) {
        const float ground = ground_or_abyss(scene, glm::mix(subject, eye, share));
        height = std::max(height, base + (ground - base) / share + clearance);
    }
    return height;
}

} // namespace

vec3 above_ground(const RigStep& step, vec3 eye, std::optional<float> clearance) {
    if (!clearance || step.is_2d) return eye;
    // The ground beside the camera counts too, or a cliff would cut into the near plane.
    const float reach = *clearance / 2;
    for (const vec2 side : {vec2(0, 0), vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
        const float ground = ground_or_abyss(step.camera.scene(), eye + vec3(side.x, 0, side.y) * reach);
        eye.y = std::max(eye.y, ground + *clearance);
    }
    return eye;
}

vec3 GroundLift::rise(const RigStep& step, vec3 eye, std::optional<float> clearance, float rate) {
    const vec3 subject = step.subject.world_position();
    const float wanted = clearance ? height_to_see(step.camera.scene(), subject, eye, *clearance) : eye.y;
    step.ease(lift_, wanted - eye.y, rate);
    lift_ = std::max(lift_, above_ground(step, eye, clearance).y - eye.y);
    return {0, lift_, 0};
}

} // namespace keel
