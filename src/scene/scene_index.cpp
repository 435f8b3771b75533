#include "scene/scene_index.hpp"

#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

#include <hwy/cache_control.h>

namespace keel {
namespace {

/// Empty if the matrix has overflowed.
Box padded_world_box(const Box& local, const Affine& world) {
    constexpr float rounding = 8 * std::numeric_limits<float>::epsilon();
    const vec3 center = local.min * 0.5f + local.max * 0.5f;
    const vec3 half = local.max * 0.5f - local.min * 0.5f;
    const vec3 padded_half = half + glm::max(-local.min, local.max) * rounding;
    const auto span_along = [&](const vec4& row) {
        const float middle = row.x * center.x + row.y * center.y + row.z * center.z + row.w;
        const float reach = std::abs(row.x) * padded_half.x + std::abs(row.y) * padded_half.y +
                            std::abs(row.z) * padded_half.z + std::abs(row.w) * rounding;
        return vec2(middle - reach, middle + reach);
    };
    const vec2 x = span_along(world.rows[0]), y = span_along(world.rows[1]), z = span_along(world.rows[2]);
    const Box box{{x[0], y[0], z[0]}, {x[1], y[1], z[1]}};
    const auto extent = [](vec2 span) { return std::abs(span[0]) + std::abs(span[1]); };
    if (extent(x) + extent(y) + extent(z) < BoundsTree::farthest) return box;
    return is_finite(box.min) && is_finite(box.max) ? BoundsTree::within_range(box) : Box();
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
        hwy::Prefetch(&scene_.appearances[entry.item]);
        hwy::Prefetch(&worlds[entry.item].rows[0]);
        hwy::Prefetch(&worlds[entry.item].rows[2]);
    }
    for (auto& [box, slot, layers] : entries) {
        const Appearance appearance = scene_.appearances[slot];
        if (appearance.hidden) continue;
        if (scene_.looks.reach(appearance.look) != no_reach) {
            box = padded_world_box(scene_.looks[appearance.look].mesh.bounds(), worlds[slot]);
        } else if (scene_.deformers.deforms(slot)) {
            const MeshPose& pose = scene_.deformers.pose_of(slot);
            box = padded_world_box(pose.bounds, pose.world);
        }
        if (!box.is_empty()) layers = 1u << scene_.layers.of(slot);
    }
}

void SceneIndex::place_changed() {
    if (changed_.slots().empty()) return;
    scene_.deformers.pose_changed(changed_, blend_);
    tree_.update(changed_.slots(), scene_.nodes.slot_count(),
                 [this](std::span<BoundsTree::Entry> entries) { describe(entries); });
    changed_.clear();
}

} // namespace keel
