#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace keel {

class Gui;

struct Answer {
    enum class Shortcut { None, Enter, Escape };

    const char* label = "";
    Shortcut shortcut = Shortcut::None;
    std::function<void()> action{};
};

struct Question {
    std::string title;
    std::string text;
    std::string error{};
    std::vector<Answer> answers;
};

/// A modal box in the middle of the window, which `content` fills. It returns whether the box stays open.
/// Call it in every pass; with no `content`, the box closes.
void draw_dialog_box(const std::function<bool()>& content);

// The parts of a box. Text is shown as it is.

void draw_dialog_title(Gui& gui, std::string_view title);
void draw_dialog_error(Gui& gui, std::string_view error);
/// A row of buttons. Returns the one that was clicked, or whose key was pressed.
std::optional<size_t> draw_answers(std::span<const Answer> answers);
std::optional<size_t> draw_question(Gui& gui, const Question& question);

/// Until `done` is above 0, the bar only sweeps, by `seconds`.
void draw_progress_box(Gui& gui, std::string_view label, float done, float seconds);

} // namespace keel
