#include "editor/shell/level_picture.hpp"

#include <keel/core/error.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/game_clock.hpp>
#include <keel/scene/painter.hpp>

#include "app/screen.hpp"

namespace keel {
namespace {

/// An emitter's `burst` is a part of the level, which showing it must not use up.
void preview_particles(Scene& scene, float seconds) {
    std::vector<std::pair<Emitter*, int>> bursts;
    scene.each<Emitter>([&](Node, Emitter& emitter) {
        if (emitter.burst != 0) bursts.emplace_back(&emitter, std::exchange(emitter.burst, 0));
    });
    const auto restore = [&] {
        for (const auto& [emitter, count] : bursts) emitter->burst = count;
    };
    try {
        update_particles(scene, seconds);
    } catch (...) {
        restore();
        throw;
    }
    restore();
}

} // namespace

void list_level_picture(Screen& screen, Workbench& bench, Interface& interface, float seconds, FrameList& frame) {
    Scene& scene = bench.document().scene;
    scene.begin_tick();
    auto& clock = scene.shared<GameClock>();
    clock = {clock.seconds + seconds, seconds};
    bench.attempt([&] { preview_particles(scene, seconds); });
    scene.begin_frame();
    if (screen.reload_watch()) screen.reload_watch()->show_errors(scene.hud(), screen.size());
    interface.draw_in_scene();
    try {
        build_frame_list(scene, bench.desk().camera.camera(), screen.size(), frame, screen.culling());
    } catch (const Error& error) {
        // The panels must stay, so that what cannot be drawn can be undone.
        frame = {.size = screen.size()};
        bench.say(error.what(), true);
    }
    std::erase_if(frame.views, [](const FrameView& view) { return !view.is_main && !view.target; });
}

void LevelPicture::draw(Screen& screen, Workbench& bench, Interface& interface, float seconds) {
    frozen_ = {};
    const auto build = [&](FrameList& frame, const CullOptions&) {
        list_level_picture(screen, bench, interface, seconds, frame);
    };
    screen.draw(build, 1, &interface.panels());
}

void LevelPicture::draw_frozen(Screen& screen, const PaintList& panels) {
    constexpr Color dimmed{0.45f, 0.45f, 0.45f};
    if (!frozen_ && screen.report().frames_drawn > 0) frozen_ = Texture(screen.read_back(), {.mipmaps = false});
    const Scene backdrop;
    if (frozen_) backdrop.hud().image(frozen_, {{0, 0}, screen.size()}, {.tint = dimmed});
    const auto build = [&](FrameList& frame, const CullOptions&) {
        frame = {.size = screen.size()};
        collect_hud_paint(backdrop, frame.size, frame.hud);
    };
    screen.draw(build, 1, &panels);
}

} // namespace keel
