#pragma once

#include <keel/app/options.hpp>
#include <keel/gameplay/asset_cache.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/gameplay/levels.hpp>
#include <keel/input/input.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include <functional>
#include <memory>
#include <string>

namespace keel {

class Inspector;

/// The last frame that was drawn. All zero before the first.
struct FrameReport : FrameStats {
    std::string device; ///< The name of the GPU.
    double seconds = 0; ///< In a window, from the frame before to this one. Headless, to cull and draw it.
    int64_t frames_drawn = 0;
};

/// A scene, a camera, input and a window, and the loop that runs them on a fixed tick.
/// While one exists, a keel::Error that nothing catches ends the program with one line on stderr and status 1.
class App {
public:
    /// Reads the command line: `--headless`, `--frames N`, `--size WxH`, `--screenshot FILE`, `--record FILE`,
    /// `--replay FILE` and the program's own options. Ends the program with status 0 after `--help`, and with 2 on bad
    /// usage.
    App(int argc, const char* const* argv, const AppOptions& options = {});
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// The app whose scene the node is in, which is how a behaviour reaches the input. Throws if there is none.
    static App& of(Node node);

    Scene& scene();
    /// The camera that is drawn from. The first is Persistent, and starts at (0, 1, 5), looking along -Z.
    Camera camera() const;
    /// Throws unless it is a node of `scene()`.
    void set_camera(Camera camera);
    /// This tick's keyboard and mouse. Feed it to play from code.
    Input& input();
    Levels& levels();
    AssetCache& assets();
    /// The panels that F1 opens.
    Inspector& inspector();
    /// How frames are culled and their levels of detail chosen. Change it at any time; `blend` is ignored.
    CullOptions& culling();

    /// The scene's, for short.
    Painter& draw() { return scene().draw(); }
    Painter& hud() { return scene().hud(); }
    Audio& audio() { return scene().audio(); }

    /// Of the whole picture, in pixels.
    ivec2 size() const;
    /// What the camera sees, at the picture's size: as of this tick in `update`, and as it is drawn in `draw`.
    View view() const;
    /// The ray in the world under the mouse, which starts at the centre of the picture.
    Ray mouse_ray() const;
    /// The point of the XY plane under the mouse.
    vec2 mouse_2d() const;

    /// How many ticks have finished, and the seconds of game time that they make.
    int64_t ticks() const;
    double time() const;
    /// While paused, behaviours, animations, particles and water stand still, and no time passes for cameras. Ticks go
    /// on, with the input, the sound and your `update` and `draw`, so that a menu can run.
    void set_paused(bool paused);
    bool is_paused() const;

    bool is_headless() const;
    /// Replaces `AppOptions::without_display`, for a run that depends on the program's own options. It does nothing in
    /// a window.
    void set_headless_run(const HeadlessRun& run);
    void set_title(const std::string& title);

    const FrameReport& frame_stats() const;
    /// Draws the scene as it is now, and reads the picture back.
    Image screenshot();

    /// Calls `update(dt)` once a tick, always with the same `dt`, and `draw(blend)` before each frame that is drawn,
    /// `blend` of the way (0..1) from the last tick to this one. Returns the status for `main` once the window is
    /// closed, `quit` is called or `--frames` have passed. Headless, a frame is one tick, and nothing waits for a
    /// clock.
    int run(const std::function<void(float dt)>& update = {}, const std::function<void(float blend)>& draw = {});
    /// Makes `run` return `status` after this tick.
    void quit(int status = 0);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
