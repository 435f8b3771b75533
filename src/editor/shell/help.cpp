#include "editor/shell/help.hpp"

#include "editor/shell/commands.hpp"

#include <imgui.h>

#include <array>

namespace keel {
namespace {

struct Gesture {
    const char* action;
    const char* how;
};

constexpr auto camera_gestures = std::to_array<Gesture>({
    {"Look around", "Right drag"},
    {"Fly", "Right drag + WASD, Q, E"},
    {"Orbit", "Alt + drag"},
    {"Pan", "Middle drag"},
    {"Zoom", "Wheel"},
});

constexpr auto pointer_gestures = std::to_array<Gesture>({
    {"Select", "Click, or drag a box"},
    {"Part of a model", "Click it again"},
    {"Add to the selection", "Shift or Ctrl + click"},
    {"Snap, or not", "Ctrl while dragging"},
    {"Cancel a drag", "Esc"},
    {"Place an asset", "Drag it into the view"},
    {"Brush size", "[ and ]"},
    {"Smooth the ground", "Shift + drag"},
    {"Lower, or erase", "Ctrl + drag"},
    {"Remove a path's point", "Ctrl + click"},
});

void help_heading(std::string_view title) {
    ImGui::Spacing();
    ImGui::TextColored(ImGui::GetStyleColorVec4(ImGuiCol_CheckMark), "%s", std::string(title).c_str());
}

void help_row(std::string_view action, const std::string& how) {
    constexpr float letters_for_action = 11;
    ImGui::TextUnformatted(action.data(), action.data() + action.size());
    ImGui::SameLine(ImGui::GetFontSize() * letters_for_action);
    ImGui::TextDisabled("%s", how.c_str());
}

void help_column(std::initializer_list<std::string_view> menus) {
    constexpr float letters_for_gap = 3;
    constexpr float letters_for_column = 22;
    const float font = ImGui::GetFontSize();
    const float used = ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x;
    const bool fits_beside = used + font * (letters_for_gap + letters_for_column) <= ImGui::GetIO().DisplaySize.x;
    if (fits_beside) ImGui::SameLine(0, font * letters_for_gap);
    ImGui::BeginGroup();
    for (const std::string_view menu : menus) {
        help_heading(menu);
        for (const Command& command : editor_commands()) {
            if (command.menu != menu || !command.shortcut) continue;
            const std::string second = command.second_shortcut ? ", " + command.second_shortcut->text() : "";
            help_row(command.label, command.shortcut->text() + second);
        }
    }
    ImGui::EndGroup();
}

} // namespace

void draw_shortcut_list(bool& shown) {
    if (!shown) return;
    const ImVec2 picture = ImGui::GetIO().DisplaySize;
    const float font = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({picture.x / 2, picture.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {font * 1.5f, font});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {font / 2, font / 2});
    if (ImGui::Begin("Shortcuts", &shown, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse)) {
        ImGui::BeginGroup();
        help_heading("Camera");
        for (const Gesture& gesture : camera_gestures) help_row(gesture.action, gesture.how);
        help_heading("Mouse");
        for (const Gesture& gesture : pointer_gestures) help_row(gesture.action, gesture.how);
        ImGui::EndGroup();
        help_column({"File", "Edit", "Add"});
        help_column({"Tools", "View"});
    }
    ImGui::End();
    ImGui::PopStyleVar(2);
}

} // namespace keel
