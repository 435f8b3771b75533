#include <keel/gameplay/behaviours.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/game_clock.hpp>

#include "app/app_state.hpp"
#include "core/scoped_value.hpp"

namespace keel {

void App::State::simulate(const Callbacks& callbacks) {
    const auto dt = static_cast<float>(1 / tick_rate);
    scene.begin_tick();
    if (levels.apply(scene) && camera) camera.teleport();
    if (paused) ++paused_ticks;
    scene.shared<GameClock>() = {.seconds = static_cast<double>(ticks + 1 - paused_ticks) / tick_rate,
                                 .tick = paused ? 0 : 1 / tick_rate};
    if (!paused) advance_animations(scene, dt);
    if (callbacks.update) callbacks.update(dt);
    if (!paused) update_behaviours(scene, dt);
    // With no time to move in, these come to rest, where they would otherwise be drawn over their last step for ever.
    update_cameras(scene, input, screen.size(), paused ? 0 : dt);
    update_particles(scene, paused ? 0 : dt);
    sound.update(scene, camera, dt, screen.window() == nullptr);
    ++ticks;
}

void App::State::draw_frame(const Callbacks& callbacks, float frame_blend) {
    if (!runs_game()) {
        director()->draw(screen);
        return;
    }
    const ScopedValue while_drawing(blend, frame_blend);
    scene.begin_frame();
    if (screen.reload_watch()) screen.reload_watch()->show_errors(scene.hud(), screen.size());
    draw_behaviours(scene, blend);
    if (callbacks.draw) callbacks.draw(blend);
    if (director()) director()->mark_game_frame();
    const PaintList* panels = inspector.draw(scene, camera, screen);
    screen.draw(scene, checked_camera(), blend, &inspector, panels);
}

} // namespace keel
