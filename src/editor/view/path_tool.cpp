#include "editor/view/path_tool.hpp"

#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/edits.hpp"
#include "editor/view/drag_tool.hpp"
#include "editor/view/route_line.hpp"
#include "editor/view/snap.hpp"
#include "editor/view/view_style.hpp"

#include <algorithm>

namespace keel {
namespace {

// In the interface's pixels.
constexpr float path_point_radius = 10;
constexpr float path_line_reach = 6;

/// The active node, unless that is the land or the sea, which nobody means to send on patrol.
Node path_owner(const Document& document) {
    const Node node = active_node(document);
    if (!node || &node.scene() != &document.scene) return {};
    const bool is_scenery = node.try_get<Terrain>() || node.try_get<Water>();
    return is_scenery && !node.try_get<Route>() ? Node() : node;
}

Route* route_on(Node node) {
    return node ? node.try_get<Route>() : nullptr;
}

std::optional<size_t> path_point_at(const SceneView& scene_view, const Route& route, vec2 pixel) {
    std::optional<size_t> nearest;
    float least = path_point_radius * scene_view.scale;
    for (size_t i = 0; i < route.points.size(); ++i) {
        const std::optional<vec2> shown = scene_view.pixel_of(route.points[i]);
        if (!shown || glm::distance(*shown, pixel) > least) continue;
        least = glm::distance(*shown, pixel);
        nearest = i;
    }
    return nearest;
}

/// A new point, and its place in the order.
struct PathInsertion {
    size_t index = 0;
    vec3 point{0};
};

std::optional<PathInsertion> insertion_on_line(const SceneView& scene_view, Node node, const Route& route, vec2 pixel) {
    std::optional<PathInsertion> nearest;
    float least = path_line_reach * scene_view.scale;
    const Ray ray = scene_view.ray_at(pixel);
    for (size_t leg = 0; leg < leg_count(route); ++leg) {
        const std::vector<vec3> line = leg_line(node, route, leg);
        for (size_t i = 1; i < line.size(); ++i) {
            const float beyond = glm::distance(ray.origin, line[i]) + glm::distance(line[i - 1], line[i]);
            const vec3 point =
                closest_points(Segment3{line[i - 1], line[i]}, Segment3{ray.origin, ray.at(beyond)}).from;
            const std::optional<vec2> shown = scene_view.pixel_of(point);
            if (!shown || glm::distance(*shown, pixel) > least) continue;
            least = glm::distance(*shown, pixel);
            nearest = {leg + 1, point};
        }
    }
    return nearest;
}

std::optional<vec3> path_point_under(const ToolContext& context, Node owner, const ButtonDrag& drag) {
    const Scene& scene = context.document.scene;
    const Subtrees ignored({&owner, owner ? 1U : 0U});
    const std::optional<Hit> hit = landing_of(scene, context.scene_view.ray_at(drag.pointer()), ignored);
    if (!hit) return std::nullopt;
    const bool snaps = context.snapping.enabled != drag.keys().control;
    return snapped_on_surface(scene, *hit, snaps ? context.snapping.distance : 0, ignored);
}

void draw_leg_arrow(const ToolContext& context, std::span<const vec3> line, bool both_ways) {
    constexpr float shortest_leg = 5 * path_point_radius;
    const SceneView& scene_view = context.scene_view;
    const size_t middle = line.size() / 2;
    const std::optional<vec2> before = scene_view.pixel_of(line[middle - 1]);
    const std::optional<vec2> after = scene_view.pixel_of(line[middle + 1]);
    const std::optional<vec2> center = scene_view.pixel_of(line[middle]);
    if (!before || !after || !center || !contains(scene_view.area, *center)) return;
    if (glm::distance(*before, *after) * static_cast<float>(middle) < shortest_leg * scene_view.scale) return;
    const ViewHud hud(context, *center);
    hud->rotate(direction_to_heading(*after - *before, ZeroAlong::X));
    constexpr std::array<vec2, 4> head{{{8, 0}, {-5, 6}, {-2, 0}, {-5, -6}}};
    if (both_ways) {
        hud->translate({-8, 0}).rotate(180_deg);
        hud.rimmed_shape(head, route_color());
        hud->rotate(180_deg).translate({16, 0});
    }
    hud.rimmed_shape(head, route_color());
}

void draw_path_point(const ToolContext& context, vec3 point, size_t index, bool is_lit) {
    const std::optional<vec2> pixel = context.scene_view.pixel_of(point);
    if (!pixel || !contains(context.scene_view.area, *pixel)) return;
    const ViewHud hud(context, glm::round(*pixel));
    const Color color = is_lit ? highlight_color() : route_color();
    const bool is_filled = is_lit || index == 0;
    hud->circle({0, 0}, path_point_radius, {.color = is_filled ? color : backing_color(1)});
    hud->circle({0, 0}, path_point_radius, hud.outline(is_filled ? backing_color(1) : color, 1.5f));
    hud.caption(std::to_string(index + 1), {0, 0}, is_filled ? backing_color(1) : Color(), 12);
}

class PathTool final : public DragTool {
public:
    void draw(const ToolContext& context) override {
        const Node node = path_owner(context.document);
        const Route* const route = route_on(node);
        if (!route) return;
        for (size_t leg = 0; leg < leg_count(*route); ++leg) {
            draw_leg_arrow(context, leg_line(node, *route, leg), route->mode == RouteMode::BackAndForth);
        }
        std::optional<size_t> lit = dragged_;
        if (!current_drag() && context.has_pointer) {
            const vec2 pointer = context.input.mouse_position();
            lit = path_point_at(context.scene_view, *route, pointer);
            if (!lit) draw_insertion(context, insertion_on_line(context.scene_view, node, *route, pointer));
        }
        for (size_t i = 0; i < route->points.size(); ++i) draw_path_point(context, route->points[i], i, i == lit);
    }

