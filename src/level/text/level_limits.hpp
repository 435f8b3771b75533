#pragma once

#include "core/fail.hpp"

#include <cstdint>

namespace keel {

/// Of the JSON file. A million nodes take about a fifth of it.
inline constexpr uint64_t max_level_bytes = uint64_t{1} << 30;

/// How deep lists and objects may nest inside one key's value. Nodes may nest to any depth.
inline constexpr int max_value_depth = 64;

/// Throws rather than let a file be written that could not be read.
inline void check_level_size(size_t bytes) {
    if (bytes > max_level_bytes) fail("the level would be longer than the limit of {} bytes", max_level_bytes);
}

} // namespace keel
