#include <keel/app/app.hpp>

#include <keel/core/files.hpp>

#include "app/command_line.hpp"
#include "app/error_exit.hpp"
#include "app/screen.hpp"
#include "app/tick_clock.hpp"
#include "core/fail.hpp"

#include <thread>
#include <utility>

namespace keel {
namespace {

constexpr double max_tick_rate = 10000;
constexpr vec3 first_camera_position{0, 1, 5};
/// Stands in for the wait on the display while nothing can be drawn.
constexpr std::chrono::milliseconds minimised_frame{16};

void check_options(const AppOptions& options) {
    if (!(options.tick_rate >= 1 && options.tick_rate <= max_tick_rate)) {
        fail("App: the tick rate must be within 1..{}, not {}", max_tick_rate, options.tick_rate);
    }
    if (!is_picture_size(options.size)) {
        fail("App: each side must be within 1..{}, not {} x {}", max_image_side, options.size.x, options.size.y);
    }
    if (options.without_display && options.without_display->frames < 1) {
        fail("App: a run without a display needs at least 1 frame, not {}", options.without_display->frames);
    }
}

StandardOptions read_options(int argc, const char* const* argv, const AppOptions& options) {
    check_options(options);
    return parse_command_line(argc, argv, options);
}

/// Null for a headless run, for which it settles how many frames there are and what is saved.
std::unique_ptr<platform::Window> open_window_for(StandardOptions& run, const AppOptions& options) {
    if (run.headless && !options.without_display) {
        if (!run.frames && !run.screenshot.empty()) run.frames = 1;
        return nullptr;
    }
    if (auto window = run.headless ? nullptr : platform::Window::open(options.title, run.size)) return window;

    if (!options.without_display) fail("App: there is no display to open a window on; run with --headless");
    if (!run.frames) run.frames = options.without_display->frames;
    if (run.screenshot.empty()) run.screenshot = options.without_display->screenshot;
    return nullptr;
}

// A slip in the name should show now, not at the end of a long run.
void check_screenshot_folder(const std::filesystem::path& file) {
    std::error_code ignored;
    if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path(), ignored)) {
        fail("{}: cannot be written: its folder does not exist", to_utf8(file));
    }
}

/// Gives a variable a value until the end of the scope, however that comes.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    ~ScopedValue() { variable_ = before_; }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;

private:
    T& variable_;
    T before_;
};

} // namespace

struct App::State {
    struct Callbacks {
        const std::function<void(float)>& update;
        const std::function<void(float)>& draw;
    };

    State(int argc, const char* const* argv, const AppOptions& options)
        : standard(read_options(argc, argv, options)),
          screen(open_window_for(standard, options), standard.size, options.vsync),
          tick_rate(options.tick_rate) {}

    View view() const;
    bool is_over(int64_t frame) const { return exit_status || frame == standard.frames; }
    void tick(const Callbacks& callbacks);
    void draw_frame(const Callbacks& callbacks, float frame_blend);
    void run_headless(const Callbacks& callbacks);
    void run_in_window(const Callbacks& callbacks);

    ErrorExit error_exit; // First, so that it covers the making of the rest.
    StandardOptions standard;
    Screen screen;
    double tick_rate;
    Scene scene;
    Camera camera;
    Input input;
    int64_t ticks = 0;
    float blend = 1; // Below 1 only while a frame is drawn, so that no tick depends on the frame rate.
    bool running = false;
    std::optional<int> exit_status;
};

View App::State::view() const {
    if (!camera) fail("App: its camera was destroyed; give it another with set_camera");
    return camera.view(screen.size(), blend);
}

void App::State::tick(const Callbacks& callbacks) {
    const auto dt = static_cast<float>(1 / tick_rate);
    input.begin_tick();
    scene.begin_tick();
    if (callbacks.update) callbacks.update(dt);
    update_cameras(scene, dt);
    ++ticks;
}

void App::State::draw_frame(const Callbacks& callbacks, float frame_blend) {
    const ScopedValue while_drawing(blend, frame_blend);
    if (callbacks.draw) callbacks.draw(blend);
    screen.draw(scene, view(), blend);
}

void App::State::run_headless(const Callbacks& callbacks) {
    for (int64_t frame = 0; !is_over(frame); ++frame) tick(callbacks);
}

void App::State::run_in_window(const Callbacks& callbacks) {
    screen.open();
    TickClock clock(tick_rate);
    auto last_frame = std::chrono::steady_clock::now();
    for (int64_t frame = 0; !is_over(frame); ++frame) {
        const platform::WindowEvents events = screen.poll();
        if (events.close_requested) return;
        for (const InputEvent& event : events.input) input.feed(event);

        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
        for (int due = clock.advance(elapsed.count()); due > 0; --due) {
            tick(callbacks);
            if (exit_status) return;
        }

        if (screen.window()->is_drawable()) {
            draw_frame(callbacks, clock.blend());
        } else {
            std::this_thread::sleep_for(minimised_frame);
        }
    }
}

App::App(int argc, const char* const* argv, const AppOptions& options)
    : state_(std::make_unique<State>(argc, argv, options)) {
    check_screenshot_folder(state_->standard.screenshot);
    state_->camera = Camera(scene().add("camera").set_local_position(first_camera_position));
    input().feed(MouseMoveEvent{.position = vec2(state_->screen.size()) / 2.0f});
    input().begin_tick();
}

App::~App() = default;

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

View App::view() const {
    return state_->view();
}

Ray App::mouse_ray() const {
    return view().ray_through(state_->input.mouse_position());
}

int64_t App::ticks() const {
    return state_->ticks;
}

double App::time() const {
    return static_cast<double>(state_->ticks) / state_->tick_rate;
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
    state_->screen.draw(scene(), view(), state_->blend);
    return state_->screen.read_back();
}

int App::run(const std::function<void(float dt)>& update, const std::function<void(float blend)>& draw) {
    if (state_->running) fail("App::run: the app is already running");
    const ScopedValue while_running(state_->running, true);

    const State::Callbacks callbacks{update, draw};
    if (is_headless()) {
        state_->run_headless(callbacks);
    } else {
        state_->run_in_window(callbacks);
    }
    if (!state_->standard.screenshot.empty()) {
        state_->draw_frame(callbacks, 1);
        save_png(state_->screen.read_back(), state_->standard.screenshot);
    }
    return std::exchange(state_->exit_status, std::nullopt).value_or(0);
}

void App::quit(int status) {
    state_->exit_status = status;
}

} // namespace keel
