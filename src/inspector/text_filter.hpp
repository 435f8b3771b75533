#pragma once

#include <algorithm>
#include <string_view>

namespace keel {

/// Whether `name` holds what the user typed to narrow a list, in either case of the ASCII letters.
inline bool matches_filter(std::string_view name, std::string_view filter) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : +letter; };
    const auto same = [&](char a, char b) { return lower(a) == lower(b); };
    return filter.empty() || std::search(name.begin(), name.end(), filter.begin(), filter.end(), same) != name.end();
}

} // namespace keel
