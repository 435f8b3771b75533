#include "editor/view/reach_outlines.hpp"

#include <keel/scene/emitter.hpp>

#include "editor/view/surfaces.hpp"
#include "editor/view/view_style.hpp"
#include "scene/water_placement.hpp"

#include <algorithm>

namespace keel {
namespace {

/// The length on screen of what has no length of its own, in the interface's pixels.
constexpr float reach_symbol_pixels = 130;

class ReachPainter {
public:
    /// With `is_rim`, it draws the dark lines that go under the coloured ones.
    ReachPainter(const SceneView& scene_view, Node node, bool is_rim)
        : node_(node),
          is_rim_(is_rim),
          painter_(node.scene().draw()),
          scale_(scene_view.scale),
          aspect_(scene_view.view.aspect()) {
        const float depth = std::abs(view_depth(scene_view.view, node.world_position()));
        symbol_length_ = metres_per_pixel(scene_view.view, depth) * reach_symbol_pixels * scale_;
    }

    void draw(const DirectionalLight& light) const {
        const Painter::Scope scope = painter_.push();
        aim_along(light.direction);
        const float radius = symbol_length_ / 6;
        painter_.arc({0, 0}, radius, {}, 360_deg, light_style());
        for (int ray = 0; ray < 6; ++ray) {
            const vec2 start = point_on_circle({0, 0}, radius, 60_deg * static_cast<float>(ray));
            painter_.line(start, vec3(start, -symbol_length_ * 0.75f), light_style());
        }
        painter_.arrow({0, 0, 0}, {0, 0, -symbol_length_}, light_style());
    }

    void draw(const PointLight& light) const {
        painter_.sphere(node_.world_position(), shown_range(light.range, light.intensity),
                        light_style(light.range > 0 ? 1 : 0.5f));
    }

    void draw(const SpotLight& light) const {
        const float range = shown_range(light.range, light.intensity);
        draw_cone(light.direction, light.outer_angle, range, light_style());
        draw_cone(light.direction, light.inner_angle, range, light_style(0.3f));
    }

    void draw(const Emitter& emitter) const {
        const LineStyle style = style_of(rgb(0xFF9E80));
        draw_cone(emitter.direction, emitter.spread, std::abs(emitter.speed * emitter.life), style);
        if (emitter.radius > 0) painter_.sphere(node_.world_position(), emitter.radius, style);
    }

    void draw(const Lens& lens) const {
        const Painter::Scope scope = painter_.push();
        painter_.translate(node_.world_position()).rotate(node_.world_rotation());
        const LineStyle style = style_of(rgb(0xC9B3FF));
        const bool converges = lens.projection == Projection::Perspective;
        const float depth = symbol_length_ * 0.6f;
        const vec2 half = vec2(aspect_, 1) * (converges ? depth * tan(lens.fov / 2) : lens.height / 2);
        const std::array corners{-half, vec2(half.x, -half.y), half, vec2(-half.x, half.y)};
        for (size_t i = 0; i < corners.size(); ++i) {
            const vec2 next = corners[(i + 1) % corners.size()];
            painter_.line(vec3(corners[i], -depth), vec3(next, -depth), style);
            painter_.line(converges ? vec2(0) : corners[i], vec3(corners[i], -depth), style);
            if (!converges) painter_.line(corners[i], next, style);
        }
        // Which way is up.
        const float peak = half.y * 0.3f;
        painter_.polyline({{-peak, half.y, -depth}, {0, half.y + peak, -depth}, {peak, half.y, -depth}}, style);
    }

    void draw(const Decal& decal) const {
        constexpr int pieces = 12;
        const LevelPose pose(node_.world_matrix());
        const glm::mat2 axes = level_axes(pose.yaw + decal.rotation) * decal.half_size;
        constexpr std::array<vec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
        std::vector<vec3> edge;
        for (size_t side = 0; side + 1 < corners.size(); ++side) {
            for (int i = 0; i < pieces; ++i) {
                const vec2 offset = axes * glm::mix(corners[side], corners[side + 1], static_cast<float>(i) / pieces);
                vec3 point = pose.position + vec3(offset.x, 0, offset.y);
                point.y = node_.scene().ground_height(point.x, point.z).value_or(point.y);
                edge.push_back(point);
            }
        }
        edge.push_back(edge.front());
        painter_.polyline(edge, style_of(rgb(0x8FD0FF)));
    }

private:
    /// A light with no range is shown out to where it has dimmed to a tenth of white.
    static float shown_range(float range, float intensity) {
        constexpr float dim = 0.1f;
        return range > 0 ? range : std::sqrt(std::max(intensity, 0.0f) / dim);
    }

    LineStyle style_of(Color color) const {
        if (is_rim_) return {.color = backing_color(0.55f * color.a), .width = 3 * scale_, .on_top = true};
        return {.color = color, .width = 1.5f * scale_, .on_top = true};
    }
    LineStyle light_style(float opacity = 1) const { return style_of(rgb(0xFFD04D, opacity)); }

    /// Puts the painter's origin on the node, with its -Z along a direction in the node's space.
    void aim_along(vec3 direction) const {
        painter_.translate(node_.world_position()).rotate(look_rotation(mat3(node_.world_matrix()) * direction));
    }

    void draw_cone(vec3 direction, Angle half_angle, float length, const LineStyle& style) const {
        const Painter::Scope scope = painter_.push();
        aim_along(direction);
        const float radius = std::abs(length * sin(half_angle));
        const float depth = length * cos(half_angle);
        for (int side = 0; side < 4; ++side) {
            painter_.line({0, 0, 0}, vec3(point_on_circle({0, 0}, radius, 90_deg * static_cast<float>(side)), -depth),
                          style);
        }
        painter_.arc({0, 0, -depth}, radius, {}, 360_deg, style);
    }

    Node node_;
    bool is_rim_;
    Painter& painter_;
    float scale_;
    float aspect_;
    float symbol_length_ = 1;
};

template <class... Types>
void draw_reach_of_types(const ReachPainter& painter, Node node) {
    ((node.try_get<Types>() ? painter.draw(node.get<Types>()) : void()), ...);
}

} // namespace

void draw_reach(const SceneView& scene_view, Node node) {
    for (const bool is_rim : {true, false}) {
        draw_reach_of_types<DirectionalLight, PointLight, SpotLight, Emitter, Lens, Decal>({scene_view, node, is_rim},
                                                                                           node);
    }
}

} // namespace keel
