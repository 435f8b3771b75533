#include <keel/input/input.hpp>
#include <keel/scene/scene.hpp>
#include <keel/scene/viewport.hpp>

#include "gameplay/camera/bounds.hpp"
#include "gameplay/camera/camera_state.hpp"

#include <utility>

namespace keel {
namespace {

/// Calls `use(memory, options)` for a rig that has options.
template <class Use>
void with_options(RunningRig& running, Use&& use) {
    std::visit(
        [&](auto& memory, const auto& options) {
            if constexpr (requires(RigStep step) { memory.shoot(options, step); }) use(memory, options);
        },
        running.memory, running.rig.options);
}

/// Keeps a shot above the ground and within the bounds, and returns how far the bounds pushed it.
vec3 confine(CameraShot& shot, std::optional<float> clearance, const CameraBounds& bounds, const RigStep& step) {
    shot.position = above_ground(step, shot.position, clearance);
    if (!bounds.area && !bounds.room) return vec3(0);

    // A rig that tracks nodes sets the lens's height from its shot; the free rig may have zoomed it directly.
    Lens lens = step.camera.lens();
    if (step.subject) lens.height = step.lens.height * shot.widening;
    const ivec2 size(pixel_area(step.camera, step.picture_size).size());
    const vec3 scale = glm::abs(decompose(step.camera.world_matrix()).transform.scale);

    // A push may end in a hill, and from higher up the camera sees more, which calls for another push.
    constexpr int rounds = 4;
    vec3 pushed(0);
    for (int round = 0; round < rounds; ++round) {
        const vec3 push = push_within(bounds, {Transform{shot.position, shot.rotation, scale}.matrix(), lens, size});
        if (push == vec3(0)) break;
        shot.position = above_ground(step, shot.position + push, clearance);
        pushed += push;
    }
    shot.focus += pushed;
    return pushed;
}

CameraShot shot_of(RunningRig& running, const CameraBounds& bounds, RigStep step) {
    step.subject = running.rig.subject;
    step.target = running.rig.target;
    step.cuts = !running.has_run;
    CameraShot shot;
    with_options(running, [&](auto& memory, const auto& options) {
        shot = memory.shoot(options, step);
        memory.give_way(confine(shot, options.clearance, bounds, step));
    });
    return shot;
}

CameraShot blended_into(const CameraShot& goal, CameraState& state, const RigStep& step) {
    Handover& handover = *state.handover;
    if (handover.leaving.tracks_nodes()) handover.shot = shot_of(handover.leaving, state.bounds, step);
    CameraShot shot = handover.blend.advance(handover.shot, goal, step.dt);
    with_options(state.running,
                 [&](auto&, const auto& options) { confine(shot, options.clearance, state.bounds, step); });
    if (handover.blend.is_over()) state.handover.reset();
    return shot;
}

void pull_in(CameraShot& shot, CameraState& state, RigStep step) {
    const CameraRig& rig = state.running.rig;
    const Node last_subject = state.handover ? state.handover->leaving.rig.subject : Node();
    const std::array<Node, 4> ignored{step.camera, rig.subject, rig.target, last_subject};
    step.cuts = !state.running.has_run && !state.handover;
    with_options(state.running, [&](auto&, const auto& options) {
        if constexpr (requires { options.walls; }) {
            if (options.walls && step.lens.projection == Projection::Perspective) {
                const vec3 eye = state.wall_pull.eye_for(shot, *options.walls, ignored, step);
                if (std::exchange(shot.position, eye) != eye) confine(shot, options.clearance, state.bounds, step);
                return;
            }
        }
        state.wall_pull = {};
    });
}

void widen_lens(float widening, CameraState& state, Lens& lens) {
    if (lens.projection != Projection::Orthographic) return;
    state.plain_height = state.own_height(lens);
    lens.height = state.widened_height = state.plain_height * widening;
}

} // namespace

bool RunningRig::can_run() const {
    if (std::holds_alternative<std::monostate>(rig.options)) return false;
    if (std::holds_alternative<FreeOptions>(rig.options)) return true;
    return rig.subject && (rig.target || !std::holds_alternative<LockOnOptions>(rig.options));
}

void drive_camera(Camera camera, CameraState& state, const Input& input, float dt) {
    const bool tracks = state.running.tracks_nodes();
    RigStep step{
        camera,        input, state.picture_size, dt, camera.lens(), {camera.world_position(), camera.world_rotation()},
        camera.is_2d()};
    if (tracks) {
        step.subject = state.running.rig.subject;
        step.lens.height = state.own_height(step.lens);
    }

    CameraShot shot = step.now;
    if (state.running.can_run()) {
        shot = shot_of(state.running, state.bounds, step);
        if (state.handover) {
            shot = blended_into(shot, state, step);
        } else if (tracks && !state.running.has_run) {
            camera.teleport();
        }
        pull_in(shot, state, step);
    } else {
        confine(shot, std::nullopt, state.bounds, step);
    }
    if (shot.position != step.now.position) camera.set_world_position(shot.position);
    if (shot.rotation != step.now.rotation) camera.set_world_rotation(shot.rotation);
    if (tracks) widen_lens(shot.widening, state, camera.lens());
}

void update_cameras(Scene& scene, const Input& input, ivec2 size, float dt) {
    scene.each<CameraState>([&](Node node, CameraState& state) {
        state.picture_size = size;
        drive_camera(Camera(node), state, input, dt);
        state.running.has_run = true;
        state.has_had_rig = state.has_had_rig || state.running.can_run();
        state.shake.advance(dt);
    });
}

} // namespace keel
