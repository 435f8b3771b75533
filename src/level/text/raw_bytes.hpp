#pragma once

#include <optional>
#include <string>
#include <string_view>

// JSON holds only Unicode. A string that is not UTF-8 is written as {"$bytes": "caf%E9"}, so that nothing is lost.
namespace keel {

inline constexpr std::string_view raw_bytes_key = "$bytes";

bool is_valid_utf8(std::string_view text);

/// With each '%', and each byte past ASCII, as %XX.
std::string percent_encoded(std::string_view bytes);
/// Nothing if some '%' lacks its two digits.
std::optional<std::string> percent_decoded(std::string_view text);

} // namespace keel
