#include <keel/input/input.hpp>

#include "core/fail.hpp"
#include "gameplay/camera/camera_state.hpp"

namespace keel {
namespace {

void check_tracked(Camera camera, Node node, const char* role) {
    if (!node) fail("Camera: the rig's {} does not exist", role);
    for (Node above = node; above; above = above.parent()) {
        if (above == camera)
            fail("Camera: the rig's {} is the camera or rides on it, so it can never be reached", role);
    }
}

/// With only the nodes that its options use. Throws if it cannot run.
RunningRig started(Camera camera, const CameraRig& rig) {
    RunningRig running{{rig.options}};
    if (const auto* free = std::get_if<FreeOptions>(&rig.options)) check_rig(*free);
    if (auto* follow = std::get_if<FollowOptions>(&running.rig.options)) {
        check_rig(*follow);
        if (camera.is_2d() && follow->offset == FollowOptions().offset) follow->offset = vec3(0);
        running.memory = FollowRig();
    }
    if (const auto* orbit = std::get_if<OrbitOptions>(&rig.options)) {
        check_rig(*orbit);
        running.memory = OrbitRig();
    }
    if (const auto* lock_on = std::get_if<LockOnOptions>(&rig.options)) {
        check_rig(*lock_on);
        check_tracked(camera, rig.target, "target");
        running.rig.target = rig.target;
        running.memory = LockOnRig();
    }
    if (!std::holds_alternative<FreeRig>(running.memory)) {
        check_tracked(camera, rig.subject, "subject");
        running.rig.subject = rig.subject;
    }
    return running;
}

float blend_seconds(const CameraRig& rig) {
    return std::visit(
        [](const auto& options) {
            if constexpr (requires { options.blend; }) return options.blend;
            return 0.0f;
        },
        rig.options);
}

/// Nothing for a cut.
std::optional<Handover> handover_to(const CameraRig& rig, Camera camera, const CameraState& state) {
    // A subject that is gone means a respawn or a new level, and nobody wants to fly across to those.
    const Node last_subject = state.running.rig.subject;
    const bool subject_is_gone = last_subject != Node() && !last_subject.exists();
    const bool awaits_cut = state.running.tracks_nodes() && !state.running.has_run && !state.handover;
    if (!state.has_had_rig || subject_is_gone || awaits_cut || blend_seconds(rig) == 0) return std::nullopt;

    const vec3 eye = camera.world_position();
    const CameraShot shot{eye, camera.world_rotation(),
                          eye + camera.forward() * glm::distance(eye, rig.subject.world_position()),
                          camera.lens().height / state.own_height(camera.lens())};
    // In the middle of a blend the camera is at neither rig's shot, so it sets off from where it is.
    return Handover{RigBlend(blend_seconds(rig)), shot, state.handover ? RunningRig() : state.running};
}

} // namespace

Camera Camera::set_rig(const CameraRig& rig) const {
    const RunningRig next = started(*this, rig);
    CameraState& state = state_of(*this);
    CameraRig& present = state.running.rig;
    if (present.options.index() == next.rig.options.index() && present.subject == next.rig.subject &&
        present.target == next.rig.target) {
        present = next.rig;
    } else {
        state.handover = handover_to(next.rig, *this, state);
        state.running = next;
    }
    // So that the camera is in place at once, for code that reads it before the next tick.
    if (next.tracks_nodes() && !state.running.has_run && !state.handover) drive_camera(*this, state, Input(), 0);
    return *this;
}

CameraRig Camera::rig() const {
    const auto* state = try_get<CameraState>();
    return state ? state->running.rig : CameraRig();
}

Camera Camera::cut() const {
    CameraState& state = state_of(*this);
    state.handover.reset();
    state.running.has_run = false;
    return *this;
}

} // namespace keel
