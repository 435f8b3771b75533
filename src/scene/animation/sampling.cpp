#include "scene/animation/sampling.hpp"

#include "scene/animation/slerp_kernel.hpp"

#include <algorithm>

namespace keel {
namespace {

uint32_t key_at(std::span<const float> times, float time, uint32_t guess) {
    for (uint32_t key = guess; key <= guess + 1 && key + 1 < times.size(); ++key) {
        if (times[key] <= time && time < times[key + 1]) return key;
    }
    return static_cast<uint32_t>(std::max<ptrdiff_t>(std::ranges::upper_bound(times, time) - times.begin() - 1, 0));
}

KeyPlace place_in(std::span<const float> times, float time, uint32_t key_before) {
    const uint32_t key = key_at(times, time, key_before);
    if (key + 1 == times.size() || time <= times[key]) return {key, key_before};
    const float seconds = times[key + 1] - times[key];
    return {key, key_before, (time - times[key]) / seconds, seconds};
}

vec4 hermite_value(const vec4* keys, const KeyPlace& place) {
    const vec4* const from = keys + size_t{place.key} * 3;
    const vec4 &value = from[1], &leaving = from[2], &arriving = from[3], &next_value = from[4];
    const float done = place.fraction;
    const float left = 1 - done;
    const vec4 bend = (leaving * left - arriving * done) * (done * left * place.seconds_to_next);
    return value + (next_value - value) * (done * done * (3 - 2 * done)) + bend;
}

} // namespace

ClipCursor::ClipCursor(const Rig& rig, size_t clip) : clip_(clip), places_(rig.clips[clip].data().timelines.size()) {}

void ClipCursor::sample(const Rig& rig, float time, RigPose& pose, std::vector<uint32_t>& jumps) {
    const ClipData& clip = rig.clips[clip_].data();
    for (size_t line = 0; line < places_.size(); ++line) {
        places_[line] = place_in(clip.timelines[line], time, places_[line].key);
    }
    pose = rig.rest;
    const std::span<const uint32_t> rows = rig.bindings[clip_];
    sample_spherical(clip, places_.data(), rows.data(), pose.data());

    for (size_t index = clip.spherical_count; index < rows.size(); ++index) {
        const Channel& channel = clip.channels[index];
        const KeyPlace& place = places_[channel.timeline];
        const vec4* const keys = &clip.rows[channel.first_row];
        vec4& value = pose[rows[index]];
        if (channel.curve == Channel::Curve::Linear) {
            value = keys[place.key] + (keys[place.key + 1] - keys[place.key]) * place.fraction;
        } else if (channel.curve == Channel::Curve::Step) {
            value = keys[place.key];
            if (value != keys[place.key_before]) jumps.push_back(rows[index]);
        } else {
            value = hermite_value(keys, place);
            if (channel.curve == Channel::Curve::CubicRotation) value = unit_rotation(value);
        }
    }
}

void mix_poses(const Rig& rig, RigPose& pose, const RigPose& other, float share) {
    slerp_toward(std::span(pose).first(rig.rotations_end), other.data(), share);
    for (size_t row = rig.rotations_end; row < pose.size(); ++row) pose[row] += (other[row] - pose[row]) * share;
}

} // namespace keel
