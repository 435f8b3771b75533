#include "inspector/panel_rows.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

int grow_text_field(ImGuiInputTextCallbackData* field) {
    auto& text = *static_cast<std::string*>(field->UserData);
    text.resize(field->BufTextLen);
    field->Buf = text.data();
    return 0;
}

/// Where the widgets of every row start, however far in its label is.
float widget_column(const Panel::Rows& rows) {
    constexpr float wide_letters = 21;
    const float width = ImGui::GetContentRegionAvail().x + rows.indent;
    const float label_share = width > ImGui::GetFontSize() * wide_letters ? 0.38f : 0.34f;
    return ImGui::GetCursorPosX() - rows.indent + std::floor(width * label_share);
}

/// Returns the width that they leave for the row's widget.
float draw_row_extras(Panel::Rows& rows) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    if (bool* const ticked = std::exchange(rows.tick, nullptr)) {
        ImGui::Checkbox("##tick", ticked);
        ImGui::SameLine(0, gap);
    }
    float width = ImGui::GetContentRegionAvail().x;
    if (bool* const removed = std::exchange(rows.removal, nullptr)) {
        const float start = ImGui::GetCursorPosX();
        width -= ImGui::GetFrameHeight();
        ImGui::SetCursorPosX(start + width);
        *removed = cross_button();
        ImGui::SameLine();
        ImGui::SetCursorPosX(start);
    }
    return std::max(width, 1.0f);
}

void draw_fold_arrow(ImVec2 corner, bool is_open) {
    const float half = ImGui::GetFontSize() / 4;
    const float x = corner.x + ImGui::GetFontSize() / 2;
    const float y = corner.y + ImGui::GetFrameHeight() / 2;
    const ImU32 color = ImGui::GetColorU32(ImGuiCol_TextDisabled);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (is_open) {
        list.AddTriangleFilled({x - half, y - half / 2}, {x + half, y - half / 2}, {x, y + half}, color);
    } else {
        list.AddTriangleFilled({x - half / 2, y - half}, {x + half, y}, {x - half / 2, y + half}, color);
    }
}

} // namespace

std::string caption_line(Gui& gui, std::string_view text) {
    constexpr size_t more_than_fits = 256;
    std::string line(text.substr(0, more_than_fits));
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    gui.need_glyphs(line);
    return line;
}

void caption_last_item(Gui& gui, std::string_view text, float indent, ImGuiCol color) {
    const std::string line = caption_line(gui, text);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImVec4 clip(min.x, min.y, max.x, max.y);
    const ImVec2 start(min.x + indent, (min.y + max.y - ImGui::GetFontSize()) / 2);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, start, ImGui::GetColorU32(color), line.c_str(), nullptr, 0, &clip);
}

void show_wrapped_text(Gui& gui, std::string_view text, ImU32 color) {
    if (text.empty()) text = " ";
    gui.need_glyphs(text);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

const char* format_for_step(float step) {
    if (step < 0.01f) return "%.3f";
    return step < 0.5f ? "%.2f" : "%.1f";
}

bool text_box(Gui& gui, std::string& text, const char* hint, ImGuiInputTextFlags flags) {
    const bool changed = ImGui::InputTextWithHint(unlabelled, hint, text.data(), text.capacity() + 1,
                                                  flags | ImGuiInputTextFlags_CallbackResize, grow_text_field, &text);
    gui.need_glyphs(text);
    return changed;
}

bool cross_button() {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool clicked = ImGui::InvisibleButton("##cross", {side, side});
    const bool hovered = ImGui::IsItemHovered();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (hovered) {
        list.AddRectFilled(corner, ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_ButtonHovered),
                           ImGui::GetStyle().FrameRounding);
    }
    const float near = std::floor(side / 3);
    const float far = side - near - 1;
    const ImU32 color = ImGui::GetColorU32(hovered ? ImGuiCol_Text : ImGuiCol_TextDisabled);
    list.AddLine({corner.x + near, corner.y + near}, {corner.x + far, corner.y + far}, color, side / 16);
    list.AddLine({corner.x + far, corner.y + near}, {corner.x + near, corner.y + far}, color, side / 16);
    return clicked;
}

bool begin_captioned_combo(Gui& gui, std::string_view caption, ImGuiComboFlags flags) {
    // Noted first, because an open list becomes the window that is drawn in.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    const ImVec4 clip(corner.x, corner.y, corner.x + ImGui::CalcItemWidth() - height, corner.y + height);
    ImDrawList& box_list = *ImGui::GetWindowDrawList();
    const bool is_open = ImGui::BeginCombo(unlabelled, "", flags);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    box_list.AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, ImGui::GetColorU32(ImGuiCol_Text),
                     caption_line(gui, caption).c_str(), nullptr, 0, &clip);
    return is_open;
}

void lead_with_label(Panel::Rows& rows, std::string_view label) {
    const float widget_start = widget_column(rows);
    show_wrapped_text(rows.gui, label, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    if (ImGui::GetCursorPosX() + ImGui::GetItemRectSize().x < widget_start) ImGui::SameLine();
    ImGui::SetCursorPosX(widget_start);
}

LabelledRow::LabelledRow(Panel::Rows& rows, std::string_view label) : id_(rows, label) {
    ImGui::AlignTextToFramePadding();
    lead_with_label(rows, label);
    width_ = draw_row_extras(rows);
    ImGui::SetNextItemWidth(width_);
}

Fold::Fold(Panel::Rows& rows, std::string_view title, const FoldOptions& options)
    : rows_(rows), id_(rows, title), outer_path_(rows.path) {
    constexpr ImGuiID mixer = 16777619;
    rows.path = (rows.path + 1) * mixer ^ static_cast<ImGuiID>(gui_id_of(title));
    ImGuiStorage& folds = *ImGui::GetStateStorage();
    is_open_ = folds.GetBool(rows.path, options.starts_open);
    if (draw_title(title, options)) {
        is_open_ = !is_open_;
        folds.SetBool(rows.path, is_open_);
    }
    if (options.is_section) return;
    indent_ = ImGui::GetFontSize();
    rows.indent += indent_;
    ImGui::Indent(indent_);
}

Fold::~Fold() {
    rows_.path = outer_path_;
    rows_.indent -= indent_;
    if (indent_ > 0) ImGui::Unindent(indent_);
}

bool Fold::draw_title(std::string_view title, const FoldOptions& options) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 whole(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
    const float title_start = ImGui::GetFontSize() * 1.2f;
    float width = whole.x - (rows_.removal ? whole.y : 0);
    if (rows_.tick != nullptr || !options.summary.empty()) {
        const float title_end = title_start + ImGui::CalcTextSize(caption_line(rows_.gui, title).c_str()).x;
        width = std::min(std::max(widget_column(rows_) - ImGui::GetCursorPosX(), title_end + whole.y / 3), width);
    }
    const bool clicked = ImGui::InvisibleButton("##fold", {std::max(width, 1.0f), whole.y});
    if (const bool hovered = ImGui::IsItemHovered(); hovered || options.is_section) {
        const ImU32 color = ImGui::GetColorU32(hovered ? ImGuiCol_FrameBgHovered : ImGuiCol_Header);
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + whole.x, corner.y + whole.y}, color,
                                                  ImGui::GetStyle().FrameRounding);
    }
    draw_fold_arrow(corner, is_open_);
    caption_last_item(rows_.gui, title, title_start);

    ImGui::SameLine(0, 0);
    ImGui::Dummy({draw_row_extras(rows_) - 1, whole.y});
    caption_last_item(rows_.gui, options.summary, 0, ImGuiCol_TextDisabled);
    return clicked;
}

} // namespace keel
