#pragma once

#include "scene/animation/rig.hpp"

namespace keel {

/// Where a time falls on one timeline of a clip.
struct KeyPlace {
    uint32_t key = 0;
    uint32_t key_before = 0; ///< At the sampling before this one.
    float fraction = 0;      ///< Of the way to the next key. Zero before the first key and from the last on.
    float seconds_to_next = 0;
};

/// One clip of a rig. It remembers its keys, from which the next are seldom far.
class ClipCursor {
public:
    ClipCursor(const Rig& rig, size_t clip);

    size_t clip() const { return clip_; }

    /// Fills `pose` as glTF specifies, with what the clip does not animate at rest.
    /// Adds to `jumps` the rows that have stepped to another value since the last call.
    void sample(const Rig& rig, float time, RigPose& pose, std::vector<uint32_t>& jumps);

private:
    size_t clip_;
    std::vector<KeyPlace> places_;
};

/// Takes `pose` a share (0..1) of the way to `other`.
void mix_poses(const Rig& rig, RigPose& pose, const RigPose& other, float share);

} // namespace keel
