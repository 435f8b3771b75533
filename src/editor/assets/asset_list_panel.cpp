#include "editor/assets/asset_list_state.hpp"
#include "editor/assets/asset_rows.hpp"
#include "editor/edits.hpp"
#include "inspector/panel_rows.hpp"
#include "inspector/text_filter.hpp"

#include <algorithm>

namespace keel {
namespace {

std::vector<AssetEntry> prototype_entries(Document& document) {
    std::vector<AssetEntry> entries;
    for (const Node node : document.scene.prototypes().top_nodes()) {
        if (is_in_level(node) && !node.name().empty()) entries.push_back({AssetKind::Prototype, node.name()});
    }
    return entries;
}

} // namespace

void AssetList::State::draw_filter(Gui& gui) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const char* const refresh = "Refresh";
    ImGui::SetNextItemWidth(-(ImGui::CalcTextSize(refresh).x + 2 * style.FramePadding.x + style.ItemSpacing.x));
    if (ImGui::InputTextWithHint("##asset filter", "Filter", filter.data(), filter.size())) matching_files.reset();
    gui.need_glyphs(filter.data());
    ImGui::SameLine();
    if (ImGui::Button(refresh)) rescan();
}

std::vector<const AssetEntry*> AssetList::State::rows_with(const std::vector<AssetEntry>& prototypes) {
    const auto matching = [&](const std::vector<AssetEntry>& assets) {
        std::vector<const AssetEntry*> found;
        for (const AssetEntry& asset : assets) {
            if (matches_filter(asset.label(), filter.data())) found.push_back(&asset);
        }
        return found;
    };
    if (!matching_files) matching_files = matching(scan.files);
    std::vector<const AssetEntry*> rows = matching(prototypes);
    rows.insert(rows.end(), matching_files->begin(), matching_files->end());
    return rows;
}

void AssetList::State::draw_note(Gui& gui, bool has_rows) const {
    const auto say = [&](std::string_view text) {
        ImGui::Spacing();
        show_wrapped_text(gui, text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    };
    if (!has_rows && filter.front() != 0) {
        say("Nothing matches the filter.");
    } else if (!has_rows) {
        say("Put models (.glb, .gltf, .obj, .fbx, .x) or images in the level's folder and press Refresh, "
            "or drop files on the window.");
    }
    if (!scan.is_complete) say("The folder is too large to list in full. Drop other files on the window.");
}

bool AssetList::State::draw_menu(Document& document, const AssetEntry& asset) {
    if (!ImGui::BeginPopupContextItem()) return false;
    chosen = {asset};
    const bool places = ImGui::MenuItem("Place");
    const bool deletes = asset.kind == AssetKind::Prototype && ImGui::MenuItem("Delete prototype");
    ImGui::EndPopup();
    if (deletes) {
        chosen.clear();
        delete_nodes(document, std::array{find_prototype(document, asset.name)});
    }
    return places;
}

bool AssetList::State::draw_row(Gui& gui, Document& document, const AssetEntry& asset) {
    const GuiId kind_id(static_cast<int>(asset.kind));
    const GuiId label_id(gui_id_of(asset.label()));
    draw_asset_row(gui, asset, std::ranges::count(chosen, asset) > 0);
    if (!ImGui::IsItemClicked()) return draw_menu(document, asset);
    if (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift) {
        if (std::erase(chosen, asset) == 0) chosen.push_back(asset);
        return false;
    }
    chosen = {asset};
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return true;
    held = asset;
    return false;
}

std::optional<vec2> AssetList::State::follow_drag(Gui& gui) {
    if (!held) return std::nullopt;
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) draw_dragged_asset(gui, *held);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return std::nullopt;
    held.reset();
    const ImVec2 pointer = ImGui::GetMousePos();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const bool is_on_picture = pointer.x >= 0 && pointer.y >= 0 && pointer.x < size.x && pointer.y < size.y;
    const bool is_on_panel =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem |
                               ImGuiHoveredFlags_AllowWhenBlockedByPopup);
    if (!ImGui::IsMouseReleased(ImGuiMouseButton_Left) || !is_on_picture || is_on_panel) return std::nullopt;
    return vec2(pointer.x, pointer.y);
}

std::optional<AssetList::Placing> AssetList::draw(Gui& gui, Document& document) {
    State& state = *state_;
    state.draw_filter(gui);
    const std::vector<AssetEntry> prototypes = prototype_entries(document);
    const std::vector<const AssetEntry*> rows = state.rows_with(prototypes);

    std::optional<Placing> placing;
    ImGui::BeginChild("asset rows");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), asset_row_pitch());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            if (state.draw_row(gui, document, *rows[row])) placing = Placing{};
        }
    }
    state.draw_note(gui, !rows.empty());
    ImGui::EndChild();
    if (const std::optional<vec2> pixel = state.follow_drag(gui)) placing = Placing{pixel};
    return placing;
}

} // namespace keel
