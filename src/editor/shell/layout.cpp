#include "editor/shell/layout.hpp"

#include "editor/shell/bars.hpp"
#include "editor/shell/help.hpp"

namespace keel {
namespace {

constexpr ImU32 editor_bar_color = IM_COL32(29, 34, 43, 255);

/// A window that is a part of the editor's frame.
void fixed_window(const char* name, const Rect& area, ImGuiWindowFlags flags, FunctionRef<void()> content) {
    ImGui::SetNextWindowPos({area.min.x, area.min.y});
    ImGui::SetNextWindowSize({area.size().x, area.size().y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0f);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    flags |= ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
             ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    const bool shows = ImGui::Begin(name, nullptr, flags);
    ImGui::PopStyleVar(2);
    if (shows) content();
    ImGui::End();
}

void bar_window(const char* name, const Rect& area, ImGuiWindowFlags flags, FunctionRef<void()> content) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, editor_bar_color);
    ImGui::PushStyleColor(ImGuiCol_MenuBarBg, editor_bar_color);
    fixed_window(name, area, flags | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse, content);
    ImGui::PopStyleColor(2);
}

/// A strip to drag. Returns where the pointer is while it is held.
std::optional<float> pane_edge(const char* name, const Rect& area) {
    std::optional<float> held_at;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    bar_window(name, area, 0, [&] {
        ImGui::PushStyleColor(ImGuiCol_Button, editor_bar_color);
        ImGui::Button("##edge", {area.size().x, area.size().y});
        ImGui::PopStyleColor();
        if (ImGui::IsItemActive()) held_at = ImGui::GetMousePos().x;
    });
    ImGui::PopStyleVar();
    return held_at;
}

} // namespace

void Layout::draw_terrain_dialog(Gui& gui, Workbench& bench) {
    constexpr const char* title = "New terrain";
    constexpr float letters_wide = 28;
    if (std::exchange(bench.asks_for_terrain, false)) ImGui::OpenPopup(title);
    const ImVec2 picture = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({picture.x / 2, picture.y / 5}, ImGuiCond_Always, {0.5f, 0});
    ImGui::SetNextWindowSize({ImGui::GetFontSize() * letters_wide, 0});
    bool stays = true;
    if (!ImGui::BeginPopupModal(title, &stays, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return;
    dialog_rows_.rows(gui, [&](Panel& panel) {
        Desk& desk = bench.desk();
        if (desk.terrain_form.draw(panel, desk.document, desk.assets, bench.start_job)) {
            desk.has_been_framed = false;
            stays = false;
        }
        if (panel.button("Cancel")) stays = false;
    });
    if (!stays) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

Rect Layout::draw(Gui& gui, Workbench& bench, double frame_seconds) {
    constexpr float narrowest_pane = 10;
    constexpr float widest_left_share = 0.27f;
    constexpr float widest_right_share = 0.35f;
    const vec2 size(ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
    const float font = ImGui::GetFontSize();
    const float padding = ImGui::GetStyle().WindowPadding.y;
    const float edge = std::round(font / 4);
    const float top = ImGui::GetFrameHeight() + font + 2 * (std::round(font / 2) + padding);
    const float bottom = std::max(size.y - font - 2 * padding, top + 1);
    const float left = std::floor(std::min(left_width_ * font, size.x * widest_left_share));
    const float right = std::ceil(size.x - std::min(right_width_ * font, size.x * widest_right_share));

    bar_window("top", {{0, 0}, {size.x, top}}, ImGuiWindowFlags_MenuBar, [&] {
        if (ImGui::BeginMenuBar()) {
            draw_menus(bench);
            ImGui::EndMenuBar();
        }
        draw_toolbar(bench);
    });
    const ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    fixed_window("left", {{0, top}, {left, bottom}}, no_scrolling, [&] { panes_.draw_left(gui, bench); });
    fixed_window("right", {{right, top}, {size.x, bottom}}, 0, [&] { panes_.draw_right(gui, bench); });
    bar_window("status", {{0, bottom}, size}, 0, [&] { draw_status_bar(gui, bench, frame_seconds); });
    if (const auto x = pane_edge("left edge", {{left, top}, {left + edge, bottom}})) {
        left_width_ = std::max((*x - edge / 2) / font, narrowest_pane);
    }
    if (const auto x = pane_edge("right edge", {{right - edge, top}, {right, bottom}})) {
        right_width_ = std::max((size.x - *x - edge / 2) / font, narrowest_pane);
    }

    draw_shortcut_list(bench.shows_help);
    draw_terrain_dialog(gui, bench);
    bench.files.draw_dialogs(gui);
    return {{left + edge, top}, {std::max(right - edge, left + edge + 1), bottom}};
}

} // namespace keel
