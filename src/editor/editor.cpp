#include <keel/editor/editor.hpp>

#include <keel/core/files.hpp>
#include <keel/math/geometry.hpp>
#include <keel/scene/painter.hpp>

#include "app/director.hpp"
#include "app/screen.hpp"
#include "core/fail.hpp"
#include "editor/shell/level_picture.hpp"
#include "editor/shell/play_session.hpp"

#include <thread>

namespace keel {

struct Editor::State final : Director {
    State(App& host, const std::filesystem::path& level, EditorOptions given)
        : app(host), options(std::move(given)), bench(host.scene(), level) {}

    bool runs_game() const override { return session.has_value(); }
    bool take(const InputEvent& event) override;
    void update(Screen& screen) override;
    void draw(Screen& screen) override;
    void mark_game_frame() override;
    bool wants_text() const override { return interface.is_typing(); }
    void ask_to_close() override;
    bool is_finished() const override { return bench.files.may_close(); }
    void end_game(std::string_view error) override;
    void rescue() noexcept override;

    void start_or_stop_game();
    void name_window();
    Rect stop_button() const;

    App& app;
    EditorOptions options;
    Workbench bench;
    Interface interface{bench};
    LevelPicture picture;
    std::optional<PlaySession> session;
    std::chrono::steady_clock::time_point last_update = std::chrono::steady_clock::now();
    float seconds = 0;
    vec2 pointer{-1};
    bool is_asked_to_close = false;
    bool is_rescued = false; ///< Since the last update.
    std::string title;
};

Rect Editor::State::stop_button() const {
    const vec2 size = vec2(132, 26) * bench.scene_view.scale;
    return Rect::at({(static_cast<float>(app.size().x) - size.x) / 2, size.y / 4}, size);
}

bool Editor::State::take(const InputEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) pointer = move->position;
    if (!session) {
        interface.push(event);
        return true;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    const auto* button = std::get_if<MouseButtonEvent>(&event);
    const Rect area = stop_button();
    const bool is_over = !app.input().wants_mouse_captured() && contains(area, pointer);
    const bool stops = key ? key->down && !key->repeat && (key->key == Key::F5 || key->key == Key::F8)
                           : button && button->down && button->button == MouseButton::Left && is_over;
    if (stops) {
        bench.wants_to_play = false;
        start_or_stop_game();
    }
    return stops;
}

void Editor::State::start_or_stop_game() {
    if (bench.wants_to_play == session.has_value() || bench.jobs.is_busy()) return;
    if (session) {
        session.reset();
        interface.push(FocusLostEvent());
        interface.push(MouseMoveEvent{.position = pointer});
        return;
    }
    bench.attempt([&] { bench.files.autosave_now(); });
    try {
        session.emplace(app, bench.document().scene, bench.desk().camera.camera());
        app.input().move_mouse_to(pointer);
        if (options.on_play) options.on_play(app.scene());
    } catch (const Error& error) {
        end_game(error.what());
    }
}

void Editor::State::name_window() {
    const Document& document = bench.document();
    const std::string name = document.path.empty() ? "New level" : to_utf8(document.path.filename());
    std::string wanted =
        fmt::format("{}{} - Keel{}", document.is_modified() ? "*" : "", name, session ? " (playing)" : "");
    if (wanted != title) app.set_title(title = std::move(wanted));
}

void Editor::State::update(Screen& screen) {
    constexpr std::chrono::milliseconds idle_rest{60};
    constexpr float longest_frame = 0.25f;
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> elapsed = now - std::exchange(last_update, now);
    seconds = screen.window() ? std::min(elapsed.count(), longest_frame) : 0;
    is_rescued = false;
    start_or_stop_game();
    if (!session) interface.update(screen, seconds);
    if (bench.jobs.is_busy()) return;
    if (std::exchange(is_asked_to_close, false)) {
        interface.finish_typing(screen);
        bench.attempt([&] { bench.files.ask_close(); });
    }
    start_or_stop_game();
    name_window();
    if (!session && screen.window() && interface.is_idle()) std::this_thread::sleep_for(idle_rest);
}

void Editor::State::draw(Screen& screen) {
    if (interface.is_frozen()) {
        picture.draw_frozen(screen, interface.panels());
    } else {
        picture.draw(screen, bench, interface, seconds);
    }
}

void Editor::State::mark_game_frame() {
    const Rect area = stop_button();
    const float height = area.size().y;
    const Rect square = Rect::at(area.min + vec2(0.6f, 0.3f) * height, vec2(0.4f) * height);
    const TextStyle style{.size = height / 2};
    constexpr std::string_view label = "Stop  (F5)";
    Painter& hud = app.hud();
    hud.rect(area, {.color = rgb(0xb23b32, 0.92f), .corner_radius = height / 2});
    hud.rect(square);
    hud.text(label, area.center() - hud.measure(label, style) / 2.0f + vec2(height / 3, 0), style);
}

void Editor::State::ask_to_close() {
    end_game({});
    is_asked_to_close = true;
}

void Editor::State::end_game(std::string_view error) {
    bench.wants_to_play = false;
    start_or_stop_game();
    if (!error.empty()) bench.say(fmt::format("The game stopped: {}", error), true);
}

void Editor::State::rescue() noexcept {
    if (!std::exchange(is_rescued, true)) bench.files.save_recovery_now();
}

Editor::Editor(App& app, const std::filesystem::path& level, EditorOptions options) {
    if (app.scene().shared<Director*>()) fail("Editor: the app already has one");
    state_ = std::make_unique<State>(app, level, std::move(options));
    app.scene().shared<Director*>() = state_.get();
}

Editor::~Editor() {
    state_->rescue();
    state_->app.scene().shared<Director*>() = nullptr;
}

const Scene& Editor::level() const {
    return state_->bench.document().scene;
}

void Editor::play() {
    state_->bench.wants_to_play = true;
}

void Editor::stop() {
    state_->bench.wants_to_play = false;
}

bool Editor::is_playing() const {
    return state_->runs_game();
}

} // namespace keel
