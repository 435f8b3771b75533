#include "core/fail.hpp"
#include "inspector/panel_rows.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>

namespace keel {
namespace {

void check_field_range(std::string_view label, double min, double max) {
    const NumberOptions widest;
    if (min >= widest.min && min <= max && max <= widest.max) return;
    fail("Panel: the range of \"{}\" must run upward within a billion either way, not {}..{}", label, min, max);
}

/// Stores the parts that the user changed, if they are numbers at all.
bool accept_edit(std::span<float> values, const float* edited, float min, float max) {
    bool changed = false;
    for (float& value : values) {
        const float edit = *edited++;
        if (edit == value || !std::isfinite(edit)) continue;
        value = std::clamp(edit, min, max);
        changed = true;
    }
    return changed;
}

bool drag_floats(Panel::Rows& rows, std::string_view label, std::span<float> values, const NumberOptions& options,
                 std::string_view unit = {}) {
    check_field_range(label, options.min, options.max);
    const LabelledRow row(rows, label);
    std::array<float, 3> edited{};
    // Adding zero turns a negative zero into a plain one.
    std::ranges::transform(values, edited.begin(), [](float value) { return value + 0.0f; });
    const std::string format = std::string(format_for_step(options.step)).append(unit);
    return ImGui::DragScalarN(unlabelled, ImGuiDataType_Float, edited.data(), static_cast<int>(values.size()),
                              options.step, &options.min, &options.max, format.c_str()) &&
           accept_edit(values, edited.data(), options.min, options.max);
}

} // namespace

void Panel::text(std::string_view text) {
    show_wrapped_text(rows_.gui, text, ImGui::GetColorU32(ImGuiCol_Text));
}

void Panel::text(std::string_view label, std::string_view text) {
    lead_with_label(rows_, label);
    this->text(text);
}

void Panel::heading(std::string_view title) {
    ImGui::Spacing();
    ImGui::Separator();
    show_wrapped_text(rows_.gui, title, ImGui::GetColorU32(ImGuiCol_CheckMark));
}

bool Panel::button(std::string_view label) {
    const RowId id(rows_, label);
    const float width = ImGui::GetContentRegionAvail().x;
    const bool clicked = ImGui::Button(unlabelled, {width, 0});
    const float label_width = ImGui::CalcTextSize(std::string(label).c_str()).x;
    caption_last_item(rows_.gui, label, std::max(width - label_width, 0.0f) / 2);
    return clicked;
}

bool Panel::checkbox(std::string_view label, bool& value) {
    const LabelledRow row(rows_, label);
    return ImGui::Checkbox(unlabelled, &value);
}

bool Panel::slider(std::string_view label, float& value, float min, float max) {
    constexpr float usual_width = 200;
    check_field_range(label, min, max);
    const LabelledRow row(rows_, label);
    float edited = value;
    return ImGui::SliderFloat(unlabelled, &edited, min, max, format_for_step((max - min) / usual_width),
                              ImGuiSliderFlags_NoRoundToFormat) &&
           accept_edit({&value, 1}, &edited, min, max);
}

bool Panel::slider(std::string_view label, int& value, int min, int max) {
    check_field_range(label, min, max);
    const LabelledRow row(rows_, label);
    if (!ImGui::SliderInt(unlabelled, &value, min, max)) return false;
    value = std::clamp(value, min, max);
    return true;
}

bool Panel::number(std::string_view label, float& value, const NumberOptions& options) {
    return drag_floats(rows_, label, {&value, 1}, options);
}

bool Panel::number(std::string_view label, int& value, const NumberOptions& options) {
    check_field_range(label, options.min, options.max);
    const LabelledRow row(rows_, label);
    const auto min = static_cast<int>(options.min);
    const auto max = static_cast<int>(options.max);
    if (!ImGui::DragInt(unlabelled, &value, options.step, min, max)) return false;
    value = std::clamp(value, min, max);
    return true;
}

bool Panel::vector(std::string_view label, vec2& value, const NumberOptions& options) {
    return drag_floats(rows_, label, {glm::value_ptr(value), 2}, options);
}

bool Panel::vector(std::string_view label, vec3& value, const NumberOptions& options) {
    return drag_floats(rows_, label, {glm::value_ptr(value), 3}, options);
}

bool Panel::angle(std::string_view label, Angle& value, const NumberOptions& options) {
    float edited = value.degrees();
    if (!drag_floats(rows_, label, {&edited, 1}, options, "°")) return false;
    value = degrees(edited);
    return true;
}

bool Panel::color(std::string_view label, Color& value) {
    const LabelledRow row(rows_, label);
    vec4 encoded(linear_to_srgb(value.r), linear_to_srgb(value.g), linear_to_srgb(value.b), value.a);
    const ImGuiColorEditFlags flags = ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar;
    if (!ImGui::ColorEdit4(unlabelled, glm::value_ptr(encoded), flags) || !is_finite(encoded)) return false;
    encoded = glm::clamp(encoded, 0.0f, 1.0f);
    value = {srgb_to_linear(encoded.r), srgb_to_linear(encoded.g), srgb_to_linear(encoded.b), encoded.a};
    return true;
}

bool Panel::text_field(std::string_view label, std::string& value) {
    const LabelledRow row(rows_, label);
    return text_box(rows_.gui, value);
}

bool Panel::choice(std::string_view label, int& index, const std::vector<std::string_view>& names) {
    const LabelledRow row(rows_, label);
    const int before = index;
    const int count = static_cast<int>(names.size());
    if (!begin_captioned_combo(rows_.gui, index >= 0 && index < count ? names[index] : "")) return false;
    for (int i = 0; i < count; ++i) {
        const RowId id(rows_, names[i]);
        if (ImGui::Selectable(unlabelled, i == before)) index = i;
        caption_last_item(rows_.gui, names[i], ImGui::GetStyle().FramePadding.x);
    }
    ImGui::EndCombo();
    return index != before;
}

} // namespace keel
