#include "editor/assets/asset_rows.hpp"

#include "inspector/panel_rows.hpp"

#include <vector>

namespace keel {
namespace {

/// Draws in a square whose corners are (0, 0) and (1, 1).
struct AssetIconPen {
    ImDrawList& list;
    ImVec2 corner;
    float side;

    /// Convex, and clockwise on the screen.
    void fill(ImU32 color, std::initializer_list<ImVec2> outline) const {
        for (const ImVec2 point : outline) list.PathLineTo({corner.x + point.x * side, corner.y + point.y * side});
        list.PathFillConvex(color);
    }

    void cube(ImU32 top, ImU32 left, ImU32 right) const {
        fill(top, {{0.5f, 0}, {0.95f, 0.24f}, {0.5f, 0.48f}, {0.05f, 0.24f}});
        fill(left, {{0.05f, 0.24f}, {0.5f, 0.48f}, {0.5f, 1}, {0.05f, 0.76f}});
        fill(right, {{0.5f, 0.48f}, {0.95f, 0.24f}, {0.95f, 0.76f}, {0.5f, 1}});
    }

    void peaks(ImU32 far, ImU32 near, float top) const {
        fill(far, {{0.7f, top + 0.2f}, {1, 0.9f}, {0.35f, 0.9f}});
        fill(near, {{0.36f, top}, {0.76f, 0.9f}, {0, 0.9f}});
    }

    void icon(AssetKind kind) const {
        switch (kind) {
            case AssetKind::Prototype:
                return cube(IM_COL32(160, 208, 255, 255), IM_COL32(98, 160, 232, 255), IM_COL32(60, 112, 182, 255));
            case AssetKind::Model:
                return cube(IM_COL32(255, 214, 150, 255), IM_COL32(228, 164, 84, 255), IM_COL32(172, 114, 52, 255));
            case AssetKind::Image:
                fill(IM_COL32(150, 196, 226, 255), {{0, 0.1f}, {1, 0.1f}, {1, 0.9f}, {0, 0.9f}});
                return peaks(IM_COL32(44, 110, 78, 255), IM_COL32(62, 146, 92, 255), 0.34f);
            case AssetKind::Heightmap:
                return peaks(IM_COL32(130, 140, 154, 255), IM_COL32(206, 212, 222, 255), 0.08f);
        }
    }
};

} // namespace

float asset_row_pitch() {
    return ImGui::GetFrameHeightWithSpacing();
}

void draw_asset_row(Gui& gui, const AssetEntry& asset, bool is_chosen) {
    ImGui::Selectable("##asset", is_chosen, ImGuiSelectableFlags_None, {0, ImGui::GetFrameHeight()});
    const float side = ImGui::GetFontSize();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 corner(min.x + gap, std::floor((min.y + ImGui::GetItemRectMax().y - side) / 2));
    AssetIconPen{*ImGui::GetWindowDrawList(), corner, side}.icon(asset.kind);

    const float name_start = side + 2 * gap;
    caption_last_item(gui, asset.name, name_start);
    const float name_end = name_start + ImGui::CalcTextSize(asset.name.c_str()).x;
    const std::string note = asset.kind == AssetKind::Prototype ? "prototype" : asset.folder;
    const float flush_right = ImGui::GetItemRectSize().x - ImGui::CalcTextSize(note.c_str()).x - gap;
    caption_last_item(gui, note, std::floor(std::max(name_end + 2 * gap, flush_right)), ImGuiCol_TextDisabled);
}

void draw_dragged_asset(Gui& gui, const AssetEntry& asset) {
    gui.need_glyphs(asset.name);
    const float side = ImGui::GetFontSize();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 min(ImGui::GetMousePos().x + side, ImGui::GetMousePos().y + side);
    const ImVec2 max(min.x + side + ImGui::CalcTextSize(asset.name.c_str()).x + 3 * gap, min.y + side + 2 * gap);
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(min, max, ImGui::GetColorU32(ImGuiCol_PopupBg), ImGui::GetStyle().PopupRounding);
    AssetIconPen{list, {min.x + gap, min.y + gap}, side}.icon(asset.kind);
    list.AddText({min.x + side + 2 * gap, min.y + gap}, ImGui::GetColorU32(ImGuiCol_Text), asset.name.c_str());
}

} // namespace keel
