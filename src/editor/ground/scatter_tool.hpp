#pragma once

#include "editor/asset_list.hpp"
#include "editor/ground/ground_tool.hpp"
#include "editor/ground/scatter_stroke.hpp"

namespace keel {

class ScatterTool final : public GroundTool {
public:
    explicit ScatterTool(AssetList& assets) : assets_(assets) {}

    ScatterSettings settings;
    bool erases = false;

private:
    /// A stroke goes on as it began.
    bool erases_with(const Input& input) const;
    std::string chosen_names() const;
    void cover(Document& document, const Circle& circle);

    float usual_radius(Node ground) const override;
    float usable_radius(Node ground) const override;
    CursorLook cursor_look(const Input& input) const override;
    std::string_view usage() const override;
    void settings_panel(Panel& panel, Document& document) override;
    std::string begin_stroke(const ToolContext& context) override;
    void apply(const ToolContext& context, const StrokeStep& step) override;
    void end_stroke(Document& document) override;

    AssetList& assets_;
    uint32_t strokes_made_ = 0;
    /// That of the latest stroke.
    float automatic_spacing_ = 4;
    // During a stroke, one of these is set.
    std::optional<ScatterStroke> adding_;
    std::optional<SpotGrid> erasable_;
};

} // namespace keel
