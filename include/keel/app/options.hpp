#pragma once

#include <keel/math/types.hpp>
#include <keel/render/shadow_options.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace keel {

/// A command-line option of the program's own: `{"--ship", &ship_file, "A glTF model to sail"}`.
struct Option {
    /// "--name", or a bare "name" for an argument given by position.
    std::string name;
    /// Where its value goes; left alone if the option is not given. A bool makes it a flag.
    std::variant<bool*, int*, float*, std::string*, std::filesystem::path*> value;
    std::string help{};
};

/// What a program does in place of opening a window. `--frames` and `--screenshot` override it.
struct HeadlessRun {
    int64_t frames = 1;
    /// Where the last frame is saved. Empty for nowhere.
    std::filesystem::path screenshot{};
    /// Above 0, a frame is also drawn after every this many ticks, so that a long test tries the GPU too.
    int64_t draw_every = 0;
};

struct AppOptions {
    std::string title = "Keel";
    /// Of the window, in the desktop's units; of the picture in pixels, when headless. `--size` overrides it.
    ivec2 size{1280, 720};
    /// Ticks a second, within 1..10000.
    double tick_rate = 60;
    bool vsync = true;
    /// Whether what is hidden behind other things is culled. The pixels are the same. See also `App::culling`.
    bool occlusion = true;
    /// How many pixels a simpler level of a mesh may stray from the whole one. Zero draws every mesh whole.
    float detail_error = 1;
    /// The text at the top of `--help`. The title, if empty.
    std::string description{};
    /// Options to take beside the standard ones.
    std::vector<Option> options{};
    /// What to do with `--headless` or where there is no display. Without this, the latter alone is an error.
    std::optional<HeadlessRun> without_display{};
    // Quality, as in RendererOptions. What is left unset suits the device.
    std::optional<bool> antialiasing{};
    std::optional<bool> anisotropy{};
    ShadowOptions shadows{};
    /// Whether shaders and textures reload when their files are saved. Unset, they do in a window, but not in a replay.
    std::optional<bool> reload_files{};
};

} // namespace keel
