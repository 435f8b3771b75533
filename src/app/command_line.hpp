#pragma once

#include <keel/app/options.hpp>

namespace keel {

/// The options that every App takes.
struct StandardOptions {
    bool headless = false;
    std::optional<int64_t> frames;
    ivec2 size{0};
    /// Each is empty for none.
    std::filesystem::path screenshot;
    std::filesystem::path record;
    std::filesystem::path replay;
    /// The user did not choose the file, so is told where it is.
    bool announce_screenshot = false;
    int64_t draw_every = 0; ///< See `HeadlessRun`.
};

/// Also fills in the program's own options. Ends the program with status 0 after `--help`, and with 2 on bad usage.
StandardOptions parse_command_line(int argc, const char* const* argv, const AppOptions& options);

/// Whether both sides are within 1..max_image_side.
bool is_picture_size(ivec2 size);

} // namespace keel
