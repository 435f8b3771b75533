#pragma once

#include "feature.hpp"

#include "app/screen.hpp"
#include "editor/shell/interface.hpp"

namespace sweep::tool {

// Places in the editor's window.
inline constexpr keel::ivec2 editor_window{1440, 860};
inline constexpr keel::vec2 sun_row{120, 118};
inline constexpr keel::vec2 first_thing_row{120, 156};
inline constexpr keel::vec2 position_field{1263, 140};

/// Someone at the editor. Each action is real events and then a frame, with all of its work but the GPU's.
struct EditorUser {
    explicit EditorUser(const std::filesystem::path& level) : bench(game, level) {
        // As in a window.
        screen.culling().wait_for_detail = false;
    }

    /// Waits for any job. Stops the sweep if the editor shows an error.
    void frame(std::initializer_list<keel::InputEvent> events = {});
    void tap(keel::Key key);
    void tap_with_control(keel::Key key);
    void press(keel::vec2 pixel, keel::MouseButton button = keel::MouseButton::Left);
    void release();
    void click(keel::vec2 pixel);
    /// Moves the pointer a little, on a course that goes round and round.
    void stir();
    /// Selects every thing of the forest, but neither its sun nor its terrain.
    void select_things();

    keel::Document& document() { return bench.document(); }
    keel::vec2 middle() const { return bench.scene_view.area.center(); }

    keel::Scene game;
    keel::Workbench bench;
    keel::Screen screen{nullptr, editor_window, {}};
    keel::Interface interface{bench};
    keel::FrameList picture;
    keel::vec2 pointer{0};
    keel::Angle course;
};

using Action = std::function<void(EditorUser&)>;

/// `step` alone is timed. `start` is done once, and `prepare` before each step.
struct Routine {
    Action start{};
    Action prepare{};
    Action step;
};

Job routine_job(const std::shared_ptr<EditorUser>& user, const Routine& routine);
/// At a new level in the workload's folder, which `fill` makes.
std::shared_ptr<EditorUser> user_of_new_level(const Workload& workload, keel::FunctionRef<void(keel::Scene&)> fill);
/// At a new level that is one terrain of `size` samples.
std::shared_ptr<EditorUser> user_of_hills(const Workload& workload);
/// A feature "editor/NAME" in the forest of made_files.hpp.
Feature in_forest(const char* name, Patience patience, const Routine& routine);

/// The action, checked to have changed the level.
Action changing(Action action);

} // namespace sweep::tool
