#include "editor/ground/sculpt_tool.hpp"

#include "editor/ground/brush_tools.hpp"
#include "editor/ground/ground_rows.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

struct SculptMode {
    const char* name;
    uint32_t color;
    /// For each second at full strength: radii for a mode that adds height, and else a share of the way to its goal.
    float rate;
    bool adds_height;
    std::string_view usage;
};

constexpr std::array<SculptMode, 6> sculpt_modes{{
    {"Raise", 0xffd24a, 1.1f, true, "Drag to raise.   Ctrl: lower   Shift: smooth   [ ]: radius"},
    {"Lower", 0xff8a5c, 1.1f, true, "Drag to lower.   Ctrl: raise   Shift: smooth   [ ]: radius"},
    {"Smooth", 0x8cf5d2, 24, false, "Drag to smooth.   [ ]: radius"},
    {"Flatten", 0xffffff, 14, false, "Drag to level the ground where the drag starts.   Shift: smooth   [ ]: radius"},
    {"Noise", 0xd9a0ff, 0.7f, true, "Drag to roughen.   Shift: smooth   [ ]: radius"},
    {"Stamp", 0xff9ccf, 1, false, "Click to stamp.   Ctrl: dig it in   Shift: smooth   [ ]: radius"},
}};

const SculptMode& sculpt_mode_of(BrushTool tool) {
    return sculpt_modes.at(static_cast<size_t>(tool));
}

} // namespace

BrushTool SculptTool::mode_with(const Input& input) const {
    if (holds_shift(input)) return BrushTool::Smooth;
    if (holds_control(input) && mode == BrushTool::Raise) return BrushTool::Lower;
    if (holds_control(input) && mode == BrushTool::Lower) return BrushTool::Raise;
    return mode;
}

float SculptTool::usual_radius(Node ground) const {
    constexpr float cells = 16;
    return cells * cell_width(ground);
}

CursorLook SculptTool::cursor_look(const Input& input) const {
    const BrushTool tool = mode_with(input);
    if (tool != BrushTool::Stamp) return outline_look(rgb(sculpt_mode_of(tool).color));
    const Color tint = rgb(sculpt_mode_of(holds_control(input) ? BrushTool::Lower : tool).color);
    return {{.is_square = true, .image = stamp_.image()}, rotation, tint};
}

std::string_view SculptTool::usage() const {
    return sculpt_mode_of(mode).usage;
}

void SculptTool::settings_panel(Panel& panel, Document& /*document*/) {
    std::vector<const char*> names(sculpt_modes.size());
    std::ranges::transform(sculpt_modes, names.begin(), &SculptMode::name);
    toggle_grid(mode, names, 3);
    radius_row(panel);
    if (mode == BrushTool::Stamp) {
        length_slider(panel, "Height", stamp_height, least_radius, greatest_radius);
        stamp_.choose(panel, "Stamp", assets(), true);
        angle_slider(panel, "Rotation", rotation, -180_deg, 180_deg);
        return;
    }
    percent_slider(panel, "Strength", strength);
    if (mode == BrushTool::Noise) length_slider(panel, "Bump size", noise_size, least_radius, greatest_radius);
    outline_rows(panel);
}

std::string SculptTool::begin_stroke(const ToolContext& context) {
    return std::string(sculpt_mode_of(mode_with(context.input)).name) + " terrain";
}

SculptTool::Pace SculptTool::fill_brush(Brush& brush, const Input& input) const {
    brush.tool = mode_with(input);
    const SculptMode& chosen = sculpt_mode_of(brush.tool);
    brush.strength = strength * chosen.rate * (chosen.adds_height ? brush.radius : 1);
    brush.noise_size = noise_size;
    if (brush.tool != BrushTool::Stamp) return Pace::EachSecond;

    // Raising by the picture keeps the lie of the land under it, where moulding would cut a square shelf in a hill.
    constexpr float stamp_falloff = 0.15f;
    brush.tool = holds_control(input) ? BrushTool::Lower : BrushTool::Raise;
    brush.strength = stamp_height;
    brush.shape = BrushShape::Image;
    brush.falloff = stamp_falloff;
    brush.image = *stamp_.image();
    return Pace::Once;
}

std::unique_ptr<Tool> make_sculpt_tool(AssetList* assets) {
    return std::make_unique<SculptTool>(assets);
}

} // namespace keel
