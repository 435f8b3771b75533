#include "inspector/node_panel.hpp"

#include <keel/gameplay/camera.hpp>

#include "core/fail.hpp"
#include "gameplay/fields/field_kinds.hpp"
#include "scene/scene_data.hpp"

#include <utility>

namespace keel {
namespace {

/// Under a scale of zero a node cannot be moved in the world, which would be an error in the game's next tick.
vec3 away_from_zero(vec3 scale) {
    constexpr float least = 1e-3f;
    return glm::mix(scale, vec3(least), glm::lessThan(glm::abs(scale), vec3(least * least)));
}

void set_drawable_transform(Node node, const Transform& transform) {
    const Transform before = node.local_transform();
    node.set_local_transform(transform);
    try {
        if (!is_finite(node.world_matrix())) fail("Inspector: the node would be infinitely large or far");
        node.scene().each<Lens>([](Node camera, const Lens&) { Camera(camera).view({1, 1}); });
    } catch (const Error&) {
        node.set_local_transform(before);
        throw;
    }
    node.teleport();
}

void edit_layer_and_tint(Fields& fields, Node node) {
    SceneData& data = *SceneData::of(node);
    const Slot slot = SceneData::slot_of(node);
    std::optional<int> layer = data.layers.own(slot);
    field::starting_at(fields, "layer", layer, node.layer(), {.min = 0, .max = layer_count - 1});
    if (layer != data.layers.own(slot)) data.set_layer(slot, layer);
    std::optional<Color> tint = data.tints.own(slot);
    field::starting_at(fields, "tint", tint, node.tint());
    if (tint != data.tints.own(slot)) data.tints.set(data.nodes, slot, tint);
}

/// Returns whether its cross was clicked. It goes on the line of the one before, if it follows one and there is room.
bool draw_tag_chip(Gui& gui, const std::string& tag, float column, bool follows) {
    const GuiId id(gui_id_of(tag));
    const ImGuiStyle& style = ImGui::GetStyle();
    const float height = ImGui::GetFrameHeight();
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    ImGui::SetCursorPosX(column);
    const float widest = std::max(ImGui::GetContentRegionAvail().x - height, 1.0f);
    const float width = std::min(ImGui::CalcTextSize(tag.c_str()).x + style.FramePadding.x, widest);
    if (follows && ImGui::GetItemRectMax().x + style.ItemInnerSpacing.x + width + height <= right) {
        ImGui::SameLine(0, style.ItemInnerSpacing.x);
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + width + height, corner.y + height},
                                              ImGui::GetColorU32(ImGuiCol_Button), style.FrameRounding);
    ImGui::Dummy({width, height});
    caption_last_item(gui, tag, style.FramePadding.x);
    ImGui::SameLine(0, 0);
    return cross_button();
}

} // namespace

void NodePanel::edit_transform(Panel& panel, Node node) {
    Transform transform = node.local_transform();
    const bool moved = panel.vector("Position", transform.position);
    const bool turned = rotation_.draw(panel, "Rotation", transform.rotation);
    const bool scaled = panel.vector("Scale", transform.scale, {.step = 0.01f});
    if (scaled) transform.scale = away_from_zero(transform.scale);
    if (moved || turned || scaled) set_drawable_transform(node, transform);
    if (turned) rotation_.stands_for(node.local_rotation());
}

void NodePanel::edit_tags(Panel::Rows& rows, Node node) {
    const LabelledRow row(rows, "Tags");
    const float column = ImGui::GetCursorPosX();
    text_box(rows.gui, new_tag_, "Add a tag");
    // Escape has emptied it by now.
    if (ImGui::IsItemDeactivated() && !new_tag_.empty()) node.add_tag(std::exchange(new_tag_, {}));
    bool follows = false;
    for (const std::string& tag : node.tags()) {
        if (draw_tag_chip(rows.gui, tag, column, std::exchange(follows, true))) node.remove_tag(tag);
    }
}

void NodePanel::draw(Panel& panel, FieldEditor& fields, Node node) {
    if (std::exchange(node_, node) != node) {
        rotation_ = {};
        new_tag_.clear();
    }
    if (std::string name = node.name(); panel.text_field("Name", name)) node.set_name(name);
    bool visible = !SceneData::of(node)->appearances[SceneData::slot_of(node)].hidden_itself;
    if (panel.checkbox("Visible", visible)) node.set_visible(visible);
    edit_transform(panel, node);
    edit_layer_and_tint(fields, node);
    edit_tags(panel.rows(), node);
}

} // namespace keel
