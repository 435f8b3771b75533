#include "inspector/scene_tree.hpp"

#include "inspector/keyboard_focus.hpp"
#include "inspector/panel_rows.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace keel {
namespace {

float tree_row_height() {
    return std::floor(ImGui::GetTextLineHeightWithSpacing() + ImGui::GetStyle().FramePadding.y);
}

/// Half a row is left below the last, to drop on.
float height_of_rows(size_t rows) {
    return (static_cast<float>(rows) + 0.5f) * tree_row_height();
}

void draw_tree_arrow(vec2 center, bool unfolded) {
    const float radius = ImGui::GetFontSize() / 4;
    const vec2 along = (unfolded ? vec2(0, 1) : vec2(1, 0)) * radius;
    const vec2 across(-along.y, along.x);
    const auto corner = [&](vec2 offset) { return ImVec2(center.x + offset.x, center.y + offset.y); };
    ImGui::GetWindowDrawList()->AddTriangleFilled(corner(along), corner(across - along), corner(-across - along),
                                                  ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

} // namespace

float SceneTree::Pass::indent_of(size_t row) const {
    // Indents count from the shallowest row in sight, and are capped, so that names in a deep chain stay in view.
    const uint32_t levels = std::max(rows.depth(row), least_depth) - least_depth;
    return std::floor(std::min(static_cast<float>(levels) * ImGui::GetFontSize(), width / 2));
}

float SceneTree::Pass::pointer_row() const {
    return std::max((ImGui::GetMousePos().y - origin.y) / row_height, 0.0f);
}

void SceneTree::begin_rename(Node node) {
    renamed_ = node;
    new_name_.reset();
    passes_renaming_ = 0;
}

void SceneTree::draw_search_box(Gui& gui) {
    if (std::exchange(focuses_search_, false)) focus_next_field();
    const bool was_searching = !search_.empty();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    text_box(gui, search_, "Search", ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemDeactivated() && ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Escape))) search_.clear();
    if (was_searching && search_.empty()) reveal_selection();
}

void SceneTree::lay_out(Pass& pass) const {
    const ImVec2 corner = ImGui::GetWindowPos();
    pass.origin = {corner.x, corner.y - ImGui::GetScrollY()};
    pass.row_height = row_height_;
    const auto rows_in = [&](float pixels) { return static_cast<size_t>(std::max(pixels, 0.0f) / row_height_); };
    pass.first_in_sight = std::min(rows_in(ImGui::GetScrollY()), pass.rows.size());
    pass.end_in_sight = std::min(pass.first_in_sight + rows_in(ImGui::GetWindowHeight()) + 2, pass.rows.size());
    pass.width = std::max(ImGui::GetContentRegionAvail().x, 1.0f);
    pass.least_depth = UINT32_MAX;
    for (size_t row = pass.first_in_sight; row < pass.end_in_sight; ++row) {
        pass.least_depth = std::min(pass.least_depth, pass.rows.depth(row));
    }
}

void SceneTree::draw_rename_field(Pass& pass) {
    // ImGui takes a few passes to scroll to the field and to hand it the keyboard.
    constexpr int passes_to_open = 4;
    const std::optional<size_t> row = pass.rows.row_of(renamed_);
    if (!row) {
        renamed_ = {};
        return;
    }
    if (!new_name_) {
        new_name_ = renamed_.name();
        scroll_into_sight(pass, *row);
        focus_next_field();
    }
    const float padding = ImGui::GetStyle().FramePadding.x;
    const vec2 corner = pass.corner_of(*row) + vec2(pass.indent_of(*row) + 2 * row_height_ - padding, 0);
    ImGui::SetCursorScreenPos({corner.x, corner.y});
    ImGui::SetNextItemWidth(pass.origin.x + pass.width - corner.x);
    text_box(pass.gui, *new_name_, "", ImGuiInputTextFlags_AutoSelectAll);
    const bool has_ended =
        ImGui::IsItemDeactivated() || (!ImGui::IsItemActive() && ++passes_renaming_ > passes_to_open);
    if (!has_ended) return;

    const Node node = std::exchange(renamed_, {});
    if (ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Escape)) || *new_name_ == node.name()) return;
    pass.edit = [&rename = pass.edits.rename, node, name = *new_name_] {
        if (rename) {
            rename(node, name);
        } else {
            node.set_name(name);
        }
    };
}

