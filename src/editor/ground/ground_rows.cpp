#include "editor/ground/ground_rows.hpp"

#include "inspector/panel_rows.hpp"

#include <algorithm>

namespace keel {
namespace {

bool keep_if_finite(float& value, float edited, float least, float most) {
    if (!std::isfinite(edited)) return false;
    value = std::clamp(edited, least, most);
    return true;
}

bool ground_slider(Panel& panel, const char* label, float& value, vec2 range, const char* format,
                   ImGuiSliderFlags flags = 0) {
    const LabelledRow row(panel.rows(), label);
    float edited = value;
    return ImGui::SliderFloat(unlabelled, &edited, range.x, range.y, format, flags) &&
           keep_if_finite(value, edited, range.x, range.y);
}

bool toggle_button(const char* label, bool is_down, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(is_down ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(is_down ? ImGuiCol_ButtonActive : ImGuiCol_FrameBgHovered));
    const bool clicked = ImGui::Button(label, size);
    ImGui::PopStyleColor(2);
    return clicked;
}

/// In the upper part of the button just made.
void draw_swatch(Color color, float height) {
    const float inset = ImGui::GetStyle().ItemInnerSpacing.x;
    const ImVec2 min = ImGui::GetItemRectMin();
    const Pixel pixel = to_pixel(color);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {min.x + inset, min.y + inset}, {ImGui::GetItemRectMax().x - inset, min.y + height},
        IM_COL32(pixel.r, pixel.g, pixel.b, 255), ImGui::GetStyle().FrameRounding);
}

float tall_button_height() {
    return ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().FramePadding.y;
}

} // namespace

bool toggle_grid(int& index, const std::vector<const char*>& names, int columns, std::span<const Color> swatches) {
    const int before = index;
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float left = ImGui::GetCursorPosX();
    const float pitch = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns);
    const auto edge = [&](int column) { return left + std::round(pitch * static_cast<float>(column)); };
    const float swatch_height = tall_button_height();
    const float height = swatches.empty() ? tall_button_height() : swatch_height + ImGui::GetFrameHeight();
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0.5f, swatches.empty() ? 0.5f : 1});
    for (int i = 0; i < std::ssize(names); ++i) {
        const int column = i % columns;
        if (column > 0) ImGui::SameLine(0, gap);
        if (toggle_button(names[i], i == before, {edge(column + 1) - edge(column) - gap, height})) index = i;
        if (!swatches.empty()) draw_swatch(swatches[i], swatch_height);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    return index != before;
}

bool length_slider(Panel& panel, const char* label, float& metres, float least, float most) {
    return ground_slider(panel, label, metres, {least, most}, "%.1f m", ImGuiSliderFlags_Logarithmic);
}

bool percent_slider(Panel& panel, const char* label, float& share) {
    float percent = share * 100;
    if (!ground_slider(panel, label, percent, {0, 100}, "%.0f%%")) return false;
    share = percent / 100;
    return true;
}

bool angle_slider(Panel& panel, const char* label, Angle& angle, Angle least, Angle most) {
    float edited = angle.degrees();
    if (!ground_slider(panel, label, edited, {least.degrees(), most.degrees()}, "%.0f°")) return false;
    angle = degrees(edited);
    return true;
}

bool automatic_number(Panel& panel, const char* label, std::optional<float>& value, float first,
                      const NumberOptions& options) {
    const LabelledRow row(panel.rows(), label);
    bool is_automatic = !value;
    const bool switched = ImGui::Checkbox("Auto", &is_automatic);
    if (switched) value = is_automatic ? std::nullopt : std::optional(first);
    if (!value) return switched;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    float edited = *value;
    const bool dragged = ImGui::DragFloat(unlabelled, &edited, options.step, options.min, options.max, "%.2f") &&
                         keep_if_finite(*value, edited, options.min, options.max);
    return switched || dragged;
}

bool main_button(const char* label) {
    ImGui::Spacing();
    const bool entered =
        !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter), false);
    return toggle_button(label, true, {ImGui::GetContentRegionAvail().x, tall_button_height()}) || entered;
}

void colored_text(Panel& panel, std::string_view text, uint32_t color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    panel.text(text);
    ImGui::PopStyleColor();
}

void dim_text(Panel& panel, std::string_view text) {
    colored_text(panel, text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

std::optional<PickedPicture> choose_picture(Panel& panel, const char* label, const AssetList* assets,
                                            bool with_heightmaps, const std::vector<std::string_view>& built_in,
                                            std::string_view current) {
    std::vector<const AssetEntry*> files;
    std::vector<std::string> labels;
    for (const AssetEntry& asset : assets ? std::span(assets->files()) : std::span<const AssetEntry>()) {
        if (asset.kind != AssetKind::Image && !(with_heightmaps && asset.kind == AssetKind::Heightmap)) continue;
        files.push_back(&asset);
        labels.push_back(asset.label());
    }
    std::vector<std::string_view> names = built_in;
    names.insert(names.end(), labels.begin(), labels.end());
    const int listed = static_cast<int>(names.size());
    int index = current.empty() ? 0 : static_cast<int>(std::ranges::find(names, current) - names.begin());
    if (index == listed) names.push_back(current);
    if (!panel.choice(label, index, names) || index == listed) return std::nullopt;
    if (index < std::ssize(built_in)) return PickedPicture{.built_in = index};
    return PickedPicture{.file = files[index - built_in.size()]};
}

} // namespace keel
