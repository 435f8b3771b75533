#pragma once

#include <keel/math/types.hpp>

#include <string_view>

namespace keel::cli {

// Each reads the text given to `option`, or throws a UsageError that says what it should have been.

float parse_number(std::string_view option, std::string_view text, float least, float most);
/// "X,Y,Z"
vec3 parse_point(std::string_view option, std::string_view text);
/// "WxH"
ivec2 parse_size(std::string_view option, std::string_view text, int longest_side);

} // namespace keel::cli
