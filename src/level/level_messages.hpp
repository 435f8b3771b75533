#pragma once

#include <keel/level/level_file.hpp>

#include <algorithm>

namespace keel {

/// Throws "PLACE: cause" on one line, whatever the names in it hold.
[[noreturn]] void fail_in_level(std::string_view place, std::string_view cause);

/// One stage of a save or a load: its own 0 to 1 is reported as `from` to `to`.
struct LevelStage {
    const LevelOptions& options;
    float from;
    float to;

    void operator()(float share) const {
        if (options.progress) options.progress(std::min(to, from + (to - from) * share));
    }
};

} // namespace keel
