#include "editor/view/placing.hpp"

#include <keel/terrain/terrain.hpp>

#include "editor/edits.hpp"
#include "editor/view/selection.hpp"
#include "editor/view/surfaces.hpp"

#include <algorithm>

namespace keel {
namespace {

struct FallingNode {
    Node node;
    Box bounds;
};

std::vector<FallingNode> lowest_first(std::span<const Node> nodes) {
    std::vector<FallingNode> falling;
    for (const Node node : nodes) {
        Box bounds = shown_bounds(node);
        if (bounds.is_empty()) bounds.include(node.world_position());
        falling.push_back({node, bounds});
    }
    std::ranges::stable_sort(falling, {}, [](const FallingNode& entry) { return entry.bounds.min.y; });
    return falling;
}

bool holds_terrain(Node top) {
    bool found = false;
    each_shown_node(top, [&](Node node) { found |= node.try_get<Terrain>() != nullptr; });
    return found;
}

float resting_height(const Scene& scene, const FallingNode& falling) {
    // From its middle, so that something half sunk into a floor comes up onto it, and a little higher for a flat thing.
    constexpr float clearance = 0.01f;
    const vec3 from = falling.bounds.center() + vec3(0, clearance, 0);
    const std::optional<float> ground = scene.ground_height(from.x, from.z);
    if (ground && *ground >= from.y && !holds_terrain(falling.node)) return *ground;
    const std::optional<Hit> hit = first_surface(scene, {from, {0, -1, 0}}, Subtrees({&falling.node, 1}));
    return hit ? hit->point.y : 0;
}

} // namespace

vec3 surface_point(const Scene& scene, const Ray& ray, float fallback_distance) {
    const Ray unit{ray.origin, normalized(ray.direction)};
    const std::optional<Hit> hit = landing_of(scene, unit);
    return hit ? hit->point : unit.at(fallback_distance);
}

void drop_to_ground(Document& document, std::span<const Node> nodes) {
    const Subtrees all(nodes);
    std::vector<Node> tops;
    for (const Node node : nodes) {
        if (is_in_level(node) && is_movable(document, node) && !all.top_of(node.parent())) tops.push_back(node);
    }
    edit_poses(document, "Drop to ground", tops, [&] {
        // In this order, a pile lands as a pile.
        for (const FallingNode& falling : lowest_first(tops)) {
            const float rest = resting_height(document.scene, falling);
            const float rounding = 1e-5f * std::max(1.0f, std::abs(rest));
            const float rise = rest - falling.bounds.min.y;
            if (std::abs(rise) > rounding) falling.node.move({0, rise, 0});
        }
    });
}

} // namespace keel
