#pragma once

#include "gameplay/camera/ground_clearance.hpp"
#include "gameplay/camera/rig_step.hpp"

// What each rig remembers between ticks. `shoot` moves it on by one step. `give_way` tells it how far the bounds
// pushed its shot, so that it does not go on straining past them and then take time to come back.

namespace keel {

class FreeRig {
public:
    static CameraShot shoot(const FreeOptions& options, const RigStep& step);
    static void give_way(vec3 /*push*/) {}
};

/// It damps the target's position and yaw, rather than the camera's own position, and so swings round the target in a
/// turn and not through it.
class FollowRig {
public:
    CameraShot shoot(const FollowOptions& options, const RigStep& step);
    void give_way(vec3 push) { anchor_ += push; }

private:
    void trail(const FollowOptions& options, const RigStep& step);

    vec3 anchor_{0};
    vec3 last_seen_{0};
    vec3 lead_{0};
    vec3 offset_{0};
    vec3 aim_{0};
    Angle yaw_;
    GroundLift lift_;
};

class OrbitRig {
public:
    CameraShot shoot(const OrbitOptions& options, const RigStep& step);
    void give_way(vec3 push) { anchor_ += push; }

private:
    struct Seat {
        Angle yaw;
        Angle pitch;
        float distance = 0;
    };

    void steer(const OrbitOptions& options, const RigStep& step);

    std::optional<Seat> last_options_;
    Seat wanted_;
    Seat seat_;
    float first_distance_ = 1; ///< That at which an orthographic lens has its own height.
    vec3 anchor_{0};
    GroundLift lift_;
};

class LockOnRig {
public:
    CameraShot shoot(const LockOnOptions& options, const RigStep& step);
    /// Its anchor stays: pushed, it would widen the view, which would push it again.
    static void give_way(vec3 /*push*/) {}

private:
    CameraShot shot_from(float reach, const LockOnOptions& options, const RigStep& step) const;
    float overflow(const CameraShot& shot, const RigStep& step) const;
    float least_reach(const LockOnOptions& options, const RigStep& step) const;
    CameraShot widened(CameraShot shot, const LockOnOptions& options, const RigStep& step);

    vec3 player_{0};
    vec3 target_{0};
    vec3 offset_{0};
    float margin_ = 0;
    Angle yaw_;
    float reach_ = 1; ///< Times the offset, or the lens's height.
};

/// These throw, naming the call, for options that are impossible.
void check_rig(const FreeOptions& options);
void check_rig(const FollowOptions& options);
void check_rig(const OrbitOptions& options);
void check_rig(const LockOnOptions& options);

} // namespace keel
