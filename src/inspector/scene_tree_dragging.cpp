#include "inspector/scene_tree.hpp"

#include "inspector/panel_rows.hpp"
#include "inspector/reparenting.hpp"
#include "inspector/subtree_marks.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

/// The nearer the pointer is to the top or the bottom, or the farther past it, the faster.
void scroll_at_tree_edges(float row_height) {
    constexpr float rows_a_second = 14;
    constexpr float fastest = 8;
    const ImVec2 pointer = ImGui::GetMousePos();
    const ImVec2 corner = ImGui::GetWindowPos();
    if (pointer.x < corner.x || pointer.x > corner.x + ImGui::GetWindowWidth()) return;
    const float margin = std::min(row_height, ImGui::GetWindowHeight() / 2);
    const float calm = std::clamp(pointer.y, corner.y + margin, corner.y + ImGui::GetWindowHeight() - margin);
    const float push = std::clamp((pointer.y - calm) / row_height, -fastest, fastest);
    if (push == 0) return;
    const float pixels = std::ceil(std::abs(push) * rows_a_second * row_height * ImGui::GetIO().DeltaTime);
    ImGui::SetScrollY(std::max(ImGui::GetScrollY() + std::copysign(pixels, push), 0.0f));
}

bool is_at_or_under_any(Node node, std::span<const Node> tops) {
    SubtreeMarks marks;
    for (const Node top : tops) marks.mark(top);
    return marks.covers(node);
}

void reparent_directly(std::span<const Node> nodes, Node parent, Node before) {
    for (const TreeMove& move : plan_reparenting(nodes, parent, before)) carry_out(move);
}

} // namespace

void SceneTree::offer_dragged(Pass& pass) {
    if (!press_ || !pass.rows.has(press_->node) || !ImGui::BeginDragDropSource()) return;
    const Node grabbed = press_->node;
    if (dragged_.empty()) dragged_ = pass.rows.is_selected(grabbed) ? pass.rows.selected_tops() : std::vector{grabbed};
    ImGui::SetDragDropPayload(dragged_nodes_payload, dragged_.data(), dragged_.size() * sizeof(Node), ImGuiCond_Once);
    const std::string caption =
        dragged_.size() == 1 ? display_name(dragged_.front()) : std::to_string(dragged_.size()) + " nodes";
    ImGui::TextUnformatted(caption_line(pass.gui, caption).c_str());
    ImGui::EndDragDropSource();
}

std::optional<SceneTree::Drop> SceneTree::drop_under_pointer(const Pass& pass) const {
    constexpr float edge_share = 0.25f;
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return std::nullopt;
    const TreeRows& rows = pass.rows;
    const auto row = static_cast<size_t>(pass.pointer_row());
    if (row >= rows.size()) return Drop{.row = rows.size()};

    const Node node = rows.node(row);
    const float down = glm::fract(pass.pointer_row());
    Drop drop;
    // The results of a search are not neighbours, so nothing goes between them.
    if (rows.is_search() || (down >= edge_share && down <= 1 - edge_share)) {
        drop = {.parent = node, .row = row, .is_onto = true};
    } else if (down < edge_share) {
        drop = {node.parent(), node, row, false, pass.indent_of(row)};
    } else if (row + 1 < rows.size() && rows.depth(row + 1) > rows.depth(row)) {
        drop = {node, rows.node(row + 1), row + 1, false, pass.indent_of(row + 1)};
    } else {
        drop = {node.parent(), node.next_sibling(), row + 1, false, pass.indent_of(row)};
    }
    if (is_at_or_under_any(drop.parent, dragged_)) return std::nullopt;
    return drop;
}

void SceneTree::unfold_when_lingering(Pass& pass, Node over) {
    constexpr double seconds_to_unfold = 0.7;
    if (std::exchange(lingered_over_, over) != over) lingering_since_ = ImGui::GetTime();
    if (over && ImGui::GetTime() - lingering_since_ > seconds_to_unfold) pass.rows.set_unfolded(over, true);
}

void SceneTree::draw_drop_mark(const Pass& pass, const Drop& drop) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = ImGui::GetColorU32(ImGuiCol_CheckMark);
    const float thickness = std::floor(ImGui::GetFontSize() / 6);
    const vec2 corner = pass.corner_of(drop.row);
    const float right = corner.x + pass.width;
    if (drop.is_onto) {
        list.AddRect({corner.x + 1, corner.y}, {right - 1, corner.y + pass.row_height}, color,
                     ImGui::GetStyle().FrameRounding, 0, thickness);
        return;
    }
    const ImVec2 start(corner.x + drop.indent + pass.row_height, std::max(corner.y, pass.origin.y + thickness));
    list.AddRectFilled({start.x, start.y - thickness / 2}, {right, start.y + thickness / 2}, color);
    list.AddCircleFilled(start, thickness * 1.5f, color);
}

void SceneTree::handle_drag(Pass& pass) {
    const auto is_gone = [&](Node node) { return !pass.rows.has(node); };
    const bool is_given_up =
        ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Escape)) || std::ranges::any_of(dragged_, is_gone);
    if (is_given_up) {
        press_.reset();
        dragged_.clear();
    }
    offer_dragged(pass);
    if (dragged_.empty()) return;

    const std::optional<Drop> drop = drop_under_pointer(pass);
    unfold_when_lingering(pass, drop && drop->is_onto ? drop->parent : Node());
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        scroll_at_tree_edges(pass.row_height);
        if (drop) draw_drop_mark(pass, *drop);
        return;
    }
    std::vector<Node> nodes = std::exchange(dragged_, {});
    if (!drop) return;
    if (drop->parent) pass.rows.set_unfolded(drop->parent, true);
    pass.edit = [&pass, nodes = std::move(nodes), parent = drop->parent, before = drop->before] {
        (pass.edits.reparent ? pass.edits.reparent : reparent_directly)(nodes, parent, before);
        if (!pass.rows.is_selected(nodes.front())) pass.selection = nodes;
    };
}

} // namespace keel