void SceneTree::draw_row(const Pass& pass, size_t row, bool is_hovered) const {
    constexpr float icon_share = 0.42f;
    constexpr float dim_alpha = 0.45f;
    const Node node = pass.rows.node(row);
    const vec2 corner = pass.corner_of(row);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool is_selected = pass.rows.is_selected(node);
    if (node != renamed_ && (is_selected || is_hovered)) {
        list.AddRectFilled({corner.x, corner.y}, {corner.x + pass.width, corner.y + row_height_},
                           ImGui::GetColorU32(is_selected ? ImGuiCol_Header : ImGuiCol_FrameBg));
    }

    const vec2 arrow = corner + vec2(pass.indent_of(row), 0) + row_height_ / 2;
    if (pass.rows.can_unfold(row)) draw_tree_arrow(arrow, pass.rows.is_unfolded(node));
    const vec2 icon = arrow + vec2(row_height_ - ImGui::GetFontSize() / 4, 0);
    draw_node_icon(list, kind_of_node(node), icon, ImGui::GetFontSize() * icon_share, !node.is_visible());
    if (node == renamed_) return;
    const vec2 start = corner + vec2(pass.indent_of(row) + 2 * row_height_, (row_height_ - ImGui::GetFontSize()) / 2);
    const ImU32 color = ImGui::GetColorU32(ImGuiCol_Text, node.is_visible() ? 1 : dim_alpha);
    list.AddText({start.x, start.y}, color, caption_line(pass.gui, display_name(node)).c_str());
}

void SceneTree::draw_list(Pass& pass) {
    lay_out(pass);
    if (reveals_ && !pass.selection.empty()) {
        if (const std::optional<size_t> row = pass.rows.row_of(pass.selection.back())) scroll_into_sight(pass, *row);
    }
    // Until the panel has been given its size, there is nothing to scroll.
    reveals_ = reveals_ && ImGui::IsWindowAppearing();
    // The field comes first, since of two items under the pointer the first has it.
    const bool was_renaming = renamed_ != Node();
    if (was_renaming) draw_rename_field(pass);

    // One item for all the rows, so that a drag outlasts the scrolling away of its row.
    ImGui::SetCursorPos({0, ImGui::GetScrollY()});
    ImGui::InvisibleButton("rows", {pass.width, std::max(ImGui::GetWindowHeight(), 1.0f)});
    const bool is_hovered = ImGui::IsItemHovered() && dragged_.empty();
    handle_pointer(pass);
    if (!was_renaming) handle_keys(pass);
    pass.rows.note_selection(pass.selection);
    for (size_t row = pass.first_in_sight; row < pass.end_in_sight; ++row) {
        draw_row(pass, row, is_hovered && row == static_cast<size_t>(pass.pointer_row()));
    }
    if (pass.rows.size() == 0 && pass.rows.is_search()) {
        ImGui::GetWindowDrawList()->AddText({pass.origin.x + ImGui::GetStyle().FramePadding.x, pass.origin.y},
                                            ImGui::GetColorU32(ImGuiCol_TextDisabled), "No node has that in its name");
    }
    handle_drag(pass);
    draw_context_menu(pass);
}

void SceneTree::draw_context_menu(Pass& pass) {
    if (!pass.edits.context_menu || !ImGui::BeginPopup("menu")) return;
    try {
        pass.edits.context_menu();
    } catch (...) {
        pass.edit = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
    ImGui::EndPopup();
}

void SceneTree::draw(Gui& gui, Scene& scene, std::vector<Node>& selection, const TreeEdits& edits) {
    constexpr size_t most_rows_shown = 12;
    const float top = ImGui::GetCursorPosY();
    draw_search_box(gui);
    // Scrolling is in pixels, so at a new scale it has lost its place.
    if (std::exchange(row_height_, tree_row_height()) != tree_row_height()) reveal_selection();

    Pass pass{gui, TreeRows::of(scene), selection, edits};
    if (reveals_ && !selection.empty() && pass.rows.has(selection.back())) pass.rows.unfold_down_to(selection.back());
    if (!new_name_ && pass.rows.has(renamed_)) pass.rows.unfold_down_to(renamed_);
    pass.rows.update(search_, edits.hides_transient);
    pass.rows.note_selection(selection);

    const float height = edits.height > 0 ? std::max(edits.height - (ImGui::GetCursorPosY() - top), row_height_)
                                          : height_of_rows(std::clamp<size_t>(pass.rows.size(), 1, most_rows_shown));
    ImGui::SetNextWindowContentSize({0, height_of_rows(pass.rows.size())});
    if (ImGui::BeginChild("tree", {0, height})) draw_list(pass);
    ImGui::EndChild();
    if (pass.edit) pass.edit();
}

} // namespace keel
