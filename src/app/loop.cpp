#include <keel/core/files.hpp>

#include "app/app_state.hpp"
#include "app/tick_clock.hpp"
#include "core/fail.hpp"
#include "core/scoped_value.hpp"

#include <thread>

namespace keel {
namespace {

/// Stands in for the wait on the display while nothing can be drawn.
constexpr std::chrono::milliseconds minimised_frame{16};

} // namespace

bool App::State::has_ended() const {
    return exit_status || (replay && (replay->step() == nullptr || replay->step()->ends_run));
}

void App::State::take_size(ivec2 recorded) {
    if (screen.window() && recorded != screen.size()) screen.window()->resize(recorded);
    screen.fix_size(recorded);
}

void App::State::begin_replayed_tick() {
    const RecordedStep& step = *replay->step();
    take_size(step.size);
    input.replay_tick(step.events);
    assets.publish(step.loads_ready);
    replay->advance();
}

void App::State::tick(const Callbacks& callbacks) {
    if (replay) {
        begin_replayed_tick();
    } else {
        input.begin_tick();
        assets.publish(screen.window() ? assets.finished_count() : assets.requested_count());
    }
    if (!recorder.is_on()) {
        simulate(callbacks);
        return;
    }
    const RecordedStep step{screen.size(), assets.ready_count(), {input.events().begin(), input.events().end()}};
    recorder.write_around(step, [&] { simulate(callbacks); });
}

// A window can be resized after its last tick, and the screenshot has that size.
void App::State::end_run() {
    if (replay && replay->step() != nullptr && replay->step()->ends_run) {
        take_size(replay->step()->size);
        replay->advance();
    }
    recorder.write({.size = screen.size(), .loads_ready = assets.ready_count(), .ends_run = true});
}

void App::State::pass_requests_to_window() {
    platform::Window& window = *screen.window();
    window.capture_mouse(input.wants_mouse_captured() && !replay && !inspector.is_shown());
    if (runs_game() ? inspector.wants_text() : director()->wants_text()) {
        window.set_text_input(TextCaret());
    } else {
        window.set_text_input(replay ? std::nullopt : input.text_caret());
    }
}

/// Under a director, a game that quits or fails ends only itself.
void App::State::tick_for_director(const Callbacks& callbacks) {
    Director* const directing = director();
    if (!directing) {
        tick(callbacks);
        return;
    }
    if (!directing->runs_game()) return;
    try {
        tick(callbacks);
    } catch (const Error& error) {
        if (director() != directing) throw;
        directing->end_game(error.what());
    }
    if (director() && std::exchange(exit_status, std::nullopt)) director()->end_game({});
}

void App::State::run_headless(const Callbacks& callbacks) {
    for (int64_t frame = 0; !is_over(frame); ++frame) {
        if (director()) director()->update(screen);
        // With no user, nothing would ever start it again.
        if (!runs_game()) return;
        tick_for_director(callbacks);
        if (standard.draw_every > 0 && ticks % standard.draw_every == 0) draw_frame(callbacks, 1);
    }
}

/// Returns whether the window stays open.
bool App::State::take_window_events() {
    const platform::WindowEvents events = screen.poll();
    if (events.close_requested && !director()) return false;
    for (const InputEvent& event : events.input) {
        if (director() && director()->take(event)) continue;
        if (!inspector.take(event) && !replay) input.feed(event);
    }
    if (!director()) return true;
    if (events.close_requested) director()->ask_to_close();
    director()->update(screen);
    return !director()->is_finished();
}

void App::State::run_in_window(const Callbacks& callbacks) {
    screen.open();
    TickClock clock(tick_rate);
    auto last_frame = std::chrono::steady_clock::now();
    for (int64_t frame = 0; !is_over(frame) && take_window_events(); ++frame) {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
        for (int due = clock.advance(elapsed.count()); due > 0; --due) {
            tick_for_director(callbacks);
            if (has_ended()) return;
        }

        if (screen.window()->is_drawable()) {
            draw_frame(callbacks, clock.blend());
        } else {
            std::this_thread::sleep_for(minimised_frame);
        }
        pass_requests_to_window();
    }
}

void App::State::run_to_end(const Callbacks& callbacks) {
    if (screen.window()) {
        run_in_window(callbacks);
    } else {
        run_headless(callbacks);
    }
    end_run();
    if (standard.screenshot.empty()) return;
    if (!runs_game()) director()->update(screen);
    draw_frame(callbacks, 1);
    save_png(screen.read_back(), standard.screenshot);
    if (standard.announce_screenshot) fmt::print("The last frame is in {}\n", to_utf8(standard.screenshot));
}

int App::run(const std::function<void(float dt)>& update, const std::function<void(float blend)>& draw) {
    if (state_->running) fail("App::run: the app is already running");
    const ScopedValue while_running(state_->running, true);
    if (!state_->director()) {
        state_->run_to_end({update, draw});
    } else {
        // An exception that nothing catches need not unwind the stack, so no destructor could do this.
        try {
            state_->run_to_end({update, draw});
        } catch (...) {
            if (state_->director()) state_->director()->rescue();
            throw;
        }
    }
    return std::exchange(state_->exit_status, std::nullopt).value_or(0);
}

} // namespace keel
