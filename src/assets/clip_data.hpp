#pragma once

#include <keel/assets/clip.hpp>
#include <keel/math/types.hpp>

#include <span>

namespace keel {

/// Four numbers of a track: a position, rotation or scale, or four of its morph weights.
struct Channel {
    enum class Curve : uint8_t { Spherical, Linear, Step, Cubic, CubicRotation };

    uint32_t timeline = 0;
    uint32_t first_row = 0;
    uint32_t node = 0;
    uint32_t first_weight = 0;
    Animated property = Animated::Position;
    Curve curve = Curve::Linear;
    /// Whether it ends on another value than it starts on, and so jumps when it loops.
    bool has_seam = false;
};

/// A clip as it was given, and laid out for sampling.
struct ClipData {
    std::string name;
    std::vector<Track> tracks;
    float duration = 0;

    /// The distinct `times` of the tracks, so that a key is looked for once for all that share them.
    std::vector<std::span<const float>> timelines;
    /// The spherical ones come first.
    std::vector<Channel> channels;
    size_t spherical_count = 0;
    /// Each channel's keys, with the last one twice, so that every key has a next. A cubic key is three rows.
    /// Rotations are of unit length, unless they are cubic.
    std::vector<vec4> rows;
};

/// As a unit quaternion. Zero gives no rotation.
vec4 unit_rotation(vec4 rotation);

} // namespace keel
