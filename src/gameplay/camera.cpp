#include <keel/gameplay/camera.hpp>

#include <keel/math/damping.hpp>
#include <keel/scene/scene.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

/// The target's position and yaw as the camera has caught up with them. Damping these, rather than the camera's own
/// position, swings it round the target in a turn and not through it.
struct FollowRig {
    Node target;
    FollowOptions options;
    vec3 anchor;
    Angle yaw;
};

Angle yaw_to_follow(Node target, const FollowOptions& options) {
    return options.turn_with_target ? to_yaw_pitch_roll(target.world_rotation()).yaw : Angle();
}

void place(Node camera, const FollowRig& rig) {
    const quat swing = to_rotation({.yaw = rig.yaw});
    camera.set_world_position(rig.anchor + swing * rig.options.offset);
    camera.set_world_rotation(swing * look_rotation(rig.options.aim - rig.options.offset));
}

} // namespace

Camera::Camera(Node node) : Node(node) {
    if (!try_get<Lens>()) attach(Lens());
}

View Camera::view(ivec2 size, float blend) const {
    return {drawn_matrix(blend), lens(), size};
}

void Camera::follow(Node target, const FollowOptions& options) const {
    if (!target.exists()) fail("Camera::follow: the target does not exist");
    if (!is_finite(options.offset) || !is_finite(options.aim) || !(options.rate >= 0)) {
        fail("Camera::follow: an option is NaN or infinite, or the rate is negative");
    }
    if (auto* rig = try_get<FollowRig>(); rig && rig->target == target) {
        rig->options = options;
        return;
    }
    place(*this, attach(FollowRig{target, options, target.world_position(), yaw_to_follow(target, options)}));
    teleport();
}

void Camera::stop() const {
    detach<FollowRig>();
}

void update_cameras(Scene& scene, const Input& /*input*/, ivec2 /*size*/, float dt) {
    scene.each<FollowRig>([dt](Node camera, FollowRig& rig) {
        if (!rig.target.exists()) return;
        const float share = damping_share(rig.options.rate, dt);
        rig.anchor += (rig.target.world_position() - rig.anchor) * share;
        rig.yaw = wrapped(rig.yaw + wrapped(yaw_to_follow(rig.target, rig.options) - rig.yaw) * share);
        place(camera, rig);
    });
}

} // namespace keel
