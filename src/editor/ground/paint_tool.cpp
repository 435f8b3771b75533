#include "editor/ground/paint_tool.hpp"

#include <keel/core/files.hpp>

#include "assets/texture_file.hpp"
#include "editor/edits.hpp"
#include "editor/ground/brush_tools.hpp"
#include "editor/ground/ground_rows.hpp"

#include <imgui.h>

#include <algorithm>

namespace keel {
namespace {

constexpr std::array<const char*, max_terrain_layers> paint_layer_names{"Sand",  "Grass",  "Rock",   "Snow",
                                                                        "Earth", "Paving", "Forest", "Ash"};

Color swatch_of_layer(const TerrainLayer& layer) {
    if (!layer.texture) return layer.tint;
    constexpr int samples = 8;
    const Image& image = *layer.texture.image();
    vec4 sum(0);
    for (int i = 0; i < samples * samples; ++i) {
        const ivec2 place = ivec2(i % samples, i / samples) * image.size() / samples;
        sum += to_color(image.at(place.x, place.y)).to_vec4();
    }
    const vec4 mean = sum / static_cast<float>(samples * samples) * layer.tint.to_vec4();
    return {mean.r, mean.g, mean.b};
}

std::string layer_texture_label(const Texture& texture, const AssetList* assets) {
    if (!texture) return {};
    const WatchedFile* const file = file_of(texture.image());
    if (!file) return "Made in code";
    return to_utf8((assets ? file->path().lexically_proximate(assets->folder()) : file->path()).generic_u8string());
}

} // namespace

bool PaintTool::stop(Document& document, bool keep) {
    const bool was_dragging = TerrainBrushTool::stop(document, keep);
    return layer_step_.close(document.history, keep) || was_dragging;
}

float PaintTool::usual_radius(Node ground) const {
    constexpr float cells = 8;
    return cells * cell_width(ground);
}

CursorLook PaintTool::cursor_look(const Input& input) const {
    return outline_look(rgb(erases_with(input) ? 0xff6b6b : 0xfff0c2));
}

std::string_view PaintTool::usage() const {
    return erases ? "Drag to erase paint.   Ctrl: paint   [ ]: radius" : "Drag to paint.   Ctrl: erase   [ ]: radius";
}

Node PaintTool::shown_ground(const Document& document) const {
    const std::vector<Node> grounds = visible_terrains(document.scene);
    for (const Node wanted : {active_node(document), last_ground()}) {
        if (std::ranges::count(grounds, wanted) > 0) return wanted;
    }
    return grounds.front();
}

bool PaintTool::layer_rows(Panel& panel, TerrainLayer& edited) const {
    bool changed = panel.color("Tint", edited.tint);
    const std::string current = layer_texture_label(edited.texture, assets());
    if (const auto picked = choose_picture(panel, "Texture", assets(), false, {"None"}, current)) {
        // A tint that was the layer's whole colour would darken a texture, and white would be a poor colour.
        const Color plain = TerrainLook().layers.at(layer).tint;
        if (picked->file && !edited.texture) edited.tint = Color();
        if (!picked->file && edited.tint == Color()) edited.tint = plain;
        edited.texture = picked->file ? load_texture(picked->file->file) : Texture();
        changed = true;
    }
    if (edited.texture) changed |= length_slider(panel, "Tile size", edited.tile_size, least_radius, greatest_radius);
    return changed;
}

void PaintTool::settings_panel(Panel& panel, Document& document) {
    const Node ground = shown_ground(document);
    TerrainLook look = ground.get<Terrain>().look();
    std::array<Color, max_terrain_layers> swatches;
    std::ranges::transform(look.layers, swatches.begin(), swatch_of_layer);
    int picked = erases ? -1 : layer;
    if (toggle_grid(picked, {paint_layer_names.begin(), paint_layer_names.end()}, 4, swatches)) {
        layer = picked;
        erases = false;
    }
    panel.checkbox("Erase", erases);
    radius_row(panel);
    percent_slider(panel, "Strength", strength);
    outline_rows(panel);

    const std::string name = paint_layer_names.at(layer);
    panel.heading(visible_terrains(document.scene).size() > 1 ? name + " of " + ground.name() : name + " layer");
    if (layer_rows(panel, look.layers.at(layer))) {
        const std::string label = "Change the " + name + " layer";
        layer_step_.open(document.history, label);
        edit_nodes(document, label, std::array{ground}, [&] { ground.get<Terrain>().set_look(look); });
    }
    if (!ImGui::IsAnyItemActive()) layer_step_.close(document.history);
}

std::string PaintTool::begin_stroke(const ToolContext& context) {
    layer_step_.close(context.document.history);
    return erases_with(context.input) ? "Erase paint" : "Paint terrain";
}

PaintTool::Pace PaintTool::fill_brush(Brush& brush, const Input& input) const {
    constexpr float full_rate = 22;
    brush.tool = erases_with(input) ? BrushTool::Erase : BrushTool::Paint;
    brush.layer = layer;
    brush.strength = strength * full_rate;
    return Pace::EachSecond;
}

std::unique_ptr<Tool> make_paint_tool(AssetList* assets) {
    return std::make_unique<PaintTool>(assets);
}

} // namespace keel
