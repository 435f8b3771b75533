#include "scene/animation/playback.hpp"

#include <algorithm>
#include <cmath>

namespace keel {

Playback::Playback(const Rig& rig, std::span<const size_t> clips, const ClipOptions& options)
    : loop(options.loop), speed(options.speed), fade_(options.fade) {
    for (const size_t clip : clips) {
        cursors_.emplace_back(rig, clip);
        const float duration = rig.clips[clip].duration();
        if (length_ == 0) length_ = duration;
        if (duration > 0) second_length_ = duration;
    }
    if (speed < 0) time_ = length_;
}

bool Playback::plays(std::span<const size_t> clips) const {
    return std::ranges::equal(cursors_, clips, {}, &ClipCursor::clip);
}

void Playback::fall_in_with(const Playback& other) {
    const auto common = std::ranges::find_first_of(cursors_, other.cursors_, {}, &ClipCursor::clip, &ClipCursor::clip);
    if (common == cursors_.end() || !loop || !other.loop || other.length_ == 0) return;
    time_ = other.time_ / other.length_ * length_;
}

bool Playback::advance(float dt) {
    age_ += dt;
    if (length_ == 0) return false;
    const double cycle = std::lerp(length_, second_length_, double{weight});
    const double unwrapped = time_ + double{dt} * speed * (length_ / cycle);
    if (unwrapped == time_) return false;
    seek(unwrapped);
    return loop && time_ != unwrapped;
}

void Playback::seek(double time) {
    if (loop && length_ > 0) time -= std::floor(time / length_) * length_;
    time_ = std::clamp(time, 0.0, length_);
}

void Playback::resume(double time, double age) {
    time_ = std::clamp(time, 0.0, length_);
    age_ = std::max(age, 0.0);
}

bool Playback::finished() const {
    return cursors_.empty() || (!loop && time_ == (speed < 0 ? 0 : length_));
}

void Playback::sample(const Rig& rig, RigPose& pose, RigPose& spare, std::vector<uint32_t>& jumps) {
    if (cursors_.empty()) {
        pose = rig.rest;
        return;
    }
    cursors_.front().sample(rig, static_cast<float>(time_), pose, jumps);
    if (cursors_.size() == 1 || weight == 0) return;
    cursors_.back().sample(rig, static_cast<float>(length_ > 0 ? time_ * (second_length_ / length_) : 0), spare, jumps);
    mix_poses(rig, pose, spare, weight);
}

} // namespace keel
