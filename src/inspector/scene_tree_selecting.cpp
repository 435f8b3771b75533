#include "inspector/scene_tree.hpp"

#include <algorithm>
#include <utility>

namespace keel {

void SceneTree::scroll_into_sight(const Pass& pass, size_t row) {
    const float top = static_cast<float>(row) * pass.row_height;
    const float spare = ImGui::GetWindowHeight() - pass.row_height;
    const float least_scroll = std::clamp(ImGui::GetScrollY(), top - std::max(spare, 0.0f), top);
    const bool is_far = std::abs(least_scroll - ImGui::GetScrollY()) > 2 * pass.row_height;
    ImGui::SetScrollY(std::max(is_far ? std::floor(top - spare / 2) : least_scroll, 0.0f));
}

void SceneTree::select(Pass& pass, Node node, bool toggles, bool extends) {
    std::vector<Node>& selection = pass.selection;
    // The selection may have been made elsewhere since the anchor was set.
    if (!selection.empty() && !(pass.rows.has(anchor_) && pass.rows.is_selected(anchor_))) anchor_ = selection.back();
    const std::optional<size_t> from = extends && !selection.empty() ? pass.rows.row_of(anchor_) : std::nullopt;
    const std::optional<size_t> to = pass.rows.row_of(node);
    if (!toggles) selection.clear();
    if (!from || !to) {
        if (std::erase(selection, node) == 0) selection.push_back(node);
        anchor_ = node;
        return;
    }
    for (size_t row = *from; row != *to; row = *from < *to ? row + 1 : row - 1) {
        const Node between = pass.rows.node(row);
        if (!toggles || !pass.rows.is_selected(between)) selection.push_back(between);
    }
    std::erase(selection, node);
    selection.push_back(node);
}

void SceneTree::handle_release(Pass& pass) {
    const ImGuiIO& io = ImGui::GetIO();
    const Node node = press_->node;
    if (!pass.rows.has(node)) {
        if (!io.KeyCtrl && !io.KeyShift) pass.selection.clear();
    } else if (press_->is_on_arrow) {
        pass.rows.set_unfolded(node, !pass.rows.is_unfolded(node));
    } else if (!press_->is_double || io.KeyCtrl || io.KeyShift) {
        select(pass, node, io.KeyCtrl, io.KeyShift);
    } else if (pass.edits.activate) {
        pass.edit = [&activate = pass.edits.activate, node] { activate(node); };
    } else {
        begin_rename(node);
    }
}

void SceneTree::handle_pointer(Pass& pass) {
    if (ImGui::IsItemHovered()) {
        const auto row = static_cast<size_t>(pass.pointer_row());
        const Node node = row < pass.rows.size() ? pass.rows.node(row) : Node();
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            const float across = ImGui::GetMousePos().x - pass.origin.x;
            const bool is_on_arrow = node && pass.rows.can_unfold(row) && across < pass.indent_of(row) + row_height_;
            const bool is_same_again = std::exchange(last_clicked_, node) == node;
            press_ = {node, is_on_arrow, is_same_again && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
        }
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && pass.edits.context_menu) {
            if (node && !pass.rows.is_selected(node)) select(pass, node, false, false);
            ImGui::OpenPopup("menu");
        }
    }
    if (!press_ || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    // The selection waits for the release, so that a row can be dragged to a property of the selected node.
    if (dragged_.empty() && ImGui::IsItemHovered()) handle_release(pass);
    press_.reset();
}

void SceneTree::handle_keys(Pass& pass) {
    if (!ImGui::IsWindowFocused() || ImGui::IsAnyItemActive() || pass.selection.empty()) return;
    const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); };
    const bool up = pressed(ImGuiKey_UpArrow);
    const bool down = pressed(ImGuiKey_DownArrow);
    const bool left = pressed(ImGuiKey_LeftArrow);
    const bool right = pressed(ImGuiKey_RightArrow);
    const Node node = pass.selection.back();
    const std::optional<size_t> row = up || down || left || right ? pass.rows.row_of(node) : std::nullopt;
    if (!row) return;

    if ((left || right) && pass.rows.can_unfold(*row) && pass.rows.is_unfolded(node) != right) {
        pass.rows.set_unfolded(node, right);
        return;
    }
    std::optional<size_t> next;
    if (up && *row > 0) next = *row - 1;
    if ((down || (right && pass.rows.can_unfold(*row))) && *row + 1 < pass.rows.size()) next = *row + 1;
    if (left) next = pass.rows.row_of(node.parent());
    if (!next) return;
    select(pass, pass.rows.node(*next), false, ImGui::GetIO().KeyShift);
    scroll_into_sight(pass, *next);
}

} // namespace keel
