#include "editor/view/overlays.hpp"

#include "editor/edits.hpp"
#include "editor/view/ground_grid.hpp"
#include "editor/view/icons.hpp"
#include "editor/view/reach_outlines.hpp"
#include "editor/view/route_line.hpp"
#include "editor/view/surfaces.hpp"
#include "editor/view/view_style.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr size_t most_outlines = 256;
constexpr size_t most_reach_outlines = 32;

/// Bold where it can be seen, and faint through what hides it.
void draw_extent_outline(Scene& scene, const ShownExtent& extent, float scale) {
    if (extent.box.is_empty() || !is_finite(extent.box.size()) || !is_finite(extent.matrix)) return;
    Painter& painter = scene.draw();
    const Painter::Scope scope = painter.push();
    painter.multiply(extent.matrix);
    painter.box(extent.box, {.color = selection_color(), .width = 2 * scale});
    painter.box(extent.box, {.color = selection_color().with_alpha(0.22f), .width = scale, .on_top = true});
}

/// Leaves the `most_outlines` that are nearest the eye, those in view first. Returns a box around them all.
Box keep_nearest_outlines(std::vector<Node>& nodes, const View& view) {
    constexpr float out_of_view = 1e30f;
    const Frustum frustum = view.frustum();
    Box all;
    std::vector<std::pair<float, size_t>> ranks;
    ranks.reserve(nodes.size());
    for (const Node node : nodes) {
        const vec3 position = node.world_position();
        all.include(position);
        ranks.emplace_back(frustum.may_see({position, position}) ? view_depth(view, position) : out_of_view,
                           ranks.size());
    }
    std::ranges::nth_element(ranks, ranks.begin() + most_outlines);
    std::vector<Node> nearest;
    nearest.reserve(most_outlines);
    for (size_t i = 0; i < most_outlines; ++i) nearest.push_back(nodes[ranks[i].second]);
    nodes = std::move(nearest);
    return all;
}

void draw_compass(const ToolContext& context) {
    constexpr float arm = 26;
    constexpr float knob = 8;
    constexpr float margin = 50;
    const SceneView& scene_view = context.scene_view;
    const ViewHud hud(context,
                      vec2(scene_view.area.max.x, scene_view.area.min.y) + vec2(-margin, margin) * scene_view.scale);
    hud->circle({0, 0}, arm + knob + 4, {.color = backing_color(0.8f)});

    // An end is an axis, and whether it is the positive one.
    std::array<std::pair<int, bool>, 6> ends{{{0, false}, {1, false}, {2, false}, {0, true}, {1, true}, {2, true}}};
    const mat3 into_view(scene_view.view.view_matrix());
    const auto seen = [&](std::pair<int, bool> end) {
        return end.second ? into_view[end.first] : -into_view[end.first];
    };
    std::ranges::sort(ends, {}, [&](std::pair<int, bool> end) { return seen(end).z; });
    for (const auto& end : ends) {
        const vec2 tip = vec2(seen(end)) * vec2(arm, -arm);
        const Color color = axis_color(end.first);
        if (!end.second) {
            hud->circle(tip, knob * 0.65f, {.color = mix(color, backing_color(1), 0.75f)});
            hud->circle(tip, knob * 0.65f, hud.outline(color, 1));
            continue;
        }
        hud->line({0, 0}, tip, hud.stroke(color, 2));
        hud->circle(tip, knob, {.color = color});
        hud.caption(std::string_view("XYZ").substr(end.first, 1), tip, Color{0, 0, 0}, 12);
    }
}

} // namespace

void draw_overlays(const ToolContext& context, bool grid) {
    Scene& scene = context.document.scene;
    const SceneView& scene_view = context.scene_view;
    if (grid) draw_ground_grid(scene, scene_view);

    std::vector<Node> selected = selected_nodes(context.document);
    std::erase_if(selected, [&](Node node) { return &node.scene() != &scene; });
    if (selected.size() > most_outlines) {
        draw_extent_outline(scene, {keep_nearest_outlines(selected, scene_view.view)}, scene_view.scale);
    }
    for (const Node node : selected)
        draw_extent_outline(scene, subtree_extent(node, &scene_view.view), scene_view.scale);
    for (size_t i = 0; i < std::min(selected.size(), most_reach_outlines); ++i) draw_reach(scene_view, selected[i]);
    draw_routes(context, selected);

    const std::vector<ViewIcon> icons = icons_in_view(scene, scene_view);
    for (size_t i = icons.size(); i-- > 0;) {
        draw_icon(context, icons[i], std::ranges::find(selected, icons[i].node) != selected.end());
    }
    draw_compass(context);
}

} // namespace keel
