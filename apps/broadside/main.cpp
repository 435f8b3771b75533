#include "autopilot.hpp"
#include "maker/maker.hpp"
#include "settings.hpp"

#include <iostream>

namespace broadside {
namespace {

constexpr int64_t ticks_in_a_minute = 3600;
constexpr int64_t ticks_between_frames = 300; // Of an endless run.

/// In the build tree; once installed, in the working directory. No path may be compiled in.
std::filesystem::path picture_file() {
    const std::filesystem::path build_tree = program_folder().parent_path();
    return exists(build_tree / "CMakeCache.txt") ? build_tree / "broadside.png" : "broadside.png";
}

void write_levels(const GameOptions& options, const std::filesystem::path& folder) {
    std::error_code ignored; // Saving says what is wrong.
    std::filesystem::create_directories(folder, ignored);
    for (size_t index = 0; index < options.levels.size(); ++index) {
        Scene scene;
        declare_behaviours(scene);
        options.levels[index](scene);
        save_level(scene, folder / level_files.at(index));
    }
}

int edit(App& app, GameOptions options, const std::filesystem::path& file) {
    const auto first_level = std::exchange(options.levels, {}).front();
    options.pauses_without_focus = false; // The editor starts each playtest as if the focus had been lost.
    Game game(app, std::move(options));
    // A new level starts as a copy of what is in the scene.
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) first_level(app.scene());
    app.set_headless_run({});
    const Editor editor(app, file, {.on_play = [&](Scene&) { game.playtest(); }});
    return app.run([&](float dt) { game.update(dt); }, [&](float blend) { game.draw(blend); });
}

std::optional<Autopilot::Plan> choose_plan(const App& app, const Settings& settings) {
    if (settings.autoplay || settings.endless) return Autopilot::Plan::Win;
    if (settings.idle) return Autopilot::Plan::Idle;
    if (app.is_headless()) return Autopilot::Plan::Voyage;
    return std::nullopt;
}

void print_frame(const FrameReport& frame) {
    std::cout << "Last frame, on " << frame.device << ": " << frame.culling.drawn << " of " << frame.culling.objects
              << " objects, " << frame.draw_calls << " draw calls, " << frame.triangles << " triangles, "
              << std::lround(frame.seconds * 1000) << " ms\n";
}

void print_level(const World& world) {
    std::cout << world.stage.title.english << ": " << world.monsters_slain << " monsters sunk in "
              << std::lround(world.seconds) << " s, with the hull at worst "
              << std::lround(100 * world.ship.get<Ship>().least_health) << "%\n";
}

void print_minute(App& app) {
    std::cout << "Minute " << (app.ticks() + 1) / ticks_in_a_minute << ": " << app.scene().node_count() << " nodes, "
              << app.frame_stats().gpu_bytes << " bytes of GPU memory\n"
              << std::flush;
}

int play(App& app, GameOptions options, const Settings& settings) {
    const std::optional<Autopilot::Plan> plan = choose_plan(app, settings);
    options.pauses_without_focus = !plan;
    Game game(app, std::move(options));
    std::optional<Autopilot> autopilot;
    if (plan) autopilot.emplace(app, game, *plan);
    const bool plays_to_the_end = settings.autoplay || settings.idle || settings.endless;
    if (plays_to_the_end) {
        app.set_headless_run(
            {.frames = 60 * ticks_in_a_minute, .draw_every = settings.endless ? ticks_between_frames : 0});
    }

    const auto update = [&](float dt) {
        const bool was_playing = game.screen() == Screen::Playing;
        game.update(dt);
        if (autopilot) autopilot->update(dt);
        if (!app.is_headless()) return;
        if (was_playing && !app.scene().shared<World>().is_at_war) print_level(app.scene().shared<World>());
        if (settings.endless) {
            if (app.ticks() == ticks_between_frames || (app.ticks() + 1) % ticks_in_a_minute == 0) print_minute(app);
        } else if (plays_to_the_end && game.is_over()) {
            app.quit(settings.autoplay && game.screen() == Screen::Defeat ? 1 : 0);
        }
    };
    const int status = app.run(update, [&](float blend) { game.draw(blend); });

    // A first frame also compiles the shaders, so it is a second that is worth timing.
    if (app.frame_stats().frames_drawn == 1) app.screenshot();
    if (app.frame_stats().frames_drawn > 0) print_frame(app.frame_stats());
    if (game.screen() == Screen::Victory) std::cout << "victory\n";
    if (game.screen() == Screen::Defeat) std::cout << "defeat\n";
    return status;
}

} // namespace
} // namespace broadside

int main(int argc, char** argv) {
    using namespace broadside;
    Settings settings;
    App app(argc, argv,
            {.title = "Broadside",
             .options = settings.options(),
             .without_display = HeadlessRun{Autopilot::voyage_ticks, picture_file()},
             .shadows = {.max_distance = 500}});
    GameOptions options = settings.game_options();
    if (!settings.write_levels.empty()) {
        write_levels(options, settings.write_levels);
        return 0;
    }
    if (settings.edit) return edit(app, std::move(options), settings.level.empty() ? stock_level(0) : settings.level);
    return play(app, std::move(options), settings);
}
