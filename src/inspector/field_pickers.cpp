#include "inspector/field_pickers.hpp"

#include <keel/core/files.hpp>
#include <keel/gameplay/components.hpp>
#include <keel/scene/owners.hpp>

#include "assets/texture_file.hpp"
#include "inspector/keyboard_focus.hpp"
#include "inspector/scene_tree.hpp"
#include "inspector/text_filter.hpp"
#include "scene/scene_data.hpp"

#include <fmt/core.h>

#include <cstring>

namespace keel {
namespace {

/// Call it just after the widget that takes the drop.
Node node_dropped_from_tree() {
    Node dropped;
    if (!ImGui::BeginDragDropTarget()) return dropped;
    const ImGuiPayload* const payload = ImGui::AcceptDragDropPayload(dragged_nodes_payload);
    if (payload && static_cast<size_t>(payload->DataSize) >= sizeof(Node)) {
        std::memcpy(static_cast<void*>(&dropped), payload->Data, sizeof(Node));
    }
    ImGui::EndDragDropTarget();
    return dropped;
}

std::string picked_node_caption(Node node) {
    if (!node) return "None";
    return display_name(node) + (owner_with<Transient>(node) ? " (not in the level)" : "");
}

void draw_texture_thumbnail(Gui& gui, const Texture& texture, float row_width) {
    constexpr float enlarged_letters = 14;
    const float side = ImGui::GetFrameHeight();
    const ImTextureID picture = gui.picture_id(texture);
    ImGui::Image(picture, {side, side});
    if (ImGui::IsItemHovered()) {
        const vec2 size(texture.image()->size());
        const vec2 shown = size * (ImGui::GetFontSize() * enlarged_letters / std::max(size.x, size.y));
        ImGui::BeginTooltip();
        ImGui::Image(picture, {shown.x, shown.y});
        ImGui::EndTooltip();
    }
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(std::max(row_width - side - gap, 1.0f));
}

void edit_texture_sampling(Texture& texture) {
    Sampling sampling = texture.sampling();
    if (bool sharp = sampling.filter == Filter::Nearest; ImGui::Checkbox("Pixel art", &sharp)) {
        sampling.filter = sharp ? Filter::Nearest : Filter::Smooth;
    }
    ImGui::SameLine();
    if (bool repeats = sampling.wrap_u != Wrap::Clamp; ImGui::Checkbox("Repeats", &repeats)) {
        sampling.wrap_u = sampling.wrap_v = repeats ? Wrap::Repeat : Wrap::Clamp;
    }
    texture = texture.with(sampling);
}

std::string layer_mask_caption(LayerMask mask) {
    if (mask == 0) return "None";
    if (mask == all_layers) return "All";
    std::string caption;
    for (int layer = 0; layer < layer_count; ++layer) {
        if (mask & layer_mask(layer)) caption += fmt::format("{}{}", caption.empty() ? "" : ", ", layer);
    }
    return caption;
}

} // namespace

void SearchList::find_matches() {
    matches_.clear();
    for (size_t i = 0; i < names_.size(); ++i) {
        if (matches_filter(names_[i], text_)) matches_.push_back(i);
    }
}

std::optional<size_t> SearchList::draw_matches(Gui& gui) const {
    constexpr size_t most_rows = 16;
    std::optional<size_t> chosen;
    if (matches_.empty()) return chosen;
    const auto rows = static_cast<float>(std::min(matches_.size(), most_rows));
    ImGui::BeginChild("matches", {ImGui::GetItemRectSize().x, rows * ImGui::GetTextLineHeightWithSpacing()});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(matches_.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const GuiId id(row);
            if (ImGui::Selectable(unlabelled)) chosen = matches_[row];
            caption_last_item(gui, names_[matches_[row]], ImGui::GetStyle().FramePadding.x);
        }
    }
    ImGui::EndChild();
    return chosen;
}

std::optional<size_t> SearchList::draw(Gui& gui, const char* hint, FunctionRef<std::vector<std::string>()> list_names) {
    constexpr float least_letters = 16;
    if (ImGui::IsWindowAppearing()) {
        text_.clear();
        names_ = list_names();
        find_matches();
        focus_next_field();
    }
    const std::string before = text_;
    ImGui::SetNextItemWidth(std::max(ImGui::GetFontSize() * least_letters, ImGui::GetContentRegionAvail().x));
    const bool entered = text_box(gui, text_, hint, ImGuiInputTextFlags_EnterReturnsTrue) && !text_.empty();
    if (text_ != before) find_matches();

    std::optional<size_t> chosen = draw_matches(gui);
    if (entered) chosen = matches_.empty() ? typed_text : matches_.front();
    if (chosen) ImGui::CloseCurrentPopup();
    return chosen;
}

