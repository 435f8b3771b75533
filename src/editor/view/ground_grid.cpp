#include "editor/view/ground_grid.hpp"

#include <keel/math/raycast.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/view/surfaces.hpp"
#include "editor/view/view_style.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Lines of one spacing fade out this many of their cells from the eye, and all do at this many of its heights.
constexpr float grid_reach_in_cells = 45;
constexpr float grid_reach_in_heights = 60;
constexpr int grid_tiers = 3;
/// A line has one colour, so it fades in pieces.
constexpr int grid_pieces_in_reach = 9;

/// A column of space with no top or bottom, in which there is no grid.
struct GridHole {
    Box box;
    mat4 from_world;
};

/// Terrain and water would cut the grid into tatters wherever they come near it.
std::vector<GridHole> grid_holes_of(const Scene& scene) {
    constexpr float endless = 1e9f;
    constexpr float well_below = -1;
    std::vector<GridHole> holes;
    const auto add = [&](Node node) {
        ShownExtent extent = own_extent(node);
        if (extent.box.is_empty())
            extent = {{{-endless, 0, -endless}, {endless, 0, endless}}, Transform{node.world_position()}.matrix()};
        const mat4 from_world = glm::inverse(extent.matrix);
        if (!node.is_visible() || extent.in_world().max.y < well_below || !is_finite(from_world)) return;
        extent.box.min.y = -endless;
        extent.box.max.y = endless;
        holes.push_back({extent.box, from_world});
    };
    scene.each<Terrain>([&](Node node, const Terrain&) { add(node); });
    scene.each<Water>([&](Node node, const Water&) { add(node); });
    return holes;
}

Color grid_color_against(const Environment& environment) {
    const Color behind = environment.background.value_or(environment.horizon);
    const bool is_dark = behind.r + behind.g + behind.b < 0.5f;
    return is_dark ? rgb(0xAAB4C4, 0.15f) : rgb(0x3A4556, 0.5f);
}

class GridPainter {
public:
    GridPainter(Scene& scene, const SceneView& scene_view)
        : painter_(scene.draw()),
          frustum_(scene_view.view.frustum()),
          scale_(scene_view.scale),
          color_(grid_color_against(scene.environment())),
          focus_(scene_view.view.eye()) {
        const View& view = scene_view.view;
        height_ = std::abs(focus_.y);
        if (!is_perspective(view)) aim_orthographic(view);
        focus_[normal_] = 0;
        if (normal_ == 1) holes_ = grid_holes_of(scene);
    }

    void draw() const {
        constexpr float lowest_eye = 1e-3f;
        if (height_ < lowest_eye) return;
        float spacing = std::pow(10.0f, std::ceil(std::log10(height_ / grid_reach_in_cells)));
        for (int tier = 0; tier < grid_tiers; ++tier, spacing *= 10) draw_tier(spacing);
        const float reach = even_reach_.value_or(height_ * grid_reach_in_heights);
        for (const auto& [along, across] : directions()) {
            draw_line(along, across, 0, reach, HUGE_VALF, axis_color(along).with_alpha(0.75f), 1.5f);
        }
    }

private:
    /// It is drawn as if for an eye over the middle of the view.
    void aim_orthographic(const View& view) {
        constexpr float square_on = 0.9999f;
        constexpr float edge_on = 0.02f;
        const vec3 forward = view_forward(view);
        height_ = view.lens().height;
        if (std::abs(forward[longest_axis(forward)]) > square_on) {
            normal_ = longest_axis(forward);
            even_reach_ = glm::length(vec2(view.aspect(), 1)) * height_ / 2;
            height_ /= 2;
        } else if (std::abs(forward.y) > edge_on) {
            focus_ -= forward * (focus_.y / forward.y);
        } else {
            height_ = 0;
        }
    }

    std::array<std::pair<int, int>, 2> directions() const {
        const int first = (normal_ + 1) % 3;
        const int second = (normal_ + 2) % 3;
        return {{{first, second}, {second, first}}};
    }

    void draw_tier(float spacing) const {
        const float fade_distance = spacing * grid_reach_in_cells;
        const float reach = even_reach_.value_or(std::min(fade_distance, height_ * grid_reach_in_heights));
        const int lines = static_cast<int>(reach / spacing) + 1;
        for (const auto& [along, across] : directions()) {
            const float middle = std::round(focus_[across] / spacing);
            for (int line = -lines; line <= lines; ++line) {
                const float place = (middle + static_cast<float>(line)) * spacing;
                if (place != 0) draw_line(along, across, place, reach, fade_distance, color_, 1);
            }
        }
    }

    void draw_line(int along, int across, float place, float reach, float fade_distance, Color color,
                   float width) const {
        constexpr float faintest = 0.015f;
        const int pieces = even_reach_ ? 1 : grid_pieces_in_reach;
        const float length = reach / static_cast<float>(pieces);
        Ray piece{focus_, vec3(0)};
        piece.origin[across] = place;
        piece.direction[along] = length;
        for (int i = -pieces; i < pieces; ++i) {
            piece.origin[along] = focus_[along] + static_cast<float>(i) * length;
            const float aside = even_reach_ ? 0 : glm::distance(piece.at(0.5f), focus_);
            const float fade = (1 - glm::smoothstep(0.0f, 1.0f, std::hypot(aside, height_) / fade_distance)) *
                               (1 - glm::smoothstep(0.0f, 1.0f, aside / (height_ * grid_reach_in_heights)));
            if (color.a * fade < faintest || !frustum_.may_see({piece.origin, piece.at(1)})) continue;
            draw_outside_holes(piece, 0, 1, holes_,
                               {.color = color.with_alpha(color.a * fade), .width = width * scale_});
        }
    }

    void draw_outside_holes(const Ray& piece, float from, float to, std::span<const GridHole> holes,
                            const LineStyle& style) const {
        for (; !holes.empty() && from < to; holes = holes.subspan(1)) {
            const GridHole& hole = holes.front();
            const Ray local{transform_point(hole.from_world, piece.origin), mat3(hole.from_world) * piece.direction};
            const std::optional<RayInterval> inside = ray_interval(local, hole.box);
            if (!inside || inside->enter >= to || inside->leave <= from) continue;
            draw_outside_holes(piece, from, inside->enter, holes.subspan(1), style);
            from = inside->leave;
        }
        if (from < to) painter_.line(piece.at(from), piece.at(to), style);
    }

    Painter& painter_;
    Frustum frustum_;
    float scale_;
    Color color_;
    vec3 focus_; ///< The point of the plane that is under the eye.
    float height_ = 0;
    int normal_ = 1;
    /// Of a grid that faces the view, and fills it without fading.
    std::optional<float> even_reach_;
    std::vector<GridHole> holes_;
};

} // namespace

void draw_ground_grid(Scene& scene, const SceneView& scene_view) {
    GridPainter(scene, scene_view).draw();
}

} // namespace keel
