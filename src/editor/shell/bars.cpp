#include "editor/shell/bars.hpp"

#include "editor/shell/command_icons.hpp"
#include "editor/shell/commands.hpp"
#include "inspector/panel_rows.hpp"
#include "inspector/theme.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

bool can_run(const Command& command, Workbench& bench) {
    return !command.is_enabled || command.is_enabled(bench);
}

const Command& command_called(std::string_view label) {
    return *std::ranges::find(editor_commands(), label, &Command::label);
}

/// `resting` is its colour while it is not ticked.
void toolbar_button(Workbench& bench, std::string_view label, bool shows_label, ImU32 resting = 0) {
    const Command& command = command_called(label);
    const std::string text(label);
    const float height = ImGui::GetFrameHeight();
    const float icon = ImGui::GetFontSize();
    const float width = height + (shows_label ? ImGui::CalcTextSize(text.c_str()).x + icon / 2 : 0);
    const bool ticked = command.is_ticked && command.is_ticked(bench);

    ImGui::BeginDisabled(!can_run(command, bench));
    ImGui::PushStyleColor(ImGuiCol_Button, ticked ? ImGui::GetColorU32(ImGuiCol_ButtonActive) : resting);
    const bool clicked = ImGui::Button(("##" + text).c_str(), {width, height});
    ImGui::PopStyleColor();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
    draw_command_icon(label, vec2(corner.x, corner.y) + height / 2, icon, ink);
    if (shows_label) {
        ImGui::GetWindowDrawList()->AddText({corner.x + height, corner.y + (height - icon) / 2}, ink, text.c_str());
    }
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s  (%s)", text.c_str(), command.shortcut->text().c_str());
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (clicked) run_command(command, bench);
}

void toolbar_divider() {
    const float width = ImGui::GetFontSize() / 2;
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled({top.x + width / 2, top.y + width / 2},
                                              {top.x + width / 2 + 1, top.y + ImGui::GetFrameHeight() - width / 2},
                                              ImGui::GetColorU32(ImGuiCol_Button));
    ImGui::Dummy({width, 0});
    ImGui::SameLine();
}

bool snap_field(const char* id, float& value, float step, float most, const char* format) {
    constexpr float least = 0.001f;
    float edited = value;
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 3.8f);
    const bool changed = ImGui::DragFloat(id, &edited, step, least, most, format) && std::isfinite(edited);
    if (changed) value = std::clamp(edited, least, most);
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", id + 2);
    ImGui::SameLine();
    return changed;
}

void draw_snap_fields(Snapping& snapping) {
    snap_field("##Moves snap to this", snapping.distance, 0.05f, 1000, "%.3g m");
    float angle = snapping.angle.degrees();
    if (snap_field("##Turns snap to this", angle, 0.5f, 180, "%.3g°")) snapping.angle = degrees(angle);
    snap_field("##Scales snap to this", snapping.scale, 0.01f, 10, "%.3g x");
}

} // namespace

void draw_menu_items(Workbench& bench, std::string_view menu) {
    for (const Command& command : editor_commands()) {
        if (command.menu != menu) continue;
        if (command.starts_group) ImGui::Separator();
        const std::string keys = command.shortcut ? command.shortcut->text() : "";
        const bool ticked = command.is_ticked && command.is_ticked(bench);
        if (ImGui::MenuItem(std::string(command.label).c_str(), keys.c_str(), ticked, can_run(command, bench))) {
            run_command(command, bench);
        }
    }
}

void draw_menus(Workbench& bench) {
    const float font = ImGui::GetFontSize();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {font, font * 0.6f});
    std::string_view last;
    for (const Command& command : editor_commands()) {
        if (std::exchange(last, command.menu) == command.menu) continue;
        if (!ImGui::BeginMenu(std::string(command.menu).c_str())) continue;
        draw_menu_items(bench, command.menu);
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
}

void draw_toolbar(Workbench& bench) {
    constexpr float letters_for_labels = 84;
    constexpr ImU32 play_color = IM_COL32(44, 128, 84, 255);
    const float font = ImGui::GetFontSize();
    const bool roomy = ImGui::GetWindowWidth() > font * letters_for_labels;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {font / 3, std::round(font / 2)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {font / 4, 0});
    for (const char* label : {"Undo", "Redo"}) toolbar_button(bench, label, false);
    for (const Command& command : editor_commands()) {
        if (command.menu != "Tools" || !command.is_ticked) continue;
        if (command.starts_group || command.label == "Select") toolbar_divider();
        toolbar_button(bench, command.label, roomy);
    }
    draw_snap_fields(bench.snapping);
    const float play_width = ImGui::GetFrameHeight() + ImGui::CalcTextSize("Play").x + font / 2;
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetContentRegionMax().x - play_width));
    toolbar_button(bench, "Play", true, play_color);
    ImGui::PopStyleVar(2);
}

std::string_view saving_status(LevelFiles& files) {
    if (files.document().is_modified()) return "Unsaved changes";
    return files.has_file() ? "No changes" : "Not saved yet";
}

void draw_status_bar(Gui& gui, Workbench& bench, double frame_seconds) {
    const size_t selected = bench.document().selection.size();
    std::string counts = selected > 1 ? fmt::format("{} selected      ", selected) : "";
    counts += saving_status(bench.files);
    if (frame_seconds > 0) counts += fmt::format("      {:3.0f} ms", frame_seconds * 1000);

    const Workbench::Message& message = bench.message;
    const bool speaks = message.seconds_left > 0;
    const float counts_width = ImGui::CalcTextSize(counts.c_str()).x + ImGui::GetFontSize();
    ImGui::Dummy({std::max(ImGui::GetContentRegionAvail().x - counts_width, 1.0f), ImGui::GetFontSize()});
    ImGui::PushStyleColor(ImGuiCol_Text, message.is_error ? inspector_error_color : ImGui::GetColorU32(ImGuiCol_Text));
    caption_last_item(gui, speaks ? message.text : bench.tool().hint(), 0,
                      speaks ? ImGuiCol_Text : ImGuiCol_TextDisabled);
    ImGui::PopStyleColor();
    if (speaks && ImGui::IsItemHovered()) {
        ImGui::SetNextWindowSize({ImGui::GetFontSize() * 40, 0});
        ImGui::BeginTooltip();
        show_wrapped_text(gui, message.text, ImGui::GetColorU32(ImGuiCol_Text));
        ImGui::EndTooltip();
    }
    ImGui::SameLine();
    ImGui::TextDisabled("%s", counts.c_str());
}

} // namespace keel
