#pragma once

#include "editor/ground/terrain_brush_tool.hpp"

namespace keel {

class PaintTool final : public TerrainBrushTool {
public:
    explicit PaintTool(AssetList* assets = nullptr) : TerrainBrushTool(assets) {}

    bool stop(Document& document, bool keep) override;

    int layer = 4;
    bool erases = false;

private:
    bool erases_with(const Input& input) const { return erases != holds_control(input); }
    /// The one whose layers the panel shows.
    Node shown_ground(const Document& document) const;
    /// Returns whether the user changed it.
    bool layer_rows(Panel& panel, TerrainLayer& edited) const;

    float usual_radius(Node ground) const override;
    CursorLook cursor_look(const Input& input) const override;
    std::string_view usage() const override;
    void settings_panel(Panel& panel, Document& document) override;
    std::string begin_stroke(const ToolContext& context) override;
    Pace fill_brush(Brush& brush, const Input& input) const override;

    /// Open while a field of the layer is being dragged.
    LingeringStep layer_step_;
};

} // namespace keel
