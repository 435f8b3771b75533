#include <keel/app/app.hpp>

#include <keel/core/files.hpp>
#include <keel/gameplay/components.hpp>

#include "app/app_state.hpp"
#include "core/fail.hpp"

namespace keel {
namespace {

constexpr vec3 first_camera_position{0, 1, 5};

void check_headless_run(const HeadlessRun& run) {
    if (run.frames < 1) fail("App: a run without a display needs at least 1 frame, not {}", run.frames);
}

void check_options(const AppOptions& options) {
    if (!(options.tick_rate >= 1 && options.tick_rate <= max_tick_rate)) {
        fail("App: the tick rate must be within 1..{}, not {}", max_tick_rate, options.tick_rate);
    }
    if (!is_picture_size(options.size)) {
        fail("App: each side must be within 1..{}, not {} x {}", max_image_side, options.size.x, options.size.y);
    }
    if (!(options.detail_error >= 0 && std::isfinite(options.detail_error))) {
        fail("App: the detail error must be finite and not negative, not {}", options.detail_error);
    }
    if (options.without_display) check_headless_run(*options.without_display);
}

StandardOptions read_options(int argc, const char* const* argv, const AppOptions& options) {
    check_options(options);
    return parse_command_line(argc, argv, options);
}

StandardOptions with_defaults(StandardOptions run, const HeadlessRun& defaults) {
    // A replay has a length of its own.
    if (!run.frames && run.replay.empty()) run.frames = defaults.frames;
    run.announce_screenshot = run.screenshot.empty();
    if (run.screenshot.empty()) run.screenshot = defaults.screenshot;
    run.draw_every = defaults.draw_every;
    return run;
}

/// Null for a headless run, for which it settles how many frames there are and what is saved.
std::unique_ptr<platform::Window> open_window_for(StandardOptions& run, const AppOptions& options) {
    if (run.headless && !options.without_display) {
        if (!run.frames && run.replay.empty() && !run.screenshot.empty()) run.frames = 1;
        return nullptr;
    }
    if (auto window = run.headless ? nullptr : platform::Window::open(options.title, run.size)) return window;

    if (!options.without_display) fail("App: there is no display to open a window on; run with --headless");
    run = with_defaults(run, *options.without_display);
    return nullptr;
}

// A slip in the name should show now, not at the end of a long run.
void check_output_folder(const std::filesystem::path& file) {
    std::error_code ignored;
    if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path(), ignored)) {
        fail("{}: cannot be written: its folder does not exist", to_utf8(file));
    }
}

} // namespace

App::State::State(int argc, const char* const* argv, const AppOptions& options)
    : given(read_options(argc, argv, options)),
      standard(given),
      replay(open_replay(standard)),
      screen(open_window_for(standard, options), standard.size,
             {.vsync = options.vsync,
              .antialiasing = options.antialiasing,
              .anisotropy = options.anisotropy,
              .shadows = options.shadows}),
      tick_rate(replay ? replay->start().tick_rate : options.tick_rate),
      recorder(standard.record, {tick_rate, replay ? replay->start().size : screen.size()}) {
    if (replay) take_size(replay->start().size);
    if (options.reload_files.value_or(screen.window() != nullptr && !replay)) screen.watch_files();
    screen.culling() = {.occlusion = options.occlusion,
                        .detail_error = options.detail_error,
                        .wait_for_detail = screen.window() == nullptr};
}

Camera App::State::checked_camera() const {
    if (!camera) fail("App: its camera was destroyed; give it another with set_camera");
    return camera;
}

App::App(int argc, const char* const* argv, const AppOptions& options)
    : state_(std::make_unique<State>(argc, argv, options)) {
    check_output_folder(state_->standard.screenshot);
    check_output_folder(state_->standard.record);
    state_->camera = Camera(scene().add("camera").set_local_position(first_camera_position));
    scene().shared<App*>() = this;
    state_->camera.attach(Persistent());
    state_->camera.attach(Transient());
    input().feed(MouseMoveEvent{.position = vec2(state_->screen.size()) / 2.0f});
    input().begin_tick();
}

App::~App() = default;

App& App::of(Node node) {
    App* app = node.scene().shared<App*>();
    if (app == nullptr) fail("App::of: the node is not in an app's scene");
    return *app;
}

Scene& App::scene() {
    return state_->scene;
}

Camera App::camera() const {
    return state_->camera;
}

void App::set_camera(Camera camera) {
    if (!camera || &camera.scene() != &scene()) fail("App::set_camera: the camera is not a node of the app's scene");
    state_->camera = camera;
}

Input& App::input() {
    return state_->input;
}

Levels& App::levels() {
    return state_->levels;
}

AssetCache& App::assets() {
    return state_->assets;
}

CullOptions& App::culling() {
    return state_->screen.culling();
}

ivec2 App::size() const {
    return state_->screen.size();
}

View App::view() const {
    return state_->checked_camera().view(size(), state_->blend);
}

Ray App::mouse_ray() const {
    return state_->checked_camera().screen_to_ray(state_->input.mouse_position(), size(), state_->blend);
}

vec2 App::mouse_2d() const {
    return state_->checked_camera().screen_to_world_2d(state_->input.mouse_position(), size(), state_->blend);
}

int64_t App::ticks() const {
    return state_->ticks;
}

double App::time() const {
    return static_cast<double>(state_->ticks) / state_->tick_rate;
}

void App::set_paused(bool paused) {
    state_->paused = paused;
}

bool App::is_paused() const {
    return state_->paused;
}

void App::set_headless_run(const HeadlessRun& run) {
    check_headless_run(run);
    if (!is_headless()) return;
    StandardOptions settled = with_defaults(state_->given, run);
    check_output_folder(settled.screenshot);
    state_->standard = std::move(settled);
}

bool App::is_headless() const {
    return state_->screen.window() == nullptr;
}

void App::set_title(const std::string& title) {
    if (!is_headless()) state_->screen.window()->set_title(title);
}

const FrameReport& App::frame_stats() const {
    return state_->screen.report();
}

Image App::screenshot() {
    state_->screen.draw(scene(), state_->checked_camera(), state_->blend);
    return state_->screen.read_back();
}

void App::quit(int status) {
    state_->exit_status = status;
}

} // namespace keel
