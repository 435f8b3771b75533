#include "render/batches.hpp"

#include "visibility/eye_anchor.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace keel {
namespace {

constexpr uint32_t blended_group = std::numeric_limits<uint32_t>::max();

} // namespace

size_t count_instances(const DrawList& list) {
    size_t count = 0;
    for (const auto& run : list.instance_runs) count += run.size();
    return count;
}

// A counting sort.
void Batches::build(const DrawList& list, std::span<Affine> matrices) {
    const uint32_t opaque_count = plan_opaque(list);
    const vec3 anchor = eye_anchor(list.view.eye());
    blended_instances_.clear();
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) {
            uint32_t& next = next_of_group_[group_of(instance)];
            if (next == blended_group) {
                blended_instances_.push_back({0, &instance});
            } else {
                matrices[next++] = relative_to(anchor, instance.world);
            }
        }
    }
    place_blended(list, matrices, opaque_count);
}

void Batches::number_groups(const DrawList& list) {
    first_group_of_look_.assign(list.look_count() + 1, 0);
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) {
            uint32_t& groups = first_group_of_look_[instance.look];
            const uint32_t needed = (instance.level + 1u) * 2;
            if (groups < needed) groups = needed;
        }
    }
    std::exclusive_scan(first_group_of_look_.begin(), first_group_of_look_.end(), first_group_of_look_.begin(), 0u);
}

uint32_t Batches::group_of(const Instance& instance) const {
    return first_group_of_look_[instance.look] + instance.level * 2u + (instance.world.is_mirrored() ? 1 : 0);
}

uint32_t Batches::plan_opaque(const DrawList& list) {
    number_groups(list);
    next_of_group_.assign(first_group_of_look_.back(), 0);
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) ++next_of_group_[group_of(instance)];
    }

    opaque_.clear();
    uint32_t placed = 0;
    uint32_t look = 0;
    for (uint32_t group = 0; group < next_of_group_.size(); ++group) {
        const uint32_t count = next_of_group_[group];
        if (count == 0) continue;
        while (first_group_of_look_[look + 1] <= group) ++look;
        if (list.look(look).material.is_blended()) {
            next_of_group_[group] = blended_group;
        } else {
            const uint32_t level = (group - first_group_of_look_[look]) / 2;
            next_of_group_[group] = placed;
            opaque_.push_back(
                {.look = look, .level = level, .mirrored = group % 2 == 1, .first = placed, .count = count});
            placed += count;
        }
    }
    return placed;
}

void Batches::place_blended(const DrawList& list, std::span<Affine> matrices, uint32_t first) {
    const vec3 eye = list.view.eye();
    const vec3 ahead = -glm::transpose(mat3(list.view.view_matrix()))[2];
    for (auto& [depth, instance] : blended_instances_) {
        const vec3 center = list.look(instance->look).mesh.bounds().center();
        depth = glm::dot(transform_point(relative_to(eye, instance->world).matrix(), center), ahead);
        // A matrix can overflow, and NaN has no place in an order.
        if (std::isnan(depth)) depth = 0;
    }
    std::ranges::stable_sort(blended_instances_, std::greater(), &BlendedInstance::depth);

    const vec3 anchor = eye_anchor(eye);
    blended_.clear();
    uint32_t last_group = blended_group;
    for (const BlendedInstance& entry : blended_instances_) {
        const Instance& instance = *entry.instance;
        if (const uint32_t group = group_of(instance); group != std::exchange(last_group, group)) {
            blended_.push_back({.look = instance.look,
                                .level = instance.level,
                                .mirrored = instance.world.is_mirrored(),
                                .first = first});
        }
        ++blended_.back().count;
        matrices[first++] = relative_to(anchor, instance.world);
    }
}

} // namespace keel
