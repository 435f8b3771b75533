#pragma once

#include <keel/terrain/terrain.hpp>

#include "editor/ground/brush_picture.hpp"
#include "editor/ground/ground_tool.hpp"

namespace keel {

/// A tool that drags one of the terrain's own brushes.
class TerrainBrushTool : public GroundTool {
public:
    float strength = 0.5f; ///< From 0 to 1.
    float falloff = 0.7f;
    BrushShape shape = BrushShape::Circle;
    Angle rotation{};

protected:
    explicit TerrainBrushTool(AssetList* assets) : assets_(assets) {}

    enum class Pace { EachSecond, Once };
    /// Sets the tool and its own fields in a brush that has its size and shape. Returns what its strength is for.
    virtual Pace fill_brush(Brush& brush, const Input& input) const = 0;

    float usable_radius(Node ground) const override;
    CursorLook outline_look(Color tint) const;
    void outline_rows(Panel& panel);
    const AssetList* assets() const { return assets_; }
    /// The terrain of the latest stroke. It may be gone.
    Node last_ground() const { return last_ground_; }

private:
    void apply(const ToolContext& context, const StrokeStep& step) final;
    void end_stroke(Document& document) final;
    void touch(Node ground);

    AssetList* assets_;
    BrushPicture shape_picture_{BuiltInPicture::Blotches};
    std::vector<Node> touched_;
    vec3 first_point_{0};
    Node last_ground_;
};

} // namespace keel
