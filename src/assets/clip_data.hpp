#pragma once

#include <keel/assets/clip.hpp>

namespace keel {

struct ClipData {
    std::string name;
    std::vector<Track> tracks;
    float duration = 0;
};

/// How many floats make one value of a track that a Clip has accepted.
size_t value_width(const Track& track);

} // namespace keel
