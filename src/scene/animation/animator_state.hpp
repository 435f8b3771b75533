#pragma once

#include "scene/animation/node_link.hpp"
#include "scene/animation/playback.hpp"

namespace keel {

/// Memory that one thread reuses from animator to animator.
struct PoseScratch {
    RigPose pose;
    RigPose layer;
    RigPose spare;
};

/// Posing takes three steps, of which the second may run beside other animators'.
struct Animator::State {
    /// Starts these clips, unless they are playing.
    void start(std::span<const size_t> clips, float weight, const ClipOptions& options);
    /// Poses the nodes outside of the tick's advance, as a jump.
    void cut();

    /// Moves the clocks on, and logs the nodes that will move.
    void prepare(float dt);
    void write_pose(PoseScratch& scratch);
    /// Marks the nodes that jumped, and lets go of those that no clip animates any more.
    void finish();

    Node owner;
    std::shared_ptr<const Rig> rig;
    std::vector<NodeLink> links; ///< For each row of the rig.

    /// Each is fading in over all those before it, and the first over `frozen`.
    std::vector<Playback> layers;
    /// What layers that there was no room for came to. Empty for the rest pose.
    RigPose frozen;
    /// The rows to write, in rising order: those of the layers, and for one more time those of layers that have gone.
    std::vector<uint32_t> driven;
    bool has_lost_layers = false;
    std::vector<uint32_t> jumps;

private:
    void drive_rows_of(const Playback& layer);
    void note_seams_of(const Playback& layer);
    void drop_covered_layers();
    void mix_layers(std::span<Playback> some, PoseScratch& scratch);
};

} // namespace keel
