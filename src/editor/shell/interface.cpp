#include "editor/shell/interface.hpp"

#include <keel/core/files.hpp>
#include <keel/math/geometry.hpp>
#include <keel/scene/viewport.hpp>

#include "app/screen.hpp"
#include "editor/view/overlays.hpp"

namespace keel {
namespace {

/// Between two passes in one frame. ImGui needs some time to pass.
constexpr float between_passes = 1e-4f;

bool is_modifier(Key key) {
    return key >= Key::LeftControl;
}

bool is_any_button_held(const Input& input) {
    return input.held(MouseButton::Left) || input.held(MouseButton::Middle) || input.held(MouseButton::Right);
}

} // namespace

bool Interface::is_idle() const {
    constexpr float patience = 2;
    return idle_seconds_ > patience && !is_any_button_held(input_) && !bench_.jobs.is_busy();
}

ToolContext Interface::tool_context(float seconds) {
    const bool has_pointer = !panels_have_pointer_ && !camera_has_pointer_;
    return {bench_.document(), bench_.scene_view, input_, bench_.snapping, has_pointer, seconds};
}

void Interface::place_view(ivec2 size, const Rect& area) {
    constexpr float unscaled_font = 13;
    Desk& desk = bench_.desk();
    const Camera camera = desk.camera.camera();
    camera.show_in({area.min / vec2(size), area.max / vec2(size)});
    bench_.scene_view = {camera.view(size), pixel_area(camera, size), ImGui::GetFontSize() / unscaled_font};
    if (desk.has_been_framed || bench_.jobs.is_busy()) return;
    desk.has_been_framed = true;
    bench_.frame({});
    bench_.scene_view.view = camera.view(size);
}

void Interface::run_pass(Screen& screen, float seconds) {
    gui_input_.feed_pass();
    gui_.begin_pass(screen.size(), std::max(seconds, between_passes));
    // Inside the pass, where a field can tell that it has been left.
    if (std::exchange(drops_focus_, false)) ImGui::SetWindowFocus(nullptr);
    const bool shows_time = screen.window() != nullptr && !is_idle();
    const Rect area = layout_.draw(gui_, bench_, shows_time ? screen.report().seconds : 0);
    const ImGuiIO& io = ImGui::GetIO();
    has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool has_dialog = has_popup_ || bench_.files.has_dialog();
    panels_have_pointer_ = io.WantCaptureMouse || has_dialog || !contains(area, pointer_);
    const Rect everywhere{vec2(-FLT_MAX), vec2(FLT_MAX)};
    router_.set_claim({panels_have_pointer_ ? std::vector{everywhere} : std::vector<Rect>(), has_dialog,
                       io.WantTextInput || has_dialog});
    ImGui::Render();
    place_view(screen.size(), area);
}

void Interface::leave_fields_and_menus(Screen& screen) {
    drops_focus_ = true;
    run_pass(screen, 0);
    // ImGui says a pass late that it wants no more text.
    run_pass(screen, 0);
}

void Interface::finish_typing(Screen& screen) {
    const Gui::Use use(gui_);
    if (router_.is_typing() && !bench_.files.has_dialog()) leave_fields_and_menus(screen);
}

void Interface::update_tools(float seconds) {
    input_.begin_tick();
    bench_.attempt([&] {
        camera_has_pointer_ = false;
        camera_has_pointer_ = bench_.desk().camera.update(tool_context(seconds));
        bench_.scene_view.view = bench_.desk().camera.camera().view(window_size_);
        bench_.tool().update(tool_context(seconds));
    });
}

bool Interface::handle_shortcut(const KeyEvent& event, Screen& screen) {
    if (!event.down || camera_has_pointer_ || input_.held(Key::LeftAlt)) return false;
    if (event.key == Key::Escape) {
        if (has_popup_ && !bench_.files.has_dialog() && !ImGui::GetIO().WantTextInput) {
            leave_fields_and_menus(screen);
            return true;
        }
        bool ended = std::exchange(bench_.shows_help, false);
        bench_.attempt([&] { ended |= bench_.tool().stop(bench_.document(), false); });
        if (ended) return true;
    }
    const Key key = screen.window() ? platform::Window::key_as_labelled(event.key) : event.key;
    const bool control = input_.held(Key::LeftControl) || input_.held(Key::RightControl) || input_.held(Key::LeftSuper);
    const bool shift = input_.held(Key::LeftShift) || input_.held(Key::RightShift);
    const Command* const command = command_for({key, control, shift});
    if (!command || (event.repeat && !command->repeats)) return false;
    if (router_.is_typing() && (!command->works_while_typing || bench_.files.has_dialog())) return false;
    finish_typing(screen);
    run_command(*command, bench_);
    return true;
}

void Interface::open_dropped(const std::filesystem::path& file) {
    if (bench_.files.has_dialog()) return;
    if (lowercase_extension(file) == ".json") {
        bench_.say("To open a level, use File > Open");
    } else {
        bench_.attempt([&] { bench_.place_file(file, panels_have_pointer_ ? std::nullopt : std::optional(pointer_)); });
    }
}

void Interface::handle(const InputEvent& event, Screen& screen) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (const auto* drop = std::get_if<FileDropEvent>(&event)) open_dropped(path_from_utf8(drop->path));
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) pointer_ = move->position;
    const bool is_shortcut = key && handle_shortcut(*key, screen);
    const bool is_for_panels = !is_shortcut && router_.is_for_panels(event);
    const bool is_shared = std::holds_alternative<MouseMoveEvent>(event) || (key && is_modifier(key->key));
    const bool is_wheel_over_view = std::holds_alternative<WheelEvent>(event) && !is_for_panels;
    if (!is_shortcut && !is_wheel_over_view && !(key && key->repeat)) gui_input_.push(event);
    if (!is_shortcut && (!is_for_panels || is_shared)) input_.feed(event);

    const bool moves_on = !events_.empty() && std::holds_alternative<MouseMoveEvent>(events_.front());
    if (moves_on && std::holds_alternative<MouseMoveEvent>(event)) return;
    // The second pass lets what the event opened or closed claim the next one.
    run_pass(screen, 0);
    if (!std::holds_alternative<MouseMoveEvent>(event)) run_pass(screen, 0);
    update_tools(0);
}

