#include "inspector/number_rows.hpp"

namespace keel {
namespace {

/// A slower drag of a whole number feels stuck.
constexpr float least_whole_step = 0.1f;

} // namespace

bool drag_numbers(Panel::Rows& rows, std::string_view label, std::span<double> values, const FieldOptions& options,
                  bool is_whole) {
    const LabelledRow row(rows, label);
    std::array<double, 4> edited{};
    std::ranges::copy(values, edited.begin());
    const float step = is_whole ? std::max(options.step, least_whole_step) : options.step;
    const double min = options.min;
    const double max = options.max;
    if (!ImGui::DragScalarN(unlabelled, ImGuiDataType_Double, edited.data(), static_cast<int>(values.size()), step,
                            &min, &max, is_whole ? "%.0f" : format_for_step(step))) {
        return false;
    }
    for (size_t i = 0; i < values.size(); ++i) {
        if (edited[i] != values[i] && std::isfinite(edited[i])) values[i] = std::max(std::min(edited[i], max), min);
    }
    return true;
}

bool drag_integer(Panel::Rows& rows, std::string_view label, int64_t& value, int64_t least, uint64_t most,
                  const FieldOptions& options) {
    const LabelledRow row(rows, label);
    const FieldOptions unlimited;
    if (options.min > unlimited.min) least = std::max(least, static_cast<int64_t>(std::ceil(options.min)));
    auto greatest = static_cast<int64_t>(std::min<uint64_t>(most, INT64_MAX));
    if (options.max < unlimited.max) greatest = std::min(greatest, static_cast<int64_t>(std::floor(options.max)));

    // Past the signed range it is unsigned, and so stays. Within it, a drag below zero must stop rather than wrap.
    const bool is_huge = most == Fields::any_bits && value < 0;
    int64_t edited = value;
    const float step = std::max(options.step, least_whole_step);
    if (!ImGui::DragScalar(unlabelled, is_huge ? ImGuiDataType_U64 : ImGuiDataType_S64, &edited, step)) return false;
    value = is_huge ? edited : std::max(std::min(edited, greatest), least);
    return true;
}

bool edit_bright_color(Panel& panel, std::string_view label, Color& color, bool may_glow) {
    float brightness = std::max({color.r, color.g, color.b, 1.0f});
    Color hue{color.r / brightness, color.g / brightness, color.b / brightness, color.a};
    bool changed = panel.color(label, hue);
    if (may_glow || brightness > 1) changed |= panel.number("Brightness", brightness, {.step = 0.02f, .min = 1});
    if (!changed) return false;
    // Above white, the brightest channel is the brightness, or else the two rows would pull at each other.
    const float peak = std::max({hue.r, hue.g, hue.b});
    if (brightness > 1 && peak > 0) brightness /= peak;
    color = {hue.r * brightness, hue.g * brightness, hue.b * brightness, hue.a};
    return true;
}

bool RotationRow::draw(Panel& panel, std::string_view label, quat& rotation) {
    vec3 shown = degrees_;
    if (rotation != rotation_) {
        const YawPitchRoll angles = to_yaw_pitch_roll(rotation);
        shown = {angles.pitch.degrees(), angles.yaw.degrees(), angles.roll.degrees()};
    }
    if (!panel.vector(label, shown, {.step = 0.5f})) return false;
    degrees_ = shown;
    rotation = rotation_ = to_rotation({.yaw = degrees(shown.y), .pitch = degrees(shown.x), .roll = degrees(shown.z)});
    return true;
}

} // namespace keel
