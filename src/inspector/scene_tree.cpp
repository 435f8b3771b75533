#include "inspector/scene_tree.hpp"

#include <keel/math/view.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/terrain/terrain.hpp>

#include "inspector/panel_rows.hpp"
#include "scene/scene_data.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

float tree_row_height() {
    return ImGui::GetTextLineHeightWithSpacing();
}

void draw_fold_arrow(vec2 center, bool unfolded) {
    const float radius = ImGui::GetFontSize() / 4;
    const vec2 along = (unfolded ? vec2(0, 1) : vec2(1, 0)) * radius;
    const vec2 across(-along.y, along.x);
    const auto corner = [&](vec2 offset) { return ImVec2(center.x + offset.x, center.y + offset.y); };
    ImGui::GetWindowDrawList()->AddTriangleFilled(corner(along), corner(across - along), corner(-across - along),
                                                  ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

} // namespace

std::string display_name(Node node) {
    if (!node) return "(none)";
    if (std::string name = node.name(); !name.empty()) return name;
    if (node.try_get<Lens>()) return "(camera)";
    if (node.try_get<Terrain>()) return "(terrain)";
    if (node.try_get<Sprite>()) return "(sprite)";
    if (node.try_get<DirectionalLight>() || node.try_get<PointLight>() || node.try_get<SpotLight>()) return "(light)";
    if (node.try_get<Decal>()) return "(decal)";
    return node.mesh() ? "(mesh)" : "(node)";
}

bool SceneTree::is_unfolded(Node node) const {
    return unfolded_[SceneData::slot_of(node)] == node.id();
}

void SceneTree::set_unfolded(Node node, bool unfolded) {
    unfolded_[SceneData::slot_of(node)] = unfolded ? node.id() : 0;
}

void SceneTree::list_rows(SceneData& data) {
    rows_.clear();
    const Hierarchy& nodes = data.nodes;
    Row row{nodes[root_slot].first_child, 0};
    while (row.slot != no_slot) {
        rows_.push_back(row);
        if (nodes[row.slot].first_child != no_slot && is_unfolded(data.handle(row.slot))) {
            row = {nodes[row.slot].first_child, row.depth + 1};
            continue;
        }
        while (row.depth > 0 && nodes[row.slot].next_sibling == no_slot) row = {nodes.parent(row.slot), row.depth - 1};
        row.slot = nodes[row.slot].next_sibling;
    }
}

void SceneTree::scroll_to(Node node) const {
    const auto row = std::ranges::find(rows_, SceneData::slot_of(node), &Row::slot) - rows_.begin();
    ImGui::SetScrollY(std::max(static_cast<float>(row) * tree_row_height() - ImGui::GetWindowHeight() / 2, 0.0f));
}

void SceneTree::draw_row(Gui& gui, Node node, float indent, Node& selected) {
    const Slot slot = SceneData::slot_of(node);
    const bool has_children = SceneData::of(node)->nodes[slot].first_child != no_slot;
    const vec2 corner(ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y);
    const float arrow_width = ImGui::GetFontSize();

    ImGui::PushID(static_cast<int>(slot));
    if (ImGui::Selectable("##", node == selected)) {
        if (has_children && ImGui::GetMousePos().x < corner.x + indent + arrow_width) {
            set_unfolded(node, !is_unfolded(node));
        } else {
            selected = node;
        }
    }
    ImGui::PopID();
    caption_last_item(gui, display_name(node), corner.x - ImGui::GetItemRectMin().x + indent + arrow_width,
                      node.is_visible() ? ImGuiCol_Text : ImGuiCol_TextDisabled);
    if (has_children) draw_fold_arrow(corner + vec2(indent, 0) + arrow_width / 2, is_unfolded(node));
}

void SceneTree::draw_rows_in_sight(Gui& gui, SceneData& data, Node& selected) {
    const float height = tree_row_height();
    const size_t first = std::min(static_cast<size_t>(std::max(ImGui::GetScrollY(), 0.0f) / height), rows_.size());
    const size_t count = std::min(static_cast<size_t>(ImGui::GetWindowHeight() / height) + 2, rows_.size() - first);
    if (count == 0) return;

    // Indents count from the shallowest row in sight, and are capped, so that names in a deep chain stay in view.
    const std::span<const Row> in_sight(rows_.data() + first, count);
    const uint32_t least_depth = std::ranges::min(in_sight, {}, &Row::depth).depth;
    ImGui::SetCursorPosY(static_cast<float>(first) * height);
    for (const Row& row : in_sight) {
        const float indent = static_cast<float>(row.depth - least_depth) * ImGui::GetFontSize() * 0.75f;
        draw_row(gui, data.handle(row.slot), std::min(indent, ImGui::GetWindowWidth() / 2), selected);
    }
}

void SceneTree::draw(Gui& gui, Scene& scene, Node& selected) {
    constexpr size_t most_rows_shown = 14;
    SceneData& data = scene.data();
    unfolded_.resize(data.nodes.slot_count());
    // Scrolling is in pixels, so at a new scale it has lost its place.
    if (std::exchange(row_height_, tree_row_height()) != tree_row_height()) reveal_selection();
    const bool reveals = reveals_ && selected && SceneData::of(selected) == &data;
    if (reveals) {
        for (Node above = selected.parent(); above; above = above.parent()) set_unfolded(above, true);
    }
    list_rows(data);

    const auto height_of = [](size_t rows) { return static_cast<float>(rows) * tree_row_height(); };
    ImGui::SetNextWindowContentSize({0, height_of(rows_.size())});
    if (ImGui::BeginChild("tree", {0, height_of(std::clamp<size_t>(rows_.size(), 1, most_rows_shown))})) {
        if (reveals) scroll_to(selected);
        // Until the panel has been given its size, there is nothing to scroll.
        reveals_ = reveals_ && ImGui::IsWindowAppearing();
        draw_rows_in_sight(gui, data, selected);
    }
    ImGui::EndChild();
}

} // namespace keel
