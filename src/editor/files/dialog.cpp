#include "editor/files/dialog.hpp"

#include "inspector/panel_rows.hpp"
#include "inspector/theme.hpp"

#include <algorithm>
#include <cmath>

namespace keel {
namespace {

constexpr ImGuiWindowFlags centred_box_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings;

/// Places and styles the next window. Sizes are in lines of text, and so follow the interface's scale.
class CentredBoxStyle {
public:
    explicit CentredBoxStyle(float width) {
        const float line = ImGui::GetFontSize();
        const ImVec2 display = ImGui::GetIO().DisplaySize;
        const float pixels = std::min(width * line, display.x);
        ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
        ImGui::SetNextWindowSizeConstraints({pixels, 0}, {pixels, display.y});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {std::round(line * 1.3f), line});
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {std::round(line * 0.6f), std::round(line * 0.4f)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {std::round(line * 0.6f), std::round(line * 0.6f)});
        ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    }
    ~CentredBoxStyle() { ImGui::PopStyleVar(4); }
    CentredBoxStyle(const CentredBoxStyle&) = delete;
    CentredBoxStyle& operator=(const CentredBoxStyle&) = delete;
};

bool is_answer_key_pressed(Answer::Shortcut shortcut) {
    // The press that opened the box is not an answer to it.
    if (shortcut == Answer::Shortcut::None || ImGui::IsWindowAppearing()) return false;
    const ImGuiKey key = shortcut == Answer::Shortcut::Enter ? ImGuiKey_Enter : ImGuiKey_Escape;
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

bool answer_button(const Answer& answer, float width) {
    const bool is_default = answer.shortcut == Answer::Shortcut::Enter;
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(is_default ? ImGuiCol_SliderGrab : ImGuiCol_Button));
    const bool clicked = ImGui::Button(answer.label, {width, 0});
    ImGui::PopStyleColor();
    return clicked;
}

/// Filled between two shares of its length.
void draw_progress_bar(float from, float to) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, std::round(ImGui::GetFontSize() * 0.6f));
    const auto fill = [&](float start, float end, ImGuiCol color) {
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x + size.x * start, corner.y},
                                                  {corner.x + size.x * end, corner.y + size.y},
                                                  ImGui::GetColorU32(color), ImGui::GetStyle().FrameRounding);
    };
    fill(0, 1, ImGuiCol_FrameBg);
    fill(std::max(from, 0.0f), std::min(to, 1.0f), ImGuiCol_CheckMark);
    ImGui::Dummy(size);
}

} // namespace

void draw_dialog_box(const std::function<bool()>& content) {
    constexpr const char* name = "level dialog";
    constexpr float width = 38;
    if (!ImGui::IsPopupOpen(name)) {
        if (!content) return;
        ImGui::OpenPopup(name);
    }
    const CentredBoxStyle style(width);
    if (!ImGui::BeginPopupModal(name, nullptr, centred_box_flags)) return;
    if (!content || !content()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void draw_dialog_title(Gui& gui, std::string_view title) {
    show_wrapped_text(gui, title, ImGui::GetColorU32(ImGuiCol_CheckMark));
    ImGui::Separator();
}

void draw_dialog_error(Gui& gui, std::string_view error) {
    if (!error.empty()) show_wrapped_text(gui, error, inspector_error_color);
}

std::optional<size_t> draw_answers(std::span<const Answer> answers) {
    constexpr float width_in_lines = 6.5f;
    const float width = std::round(ImGui::GetFontSize() * width_in_lines);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float row = static_cast<float>(answers.size()) * (width + gap) - gap;
    ImGui::Spacing();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - row, 0.0f));
    std::optional<size_t> chosen;
    for (size_t i = 0; i < answers.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (answer_button(answers[i], width) || is_answer_key_pressed(answers[i].shortcut)) chosen = i;
    }
    return chosen;
}

std::optional<size_t> draw_question(Gui& gui, const Question& question) {
    draw_dialog_title(gui, question.title);
    draw_dialog_error(gui, question.error);
    show_wrapped_text(gui, question.text, ImGui::GetColorU32(ImGuiCol_Text));
    return draw_answers(question.answers);
}

void draw_progress_box(Gui& gui, std::string_view label, float done, float seconds) {
    constexpr float width = 26;
    constexpr float sweep_length = 0.3f;
    const CentredBoxStyle style(width);
    ImGui::SetNextWindowFocus();
    ImGui::Begin("job progress", nullptr, centred_box_flags);
    show_wrapped_text(gui, label, ImGui::GetColorU32(ImGuiCol_Text));
    if (done > 0) {
        draw_progress_bar(0, done);
    } else {
        const float sweep_end = std::fmod(seconds, 1 + sweep_length);
        draw_progress_bar(sweep_end - sweep_length, sweep_end);
    }
    ImGui::End();
}

} // namespace keel