std::vector<std::string> NodePicker::list_nodes(const Scene& scene, Node first) {
    nodes_.clear();
    if (first) nodes_.push_back(first);
    SceneData& data = scene.data();
    for (const Node top : scene.top_nodes()) {
        data.nodes.walk(SceneData::slot_of(top), [&](Slot slot) {
            const Node node = data.handle(slot);
            if (node.try_get<Transient>()) return false;
            if (node != first) nodes_.push_back(node);
            return true;
        });
    }
    std::vector<std::string> names(nodes_.size());
    std::ranges::transform(nodes_, names.begin(), display_name);
    return names;
}

bool NodePicker::draw(Panel::Rows& rows, std::string_view label, Node& node, const Scene& scene, Node first) {
    const Node before = node;
    const LabelledRow row(rows, label);
    if (begin_captioned_combo(rows.gui, picked_node_caption(node), ImGuiComboFlags_HeightLargest)) {
        const std::optional<size_t> chosen = list_.draw(rows.gui, "Search", [&] { return list_nodes(scene, first); });
        if (chosen && *chosen < nodes_.size()) node = nodes_[*chosen];
        ImGui::Separator();
        if (ImGui::Selectable("None")) node = {};
        ImGui::EndCombo();
    } else if (const Node dropped = node_dropped_from_tree(); dropped && &dropped.scene() == &scene) {
        node = dropped;
    }
    return node != before;
}

std::string texture_caption(const Texture& texture) {
    if (!texture) return "None";
    if (const WatchedFile* file = file_of(texture.image())) return to_utf8(file->path().filename());
    return fmt::format("{} x {} pixels", texture.image()->size().x, texture.image()->size().y);
}

std::optional<std::filesystem::path> TexturePicker::draw_files(Gui& gui, const ListImages& list_images) {
    const std::optional<size_t> chosen = list_.draw(gui, "Search, or type a path", [&] {
        files_ = list_images ? list_images() : std::vector<std::filesystem::path>();
        std::vector<std::string> names(files_.size());
        std::ranges::transform(files_, names.begin(), [](const std::filesystem::path& file) {
            return to_utf8(file.parent_path().filename() / file.filename());
        });
        return names;
    });
    if (!chosen) return std::nullopt;
    return *chosen < files_.size() ? files_[*chosen] : path_from_utf8(list_.text());
}

bool TexturePicker::draw(Panel::Rows& rows, std::string_view label, Texture& texture, const ListImages& list_images) {
    const Texture before = texture;
    const LabelledRow row(rows, label);
    if (texture) draw_texture_thumbnail(rows.gui, texture, row.width());
    if (!begin_captioned_combo(rows.gui, texture_caption(texture), ImGuiComboFlags_HeightLargest)) return false;
    const std::optional<std::filesystem::path> file = draw_files(rows.gui, list_images);
    ImGui::Separator();
    if (ImGui::Selectable("None")) texture = {};
    if (texture) edit_texture_sampling(texture);
    ImGui::EndCombo();

    if (file) texture = load_texture(*file, texture.sampling());
    return texture != before;
}

bool pick_layers(Panel::Rows& rows, std::string_view label, uint32_t& mask) {
    constexpr int columns = 4;
    const LayerMask before = mask;
    const LabelledRow row(rows, label);
    if (!begin_captioned_combo(rows.gui, layer_mask_caption(mask), ImGuiComboFlags_HeightLargest)) return false;
    ImGui::CheckboxFlags("All", &mask, all_layers);
    for (int layer = 0; layer < layer_count; ++layer) {
        const auto column = static_cast<float>(layer % columns);
        if (column > 0) ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + column * ImGui::GetFontSize() * columns);
        ImGui::CheckboxFlags(std::to_string(layer).c_str(), &mask, layer_mask(layer));
    }
    ImGui::EndCombo();
    return mask != before;
}

} // namespace keel
