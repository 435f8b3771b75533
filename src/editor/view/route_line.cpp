#include "editor/view/route_line.hpp"

#include "editor/edits.hpp"
#include "editor/view/view_style.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Past this many legs in a frame, routes are drawn straight and bare.
constexpr size_t most_detailed_legs = 500;

/// A leg that is short on the screen needs few.
int leg_pieces_between(const SceneView& scene_view, vec3 from, vec3 to) {
    constexpr float pixels_a_piece = 6;
    const std::optional<vec2> start = scene_view.pixel_of(from);
    const std::optional<vec2> end = scene_view.pixel_of(to);
    if (!start || !end) return most_leg_pieces;
    const float wanted = glm::distance(*start, *end) / pixels_a_piece;
    return wanted < most_leg_pieces ? static_cast<int>(wanted) + 1 : most_leg_pieces;
}

std::vector<vec3> whole_route_line(const SceneView& scene_view, Node node, const Route& route, bool is_detailed) {
    std::vector<vec3> line{route.points.front()};
    for (size_t leg = 0; leg < leg_count(route); ++leg) {
        const vec3 end = route.points[(leg + 1) % route.points.size()];
        const int pieces = is_detailed ? leg_pieces_between(scene_view, line.back(), end) : 1;
        if (pieces > 1) {
            const std::vector<vec3> piece = leg_line(node, route, leg, pieces);
            line.insert(line.end(), piece.begin() + 1, piece.end());
        } else {
            line.push_back(end);
        }
    }
    return line;
}

void draw_route_stops(const ToolContext& context, const Route& route, Color color) {
    for (const vec3 point : route.points) {
        const std::optional<vec2> pixel = context.scene_view.pixel_of(point);
        if (!pixel || !contains(context.scene_view.area, *pixel)) continue;
        const ViewHud hud(context, *pixel);
        hud->circle({0, 0}, 4, {.color = backing_color(0.6f)});
        hud->circle({0, 0}, 3, {.color = color});
    }
}

} // namespace

size_t leg_count(const Route& route) {
    const size_t count = route.points.size();
    if (count < 2) return 0;
    return route.mode == RouteMode::Loop && count > 2 ? count : count - 1;
}

std::vector<vec3> leg_line(Node node, const Route& route, size_t leg, int pieces) {
    const Scene& scene = node.scene();
    const vec3 from = route.points[leg];
    const vec3 to = route.points[(leg + 1) % route.points.size()];
    const auto* patrol = node.try_get<Patrol>();
    const std::optional<float> ground_from = scene.ground_height(from.x, from.z);
    const std::optional<float> ground_to = scene.ground_height(to.x, to.z);
    const bool is_draped = (!patrol || patrol->follows_ground) && ground_from && ground_to;

    std::vector<vec3> line{from};
    for (int i = 1; i < pieces; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(pieces);
        vec3 point = glm::mix(from, to, share);
        if (const std::optional<float> ground = is_draped ? scene.ground_height(point.x, point.z) : std::nullopt) {
            point.y += *ground - glm::mix(*ground_from, *ground_to, share);
        }
        line.push_back(point);
    }
    line.push_back(to);
    return line;
}

void draw_routes(const ToolContext& context, std::span<const Node> selected) {
    Scene& scene = context.document.scene;
    const float scale = context.scene_view.scale;
    size_t legs = 0;
    scene.each<Route>([&](Node node, const Route& route) {
        if (route.points.empty() || !node.is_visible() || !is_in_level(node)) return;
        const bool is_selected = std::ranges::find(selected, node) != selected.end();
        legs += route.points.size();
        const bool is_detailed = (is_selected ? route.points.size() : legs) <= most_detailed_legs;
        const std::vector<vec3> line = whole_route_line(context.scene_view, node, route, is_detailed);
        const Color color = route_color().with_alpha(is_selected ? 1 : 0.7f);
        const float width = (is_selected ? 2.5f : 1.5f) * scale;
        if (is_detailed) {
            scene.draw().polyline(line, {.color = backing_color(0.4f), .width = width + 2 * scale, .on_top = true});
            draw_route_stops(context, route, color);
        }
        scene.draw().polyline(line, {.color = color, .width = width, .on_top = true});
    });
}

} // namespace keel
