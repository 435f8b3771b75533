#pragma once

#include <keel/assets/image.hpp>
#include <keel/gpu/surface_source.hpp>
#include <keel/render/frame_list.hpp>
#include <keel/render/shadow_options.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace keel {

struct RendererOptions {
    /// The window to show frames in. Without one they stay offscreen.
    std::optional<SurfaceSource> surface{};
    bool vsync = true;
    /// Four samples a pixel, which smooths edges. Unset, it is on for a GPU and off for a software driver.
    std::optional<bool> antialiasing{};
    /// Keeps textures sharp at a slant. Unset, it is on for a GPU and off for a software driver.
    std::optional<bool> anisotropy{};
    ShadowOptions shadows{};
};

/// What one pass of a frame took, summed over its views.
struct PassStats {
    std::string name;
    size_t draw_calls = 0;
    size_t triangles = 0;
    double cpu_ms = 0; ///< To prepare and record it.
    /// In the newest frame that the GPU had finished. Only with `Renderer::time_passes`, on a GPU that has a clock.
    std::optional<double> gpu_ms{};
};

/// What one frame took, summed over its views.
struct FrameStats {
    CullStats culling;
    size_t draw_calls = 0;
    size_t triangles = 0;
    /// Those that drew anything. What "shadows" draws is not in the two counts above.
    std::vector<PassStats> passes{};
    /// The GPU memory that the renderer held after it: see `Renderer::memory_in_use`.
    size_t gpu_bytes = 0;
};

/// Turns draw lists into pixels. With KEEL_VALIDATE=1 in the environment it runs under the Vulkan validation layer,
/// and any message from the layer is printed and ends the program.
class Renderer {
public:
    /// Prefers a real GPU. With no usable driver, throws an error that says what to install.
    explicit Renderer(const RendererOptions& options = {});
    ~Renderer();

    /// Draws one frame and shows it, if there is a window. Returns before the GPU has finished.
    /// Throws for a size or texture past the device's limit, or for more than four directional lights.
    FrameStats draw(const FrameList& frame);
    /// The same for a frame that is one view and nothing else.
    FrameStats draw(const DrawList& list);
    /// Waits for the last frame and reads it back. Throws if there has been none.
    Image screenshot();
    /// Waits until every frame so far is finished.
    void wait();

    /// Whether to find `PassStats::gpu_ms`, which can slow frames a little. Off at first.
    void time_passes(bool on = true);
    /// What `draw` last returned, but after `wait` or `screenshot` the GPU's times are that very frame's.
    FrameStats last_stats() const;

    /// Builds a whole frame, draws it and reads it back. See `build_frame_list`.
    Image render(const Scene& scene, const View& view, const CullOptions& options = {});
    Image render(const Scene& scene, Node camera, ivec2 size, const CullOptions& options = {});

    /// Reads again each saved file from which `load_shader` or `load_texture` made something that has been drawn.
    /// Call it before a frame is built. Returns an error for each file that has been broken for two calls running;
    /// its last good version is still drawn.
    std::vector<std::string> reload_saved_files();

    std::string device_name() const;
    /// The GPU memory in use, in bytes. A mesh or texture is freed a few frames after its last copy is gone.
    size_t memory_in_use() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
