#pragma once

#include <keel/scene/animator.hpp>

#include "scene/animation/sampling.hpp"

namespace keel {

/// One clip as it plays, or two in step, or none for the rest pose.
class Playback {
public:
    Playback(const Rig& rig, std::span<const size_t> clips, const ClipOptions& options);

    std::span<const ClipCursor> cursors() const { return cursors_; }
    bool plays(std::span<const size_t> clips) const;
    /// If both loop and they have a clip in common, takes up the other's stride.
    void fall_in_with(const Playback& other);

    /// Returns whether it wrapped.
    bool advance(float dt);
    void seek(double time);
    double time() const { return time_; }
    /// How long it takes to take over, and how long it has been doing so.
    double fade() const { return fade_; }
    double age() const { return age_; }
    /// Takes up where a saved one left off. Unlike `seek`, it does not wrap the end to the start.
    void resume(double time, double age);
    bool finished() const;
    /// How much (0..1) it has taken over from what was playing before it.
    float share() const { return fade_ > 0 ? static_cast<float>(std::min(age_ / fade_, 1.0)) : 1; }

    /// `spare` is memory to reuse. See `ClipCursor::sample`.
    void sample(const Rig& rig, RigPose& pose, RigPose& spare, std::vector<uint32_t>& jumps);

    bool loop;
    float speed;
    float weight = 0; ///< Of the second clip.

private:
    std::vector<ClipCursor> cursors_;
    /// Time is that of the first clip, unless that is a single pose.
    double length_ = 0;
    double second_length_ = 0;
    double time_ = 0;
    double fade_;
    double age_ = 0;
};

} // namespace keel
