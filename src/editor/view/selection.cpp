#include "editor/view/selection.hpp"

#include <keel/math/raycast.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/edits.hpp"
#include "editor/view/icons.hpp"
#include "editor/view/surfaces.hpp"
#include "scene/placed_model.hpp"

#include <algorithm>

namespace keel {
namespace {

Node whole_thing_of(Node part) {
    const Node top = placed_model_top(part);
    return top ? top : part;
}

std::optional<float> distance_to_sprite(const ShownExtent& extent, Repeat repeat, const Ray& ray) {
    const vec3 across(extent.matrix[0]);
    const vec3 upward(extent.matrix[1]);
    // The ray meets the sprite's plane at x * across + y * upward, z along the ray.
    const mat3 system(across, upward, -ray.direction);
    if (!std::isnormal(glm::determinant(system))) return std::nullopt;
    const vec3 met = glm::inverse(system) * (ray.origin - vec3(extent.matrix[3]));
    const auto is_within = [&](int axis, Repeat endless) {
        if (repeat == endless || repeat == Repeat::Both) return true;
        return met[axis] >= extent.box.min[axis] && met[axis] <= extent.box.max[axis];
    };
    return met.z >= 0 && is_within(0, Repeat::X) && is_within(1, Repeat::Y) ? std::optional(met.z) : std::nullopt;
}

/// The sprite that is drawn last, of those that the ray meets within `reach`.
Node topmost_sprite(const Scene& scene, const View& view, const Ray& ray, float reach) {
    Node topmost;
    std::pair<int, float> best_rank;
    scene.each<Sprite>([&](Node node, const Sprite& sprite) {
        if (!node.is_visible()) return;
        const std::optional<float> distance = distance_to_sprite(own_extent(node, &view), sprite.repeat, ray);
        if (!distance || *distance > reach || !is_in_level(node)) return;
        const std::pair rank(sprite.layer, -view_depth(view, node.world_position()));
        if (topmost && rank < best_rank) return;
        topmost = node;
        best_rank = rank;
    });
    return topmost;
}

bool shows_within(const SceneView& scene_view, const Rect& pixels, vec3 point) {
    const std::optional<vec2> pixel = scene_view.pixel_of(point);
    return pixel && contains(pixels, *pixel);
}

bool is_boxed_in(const SceneView& scene_view, const Rect& pixels, Node node) {
    const ShownExtent extent = quick_extent(node, &scene_view.view);
    if (extent.box.is_empty()) return false;
    const auto holds = [&](vec3 point) {
        return shows_within(scene_view, pixels, transform_point(extent.matrix, point));
    };
    if (!holds(extent.box.center())) return false;
    if (!node.try_get<Terrain>() && !node.try_get<Water>()) return true;
    for (int corner = 0; corner < 8; ++corner) {
        if (!holds(corner_of(extent.box, corner))) return false;
    }
    return true;
}

std::vector<Node> things_within(const Scene& scene, const SceneView& scene_view, const Rect& pixels) {
    std::vector<Node> things;
    each_shown_node(scene, [&](Node node) {
        if (is_boxed_in(scene_view, pixels, node)) things.push_back(whole_thing_of(node));
    });
    for (const ViewIcon& icon : icons_in_view(scene, scene_view)) {
        if (contains(pixels, icon.pixel)) things.push_back(whole_thing_of(icon.node));
    }
    return things;
}

bool is_listed_in(const std::vector<Node>& nodes, Node node) {
    return std::ranges::find(nodes, node) != nodes.end();
}

} // namespace

Node pick_node(const Scene& scene, const SceneView& scene_view, vec2 pixel) {
    for (const ViewIcon& icon : icons_in_view(scene, scene_view)) {
        if (glm::distance(icon.pixel, pixel) <= icon_radius * scene_view.scale) return icon.node;
    }
    const Ray ray = scene_view.ray_at(pixel);
    const std::optional<Hit> hit = first_surface(scene, ray);
    const Node sprite = topmost_sprite(scene, scene_view.view, ray, hit ? hit->distance : HUGE_VALF);
    return sprite || !hit ? sprite : hit->node;
}

void select_at(Document& document, const SceneView& scene_view, vec2 pixel, bool toggles) {
    const Node part = pick_node(document.scene, scene_view, pixel);
    if (!part) {
        if (!toggles) document.selection.clear();
        return;
    }
    const Node whole = whole_thing_of(part);
    std::vector<Node> selection = selected_nodes(document);
    // Once inside a model, clicks go from part to part.
    const bool is_inside = !selection.empty() && selection.back() != whole && whole_thing_of(selection.back()) == whole;
    if (!toggles) {
        const bool goes_down = selection == std::vector{whole} || (is_inside && selection != std::vector{part});
        selection = {goes_down ? part : whole};
    } else if (is_listed_in(selection, part)) {
        std::erase(selection, part);
    } else if (std::erase(selection, whole) == 0) {
        selection.push_back(is_inside ? part : whole);
    }
    document.selection = std::move(selection);
}

void select_within(Document& document, const SceneView& scene_view, const Rect& pixels, BoxSelection mode) {
    const std::vector<Node> boxed = things_within(document.scene, scene_view, pixels);
    std::vector<Node> selection = mode == BoxSelection::Replace ? std::vector<Node>() : selected_nodes(document);
    std::erase_if(selection, [&](Node node) { return &node.scene() != &document.scene; });
    std::unordered_set<uint64_t> left_out;
    if (mode == BoxSelection::Remove) {
        for (const Node node : boxed) left_out.insert(node.id());
    }
    selection.insert(selection.end(), boxed.begin(), boxed.end());
    document.selection.clear();
    for (const Node node : selection) {
        if (left_out.insert(node.id()).second) document.selection.push_back(node);
    }
}

bool is_movable(const Document& document, Node node) {
    if (&node.scene() != &document.scene) return false;
    const Node parent = node.parent();
    return !parent || std::isnormal(glm::determinant(glm::dmat3(mat3(parent.world_matrix()))));
}

} // namespace keel
