#pragma once

#include <keel/inspector/panel.hpp>

#include "inspector/gui.hpp"

#include <unordered_map>

namespace keel {

struct Panel::Rows {
    Gui& gui;
    std::unordered_map<int, int> label_uses{};
    float indent = 0; ///< By the folds that the next row is in.
    ImGuiID path = 0; ///< Of those folds.
    // The next row takes these: a tick box before its widget, and after it a cross that sets the flag.
    bool* tick = nullptr;
    bool* removal = nullptr;
};

/// The start of `text` as one line, whose glyphs will be made.
std::string caption_line(Gui& gui, std::string_view text);

/// Writes `text` on one line of the item just made, `indent` pixels from its left edge. As ImGui's own label, all
/// after a "##" would be hidden.
void caption_last_item(Gui& gui, std::string_view text, float indent, ImGuiCol color = ImGuiCol_Text);

/// Wrapped to the window's width.
void show_wrapped_text(Gui& gui, std::string_view text, ImU32 color);

/// An ImGui id for any text.
inline int gui_id_of(std::string_view text) {
    return static_cast<int>(std::hash<std::string_view>()(text));
}

inline constexpr const char* unlabelled = "##";

/// How many decimals suit a number that is dragged by `step`.
const char* format_for_step(float step);

/// Returns what `ImGui::InputText` does.
bool text_box(Gui& gui, std::string& text, const char* hint = "", ImGuiInputTextFlags flags = 0);
bool cross_button();
/// `ImGui::BeginCombo` for any text.
bool begin_captioned_combo(Gui& gui, std::string_view caption, ImGuiComboFlags flags = 0);

/// Writes the label on the left, and leaves the rest of the row to the next widget. A long one has a line to itself.
void lead_with_label(Panel::Rows& rows, std::string_view label);

/// Gives the widgets of one row an id that no other row has, even with the same label.
class RowId {
public:
    RowId(Panel::Rows& rows, std::string_view label)
        : label_(gui_id_of(label)), use_(rows.label_uses[gui_id_of(label)]++) {}

private:
    GuiId label_;
    GuiId use_;
};

/// A label, and the id and width of the widget that follows it.
class LabelledRow {
public:
    LabelledRow(Panel::Rows& rows, std::string_view label);

    float width() const { return width_; }

private:
    RowId id_;
    float width_ = 0;
};

struct FoldOptions {
    bool starts_open = true;
    bool is_section = false;    ///< Its title is a bar, and its rows are not indented.
    std::string_view summary{}; ///< Beside the title.
};

/// A title that folds the rows made while it lives. Whether it is open goes by its title and those above it, and so
/// carries over from one node to the next.
class Fold {
public:
    Fold(Panel::Rows& rows, std::string_view title, const FoldOptions& options = {});
    ~Fold();
    Fold(const Fold&) = delete;
    Fold& operator=(const Fold&) = delete;

    bool is_open() const { return is_open_; }

private:
    bool draw_title(std::string_view title, const FoldOptions& options);

    Panel::Rows& rows_;
    RowId id_;
    ImGuiID outer_path_;
    float indent_ = 0;
    bool is_open_ = false;
};

} // namespace keel
