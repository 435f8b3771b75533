#pragma once

#include "editor/ground/terrain_brush_tool.hpp"

namespace keel {

class SculptTool final : public TerrainBrushTool {
public:
    explicit SculptTool(AssetList* assets = nullptr) : TerrainBrushTool(assets) {}

    BrushTool mode = BrushTool::Raise; ///< Not Paint or Erase.
    float noise_size = 8;
    float stamp_height = 12;

private:
    BrushTool mode_with(const Input& input) const;

    float usual_radius(Node ground) const override;
    CursorLook cursor_look(const Input& input) const override;
    std::string_view usage() const override;
    void settings_panel(Panel& panel, Document& document) override;
    std::string begin_stroke(const ToolContext& context) override;
    Pace fill_brush(Brush& brush, const Input& input) const override;

    BrushPicture stamp_{BuiltInPicture::Mountain};
};

} // namespace keel
