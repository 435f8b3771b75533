#pragma once

#include "framing.hpp"

#include <keel/level/level_info.hpp>

namespace keel::cli {

/// What a level shows, for framing and lighting it.
struct Survey {
    Subject subject;
    bool has_light = false;
    bool is_outdoors = false; ///< It has a terrain or water.
};

/// Throws, naming `file`, if the bounds are too large for a float.
Extent measure_level(std::span<const Node> tops, const std::filesystem::path& file);

Survey survey_level(std::span<const Node> tops, const std::filesystem::path& file);

} // namespace keel::cli
