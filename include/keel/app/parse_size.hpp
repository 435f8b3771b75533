#pragma once

#include <keel/math/types.hpp>

#include <optional>
#include <string_view>

namespace keel {

/// Reads an option such as "1280x720". Nothing unless it is two whole numbers within 1..`longest_side`.
std::optional<ivec2> parse_size(std::string_view text, int longest_side);

} // namespace keel