void Interface::show_progress(Screen& screen, float seconds) {
    gui_.begin_pass(screen.size(), std::max(seconds, between_passes));
    bench_.jobs.draw(gui_);
    ImGui::Render();
}

void Interface::settle(Screen& screen, bool has_changed) {
    constexpr int most_passes = 3;
    if (std::string news = bench_.files.take_message(); !news.empty()) {
        bench_.say(std::move(news));
        has_changed = true;
    }
    // A window catches up in its next frame, but a headless run may have none.
    const int fewest_passes = screen.window() ? 1 : most_passes;
    for (int pass = 0; pass < most_passes; ++pass) {
        if ((!has_changed || pass >= fewest_passes) && !gui_.lacks_glyphs()) break;
        run_pass(screen, 0);
    }
}

void Interface::update(Screen& screen, float seconds) {
    const Gui::Use use(gui_);
    const auto is_free = [&] {
        bench_.attempt([&] { bench_.jobs.update(); });
        return !bench_.jobs.is_busy() && !bench_.wants_to_play && !bench_.files.may_close();
    };
    const bool is_resized = std::exchange(window_size_, screen.size()) != screen.size();
    const bool has_changed = is_resized || !events_.empty() || bench_.jobs.is_busy();
    holds_job_back_ = false;
    idle_seconds_ = events_.empty() ? idle_seconds_ + seconds : 0;
    bench_.message.seconds_left -= seconds;
    if (is_free()) {
        run_pass(screen, seconds);
        update_tools(seconds);
    }
    while (!events_.empty() && is_free()) {
        const InputEvent event = std::move(events_.front());
        events_.pop_front();
        const bool had_popup = has_popup_;
        handle(event, screen);
        holds_job_back_ = had_popup && bench_.jobs.is_busy();
        if (holds_job_back_) return gui_.paint(paint_);
        if (is_free()) bench_.prepare_tool();
    }
    if (is_free()) bench_.attempt([&] { bench_.files.update(seconds); });
    if (is_free()) settle(screen, has_changed);
    if (bench_.jobs.is_busy()) show_progress(screen, seconds);
    gui_.paint(paint_);
}

void Interface::draw_in_scene() {
    bench_.attempt([&] {
        draw_overlays(tool_context(0), bench_.shows_grid);
        bench_.tool().draw(tool_context(0));
    });
}

} // namespace keel
