#pragma once

#include "editor/shell/commands.hpp"
#include "editor/shell/layout.hpp"
#include "inspector/gui_input.hpp"
#include "inspector/input_router.hpp"

namespace keel {

class Screen;

/// Hands each event in turn to the panels, the shortcuts, the camera or the tool, so that what the user does means the
/// same however many events one frame has.
class Interface {
public:
    explicit Interface(Workbench& bench) : bench_(bench) {}

    void push(const InputEvent& event) { events_.push_back(event); }
    /// Acts on the events, unless a job holds them up, and lays the panels out.
    void update(Screen& screen, float seconds);
    /// The tool's and the selection's marks, on the level's own painters.
    void draw_in_scene();
    /// The panels, or while a job runs only its progress.
    const PaintList& panels() const { return paint_; }
    bool is_typing() const { return router_.is_typing(); }
    /// Takes what is being typed in a field, as a click elsewhere would.
    void finish_typing(Screen& screen);
    /// Whether a job has the level, so that only the last picture of it may be shown.
    bool is_frozen() const { return bench_.jobs.is_busy() && !holds_job_back_; }
    /// Whether nothing has happened for a while, and nothing is held.
    bool is_idle() const;

private:
    void handle(const InputEvent& event, Screen& screen);
    bool handle_shortcut(const KeyEvent& event, Screen& screen);
    void open_dropped(const std::filesystem::path& file);
    void run_pass(Screen& screen, float seconds);
    /// Lays the panels out again if the first pass of this frame may be out of date.
    void settle(Screen& screen, bool has_changed);
    void leave_fields_and_menus(Screen& screen);
    void show_progress(Screen& screen, float seconds);
    void place_view(ivec2 size, const Rect& area);
    void update_tools(float seconds);
    ToolContext tool_context(float seconds);

    Workbench& bench_;
    Gui gui_;
    GuiInput gui_input_;
    InputRouter router_;
    Layout layout_;
    PaintList paint_;
    std::deque<InputEvent> events_;
    Input input_; ///< What the panels did not take.
    ivec2 window_size_{1};
    vec2 pointer_{-1};
    bool panels_have_pointer_ = false;
    bool camera_has_pointer_ = false;
    bool has_popup_ = false;
    bool drops_focus_ = false; ///< In the next pass.
    /// For one frame, so that the dialog that started a job is not in the picture behind its progress.
    bool holds_job_back_ = false;
    float idle_seconds_ = 0;
};

} // namespace keel
