#include "editor/ground/scatter_stroke.hpp"

#include <keel/math/direction.hpp>
#include <keel/scene/owners.hpp>
#include <keel/scene/water.hpp>

#include "editor/edits.hpp"
#include "editor/edits/naming.hpp"

namespace keel {
namespace {

std::vector<Node> visible_scatter_groups(const Scene& scene) {
    std::vector<Node> groups = scene.tagged(scatter_group_tag);
    std::erase_if(groups, [](Node group) {
        const bool is_scaled_to_nothing = !is_finite(glm::inverse(group.world_matrix()));
        return !group.is_visible() || !is_in_level(group) || is_scaled_to_nothing;
    });
    return groups;
}

/// Later strokes know where a thing stands by its node's position, so one that is off centre gets a holder.
Node stand_over_own_origin(Scene& scene, const Placeable& thing, const Transform& base) {
    if (!thing.is_off_center()) return thing.stand(scene, base);
    const Node held = thing.stand(scene, {});
    const Node holder = scene.add(held.name()).set_local_transform(base);
    held.set_parent(holder, Keep::Local);
    return holder;
}

} // namespace

float scatter_spacing(const ScatterSettings& settings, std::span<const Placeable> things) {
    constexpr float least_automatic = 2;
    float widest = 0;
    for (const Placeable& thing : things) widest = std::max(widest, thing.width());
    const float largest_scale = std::max(settings.scales.x, settings.scales.y);
    return settings.spacing.value_or(std::max(widest * largest_scale, least_automatic));
}

SpotGrid scattered_spots(const Scene& scene, float cell_size) {
    std::vector<Node> nodes;
    for (const Node group : visible_scatter_groups(scene)) {
        const std::vector<Node> children = group.children();
        nodes.insert(nodes.end(), children.begin(), children.end());
    }
    SpotGrid grid(cell_size, nodes.size());
    for (const Node node : nodes) {
        const vec3 position = node.world_position();
        grid.add(node, {position.x, position.z});
    }
    return grid;
}

ScatterStroke::ScatterStroke(Document& document, const ScatterSettings& settings, std::vector<Placeable> things,
                             uint32_t number)
    : document_(document),
      settings_(settings),
      things_(std::move(things)),
      seed_(hash_of_grid_cell({settings.seed, number})),
      spacing_(scatter_spacing(settings, things_)),
      taken_(scattered_spots(document.scene, spacing_)) {}

Node ScatterStroke::group() {
    if (group_) return group_;
    const std::vector<Node> groups = visible_scatter_groups(document_.scene);
    const Node selected = owner_tagged(active_node(document_), scatter_group_tag);
    if (std::ranges::count(groups, selected) > 0) return group_ = selected;
    if (!groups.empty()) return group_ = groups.back();
    const Node made = document_.scene.add(unused_node_name(document_.scene, "Scatter")).add_tag(scatter_group_tag);
    return group_ = record_added(document_, "Scatter", made);
}

void ScatterStroke::try_at(vec2 spot, Random& random) {
    Scene& scene = document_.scene;
    const vec3 up(0, 1, 0);
    if (taken_.has_any_within(spot, spacing_)) return;
    const std::optional<float> height = scene.ground_height(spot.x, spot.y);
    if (!height) return;
    if (settings_.avoids_water && water_height(scene, spot.x, spot.y).value_or(*height) > *height) return;
    const vec3 normal = scene.ground_normal(spot.x, spot.y).value_or(up);
    if (angle_between(normal, up) > settings_.steepest) return;

    const Placeable& thing = things_[random.integer(0, static_cast<int>(things_.size()) - 1)];
    const Angle yaw = random.angle();
    const auto [smallest, largest] = std::minmax(settings_.scales.x, settings_.scales.y);
    const float scale = random.range(smallest, largest);
    const quat lean(up, glm::normalize(glm::mix(up, normal, settings_.tilt)));
    const quat rotation = settings_.random_yaw ? lean * rotation_about(up, yaw) : lean;
    const Node parent = group();
    const Node added = stand_over_own_origin(scene, thing, {{spot.x, *height, spot.y}, rotation, vec3(scale)});
    added.set_parent(parent, parent.world_matrix() == mat4(1) ? Keep::Local : Keep::World);
    taken_.add(record_added(document_, "Scatter", added), spot);
}

void ScatterStroke::cover(const Circle& circle) {
    // Each cell has one place to offer, wherever the brush comes from.
    each_grid_cell(circle.center, circle.radius, spacing_, [&](ivec2 cell) {
        Random random(hash_of_grid_cell(cell, seed_));
        const vec2 spot = (vec2(cell) + random.point_in(Rect{vec2(0), vec2(1)})) * spacing_;
        const auto is_in = [&](const Circle& area) { return glm::distance(spot, area.center) < area.radius; };
        if (is_in(circle) && !is_in(covered_) && random.chance(settings_.density)) try_at(spot, random);
    });
    covered_ = circle;
}

void ScatterStroke::ensure_one(vec2 spot) {
    Random random(seed_);
    if (!group_) try_at(spot, random);
}

} // namespace keel
