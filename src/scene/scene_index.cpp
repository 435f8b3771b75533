#include "scene/scene_index.hpp"

#include "scene/scene_data.hpp"

#include <hwy/cache_control.h>

namespace keel {
namespace {

/// Empty if the matrix has overflowed.
Box padded_world_box(const Box& local, const Affine& world) {
    constexpr float rounding = 8 * std::numeric_limits<float>::epsilon();
    const mat4 matrix = world.matrix();
    vec4 low = matrix[3];
    vec4 high = matrix[3];
    vec4 magnitude = glm::abs(matrix[3]);
    for (int axis = 0; axis < 3; ++axis) {
        const vec4 from = matrix[axis] * local.min[axis];
        const vec4 to = matrix[axis] * local.max[axis];
        low += glm::min(from, to);
        high += glm::max(from, to);
        magnitude += glm::max(glm::abs(from), glm::abs(to));
    }
    if (!std::isfinite(magnitude.x + magnitude.y + magnitude.z)) return {};
    return BoundsTree::within_range({low - magnitude * rounding, high + magnitude * rounding});
}

} // namespace

const BoundsTree& SceneIndex::fresh() {
    if (scene_.poses.is_watching() && changed_.slots().empty()) return tree_;
    list_changes(1);
    scene_.poses.refresh_and_watch(changed_);
    place_changed();
    return tree_;
}

const BoundsTree& SceneIndex::at_blend(float blend) {
    list_changes(blend);
    scene_.poses.update(blend);
    place_changed();
    return tree_;
}

size_t SceneIndex::backlog(float blend) const {
    const size_t all = scene_.nodes.node_count();
    if (!is_built_) return all;
    return std::min(all,
                    std::max(changed_.slots().size(), misses_moves(blend) ? scene_.poses.moved_node_estimate() : 0));
}

void SceneIndex::end_tick() {
    if (is_built_) list_changes(1);
}

bool SceneIndex::misses_moves(float blend) const {
    if (scene_.poses.is_watching()) return blend != 1;
    return blend != blend_ || scene_.poses.version() != poses_version_;
}

void SceneIndex::list_changes(float blend) {
    if (!is_built_) {
        for (Slot slot = root_slot + 1; slot < scene_.nodes.slot_count(); ++slot) changed_.add(slot);
        is_built_ = true;
    } else if (misses_moves(blend)) {
        for (const MoveLog::Entry& moved : scene_.poses.moves()) changed_.add_subtree(scene_.nodes, moved.slot);
    }
    blend_ = blend;
    poses_version_ = scene_.poses.version();
}

void SceneIndex::describe(std::span<BoundsTree::Entry> entries) const {
    const Affine* const worlds = scene_.poses.worlds();
    for (const BoundsTree::Entry& entry : entries) {
        hwy::Prefetch(&scene_.nodes[entry.item]);
        hwy::Prefetch(&scene_.appearances[entry.item]);
        hwy::Prefetch(&worlds[entry.item]);
    }
    for (auto& [box, slot, layers] : entries) {
        if (scene_.nodes[slot].local.reach == no_reach) continue;
        box = padded_world_box(scene_.looks[scene_.appearances[slot].look].mesh.bounds(), worlds[slot]);
        if (!box.is_empty()) layers = 1u << scene_.layers.of(slot);
    }
}

void SceneIndex::place_changed() {
    if (changed_.slots().empty()) return;
    tree_.update(changed_.slots(), scene_.nodes.slot_count(),
                 [this](std::span<BoundsTree::Entry> entries) { describe(entries); });
    changed_.clear();
}

} // namespace keel
