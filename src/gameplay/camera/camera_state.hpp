#pragma once

#include "gameplay/camera/rig_blend.hpp"
#include "gameplay/camera/rigs.hpp"
#include "gameplay/camera/shake.hpp"
#include "gameplay/camera/wall_pull.hpp"

namespace keel {

/// A rig, and what it remembers between ticks.
struct RunningRig {
    CameraRig rig;
    std::variant<FreeRig, FollowRig, OrbitRig, LockOnRig> memory{};
    bool has_run = false; ///< Until its first tick it jumps into place, wherever its nodes have been put by then.

    /// Whether it has options, and all the nodes that they need.
    bool can_run() const;
    bool tracks_nodes() const { return can_run() && rig.subject; }
};

/// The rig that is being left.
struct Handover {
    RigBlend blend;
    CameraShot shot;    ///< Its last.
    RunningRig leaving; ///< Goes on running, if it can.
};

/// All that a camera has beyond its lens, attached to its node when first needed.
struct CameraState {
    RunningRig running;
    std::optional<Handover> handover;
    CameraBounds bounds;
    Shake shake;
    WallPull wall_pull;
    ivec2 picture_size{1280, 720}; ///< As of the last tick.
    bool has_had_rig = false;
    bool set_for_2d = false;
    float unzoomed_height = Lens().height;

    /// The lens's height without the rig's widening.
    float own_height(const Lens& lens) const { return lens.height == widened_height ? plain_height : lens.height; }
    float plain_height = 0;
    float widened_height = 0;
};

CameraState& state_of(Camera camera);

/// Runs the rig and the blend for `dt` seconds, and moves the camera.
void drive_camera(Camera camera, CameraState& state, const Input& input, float dt);

} // namespace keel