    void panel(Panel& panel, Document& document) override {
        const Node node = path_owner(document);
        if (!route_on(node)) {
            return panel.text(node ? "Click in the scene to give the selected node a patrol path."
                                   : "Click in the scene to start a path, or first select what should patrol it.");
        }
        edit_nodes(document, "Edit path", {&node, 1}, [&] {
            auto& route = node.get<Route>();
            panel.text("Points", std::to_string(route.points.size()));
            panel.choice("Mode", route.mode, {"Loop", "Back and forth", "Once"});
            if (auto* patrol = node.try_get<Patrol>()) {
                panel.number("Speed", patrol->steering.speed, {.min = 0});
            } else if (panel.button("Patrol it")) {
                node.attach(Patrol());
            }
            if (panel.button("Reverse")) std::ranges::reverse(route.points);
            if (panel.button("Clear")) route.points.clear();
        });
    }

    std::string_view hint() const override {
        return "Click to add a point, or on the line to insert one. Drag a point to move it. Control-click removes it.";
    }

private:
    void on_press(const ToolContext& context, const ButtonDrag& drag) override {
        Document& document = context.document;
        node_ = path_owner(document);
        const Route* const route = route_on(node_);
        dragged_ = route ? path_point_at(context.scene_view, *route, drag.start()) : std::nullopt;
        if (drag.keys().control) {
            if (dragged_) remove_dragged(document);
            return;
        }
        if (dragged_) return begin_step(document, "Move path point");

        std::optional<PathInsertion> insertion;
        if (route) insertion = insertion_on_line(context.scene_view, node_, *route, drag.start());
        if (const std::optional<vec3> point = insertion ? std::nullopt : path_point_under(context, node_, drag)) {
            insertion = {route ? route->points.size() : 0, *point};
        }
        if (insertion) insert(document, *insertion);
    }

    void on_drag(const ToolContext& context, const ButtonDrag& drag) override {
        const std::optional<vec3> point = dragged_ ? path_point_under(context, node_, drag) : std::nullopt;
        if (!point) return;
        edit_nodes(context.document, "Move path point", {&node_, 1},
                   [&] { node_.get<Route>().points.at(*dragged_) = *point; });
    }

    void on_end() override { dragged_.reset(); }

    void insert(Document& document, const PathInsertion& insertion) {
        begin_step(document, "Add path point");
        if (!node_) {
            node_ = record_added(document, "Add path", document.scene.add("Path").set_local_position(insertion.point));
            document.selection = {node_};
        }
        edit_nodes(document, "Add path point", {&node_, 1}, [&] {
            if (!node_.try_get<Route>()) {
                node_.attach(Route());
                if (!node_.try_get<Patrol>()) node_.attach(Patrol());
            }
            std::vector<vec3>& points = node_.get<Route>().points;
            points.insert(points.begin() + static_cast<ptrdiff_t>(insertion.index), insertion.point);
        });
        dragged_ = insertion.index;
    }

    void remove_dragged(Document& document) {
        edit_nodes(document, "Remove path point", {&node_, 1}, [&] {
            std::vector<vec3>& points = node_.get<Route>().points;
            points.erase(points.begin() + static_cast<ptrdiff_t>(*dragged_));
        });
        dragged_.reset();
    }

    static void draw_insertion(const ToolContext& context, const std::optional<PathInsertion>& insertion) {
        const std::optional<vec2> pixel = insertion ? context.scene_view.pixel_of(insertion->point) : std::nullopt;
        if (!pixel) return;
        const ViewHud hud(context, *pixel);
        hud->circle({0, 0}, 7, {.color = highlight_color()});
        hud->line({-4, 0}, {4, 0}, hud.stroke(backing_color(1), 1.5f));
        hud->line({0, -4}, {0, 4}, hud.stroke(backing_color(1), 1.5f));
    }

    Node node_;
    std::optional<size_t> dragged_;
};

} // namespace

std::unique_ptr<Tool> make_path_tool() {
    return std::make_unique<PathTool>();
}

} // namespace keel
