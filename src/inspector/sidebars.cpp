#include "inspector/sidebars.hpp"

#include "inspector/panel_rows.hpp"
#include "inspector/theme.hpp"

#include <utility>

namespace keel {
namespace {

float sidebar_width() {
    constexpr float letters = 20;
    return ImGui::GetFontSize() * letters;
}

} // namespace

void Sidebars::begin_pass() {
    areas_.clear();
    last_extents_ = std::exchange(extents_, {});
}

bool Sidebars::is_cramped() {
    constexpr float least_widths = 3.5f;
    return ImGui::GetIO().DisplaySize.x < sidebar_width() * least_widths;
}

void Sidebars::column(Side side, FunctionRef<void()> panels) {
    const ImVec2 picture = ImGui::GetIO().DisplaySize;
    const float gap = ImGui::GetStyle().WindowPadding.y;
    const float width = sidebar_width();
    ImGui::SetNextWindowPos({side == Side::Left ? gap : picture.x - gap - width, gap});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(picture.y - 2 * gap, 1.0f)});
    const ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;
    if (ImGui::Begin(side == Side::Left ? "left" : "right", nullptr, flags)) panels();

    const ImVec2 corner = ImGui::GetWindowPos();
    areas_.push_back(Rect::at({corner.x, corner.y}, {ImGui::GetWindowWidth(), ImGui::GetWindowHeight()}));
    extents_.emplace_back(ImGui::GetCursorPosY(), ImGui::GetWindowHeight());
    ImGui::End();
}

void Sidebars::show_complaint(Gui& gui, ImGuiID panel) {
    std::erase_if(complaints_, [](const auto& entry) { return entry.second.until < ImGui::GetTime(); });
    const auto found = complaints_.find(panel);
    if (found != complaints_.end()) show_wrapped_text(gui, found->second.message, inspector_error_color);
}

void Sidebars::rows(Gui& gui, FunctionRef<void(Panel&)> draw) {
    constexpr double seconds_to_read = 4;
    const ImGuiID id = ImGui::GetID("complaint");
    Panel::Rows state{gui};
    Panel shown(state);
    try {
        draw(shown);
    } catch (const std::exception& error) {
        complaints_[id] = {error.what(), ImGui::GetTime() + seconds_to_read};
    }
    show_complaint(gui, id);
    ImGui::Spacing();
}

void Sidebars::panel(Gui& gui, std::string_view title, FunctionRef<void(Panel&)> draw) {
    const GuiId id(gui_id_of(title));
    const bool is_open = ImGui::CollapsingHeader("##header", ImGuiTreeNodeFlags_DefaultOpen);
    caption_last_item(gui, title, ImGui::GetFontSize() * 2);
    if (is_open) rows(gui, draw);
}

} // namespace keel
