#include "editor/ground/terrain_brush_tool.hpp"

#include <keel/scene/sculpting.hpp>

#include "editor/edits.hpp"
#include "editor/ground/ground_rows.hpp"

#include <algorithm>

namespace keel {
namespace {

/// The time in which a terrain's stroke takes exactly one step of its own.
constexpr float one_terrain_step = 1.0f / 60;

void carry_brush_to(Node ground, vec3 point) {
    stroke(ground, {.strength = 0}, point, one_terrain_step);
}

} // namespace

float TerrainBrushTool::usable_radius(Node ground) const {
    // A narrower brush could fall between the samples.
    constexpr float fewest_cells = 1.25f;
    constexpr float most_cells = 512;
    const float cell = cell_width(ground);
    return std::clamp(radius(), cell * fewest_cells, cell * most_cells);
}

CursorLook TerrainBrushTool::outline_look(Color tint) const {
    const bool is_round = shape == BrushShape::Circle;
    return {{!is_round, falloff, shape == BrushShape::Image ? shape_picture_.image() : nullptr}, rotation, tint};
}

void TerrainBrushTool::outline_rows(Panel& panel) {
    percent_slider(panel, "Falloff", falloff);
    panel.choice("Shape", shape, {"Circle", "Square", "Image"});
    if (shape == BrushShape::Image) shape_picture_.choose(panel, "Image", assets_, false);
    if (shape != BrushShape::Circle) angle_slider(panel, "Rotation", rotation, -180_deg, 180_deg);
}

void TerrainBrushTool::touch(Node ground) {
    last_ground_ = ground;
    Terrain& terrain = ground.get<Terrain>();
    const auto shares_it = [&](Node other) { return other.get<Terrain>().heightfield() == terrain.heightfield(); };
    if (std::ranges::any_of(touched_, shares_it)) return;
    touched_.push_back(ground);
    // The stroke goes to the document's history, which has its own limit.
    terrain.set_undo_limit(std::numeric_limits<size_t>::max());
    terrain.begin_stroke();
    // This sets the level to flatten to, which is then the same on every terrain that the stroke crosses.
    carry_brush_to(ground, first_point_);
}

void TerrainBrushTool::apply(const ToolContext& context, const StrokeStep& step) {
    // Travel counts as time too, so that a swift drag leaves a mark.
    constexpr float seconds_per_radius = 0.06f;
    constexpr float greatest_strength = 1e6f;
    if (step.is_first) first_point_ = step.point;
    touch(step.ground);
    Brush brush{.radius = usable_radius(step.ground),
                .falloff = falloff,
                .shape = shape,
                .image = *shape_picture_.image(),
                .rotation = rotation};
    if (fill_brush(brush, context.input) == Pace::Once) {
        if (step.is_first) dab(step.ground, brush, step.point);
        return carry_brush_to(step.ground, step.point);
    }
    if (!step.from) carry_brush_to(step.ground, step.point);
    const float travel = glm::distance(step.from.value_or(step.point), step.point);
    const float seconds = step.seconds + travel / brush.radius * seconds_per_radius;
    brush.strength = std::min(brush.strength * seconds / one_terrain_step, greatest_strength);
    stroke(step.ground, brush, step.point, one_terrain_step);
}

void TerrainBrushTool::end_stroke(Document& document) {
    for (const Node ground : std::exchange(touched_, {})) {
        if (!ground || !ground.try_get<Terrain>()) continue;
        ground.get<Terrain>().end_stroke();
        record_terrain_stroke(document, "Brush", ground);
    }
}

} // namespace keel
