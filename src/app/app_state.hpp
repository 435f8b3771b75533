#pragma once

#include <keel/app/app.hpp>

#include "app/command_line.hpp"
#include "app/director.hpp"
#include "app/error_exit.hpp"
#include "app/inspector_host.hpp"
#include "app/screen.hpp"
#include "app/sound_player.hpp"
#include "app/tape.hpp"

namespace keel {

struct App::State {
    struct Callbacks {
        const std::function<void(float)>& update;
        const std::function<void(float)>& draw;
    };

    State(int argc, const char* const* argv, const AppOptions& options);

    /// Throws if it has been destroyed.
    Camera checked_camera() const;

    /// Null if there is none.
    Director* director() const { return scene.shared<Director*>(); }
    bool runs_game() const { return !director() || director()->runs_game(); }

    // In step.cpp: what a tick and a frame do to the scene.
    void simulate(const Callbacks& callbacks);
    void draw_frame(const Callbacks& callbacks, float frame_blend);

    // In loop.cpp: when they happen, and with what input.
    bool is_over(int64_t frame) const { return has_ended() || frame == standard.frames; }
    bool has_ended() const;
    void take_size(ivec2 recorded);
    void begin_replayed_tick();
    void pass_requests_to_window();
    void end_run();
    void tick(const Callbacks& callbacks);
    void tick_for_director(const Callbacks& callbacks);
    bool take_window_events();
    void run_to_end(const Callbacks& callbacks);
    void run_headless(const Callbacks& callbacks);
    void run_in_window(const Callbacks& callbacks);

    ErrorExit error_exit;        // First, so that it covers the making of the rest.
    const StandardOptions given; // As on the command line.
    StandardOptions standard;    // With a headless run's defaults.
    std::optional<RecordingReader> replay;
    Screen screen;
    double tick_rate;
    Recorder recorder;
    Input input;
    AssetCache assets;
    Levels levels;
    Scene scene;
    Camera camera;
    SoundPlayer sound;
    InspectorHost inspector;
    int64_t ticks = 0;
    int64_t paused_ticks = 0;
    bool paused = false;
    float blend = 1; // Below 1 only while a frame is drawn, so that no tick depends on the frame rate.
    bool running = false;
    std::optional<int> exit_status;
};

} // namespace keel
