#include "render/batches.hpp"

#include "scene/scene_data.hpp"
#include "visibility/eye_anchor.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace keel {
namespace {

constexpr uint32_t blended_group = std::numeric_limits<uint32_t>::max();
constexpr uint32_t mirrored_group_bit = 1;
constexpr uint32_t deformed_group_bit = 2;
constexpr uint32_t groups_per_level = 4;

/// Calls `visit(instance, deformed)`, where `deformed` is null for a rigid instance.
template <class Visit>
void each_instance(const InstanceSet& set, const Visit& visit) {
    for (const auto& run : set.runs) {
        for (const Instance& instance : run) visit(instance, nullptr);
    }
    for (const DeformedInstance& deformed : set.deformed) visit(deformed.instance, &deformed);
}

bool is_faded(const InstanceSet& set, const Instance& instance) {
    return instance.slot < set.tints.size() && set.tints[instance.slot].a < 1;
}

Batch batch_of_group(uint32_t look, uint32_t group_in_look, uint32_t first) {
    return {.look = look,
            .level = group_in_look / groups_per_level,
            .mirrored = (group_in_look & mirrored_group_bit) != 0,
            .deformed = (group_in_look & deformed_group_bit) != 0,
            .first = first};
}

/// `batches` are in the order of their looks' indices, where painted looks come last and stay.
void order_by_first_slots(const DrawList& list, std::vector<Batch>& batches) {
    if (list.scene == nullptr) return;
    SceneData& scene = list.scene->data();
    const std::span first_slots = scene.look_order.first_slots(scene.appearances.span());
    const auto rank = [&](const Batch& batch) {
        const bool is_of_node = batch.look < std::min(first_slots.size(), list.looks.size());
        return is_of_node ? first_slots[batch.look] : std::numeric_limits<Slot>::max();
    };
    if (!std::ranges::is_sorted(batches, {}, rank)) std::ranges::stable_sort(batches, {}, rank);
}

} // namespace

size_t InstanceSet::count() const {
    size_t count = deformed.size();
    for (const auto& run : runs) count += run.size();
    return count;
}

// A counting sort.
void Batches::build(const DrawList& list, const InstanceSet& set, const Output& output) {
    uint32_t next_blended = plan_opaque(list, set);
    const vec3 anchor = eye_anchor(list.view.eye());
    deformed_places_.resize(set.deformed.size());
    const auto write = [&](uint32_t place, const Instance& instance, const DeformedInstance* deformed) {
        output.matrices[place] = relative_to(anchor, instance.world);
        if (!set.tints.empty()) output.tints[place] = set.tint_of(instance);
        if (deformed) deformed_places_[static_cast<size_t>(deformed - set.deformed.data())] = place;
    };

    blended_instances_.clear();
    each_instance(set, [&](const Instance& instance, const DeformedInstance* deformed) {
        uint32_t& next = next_of_group_[group_of(instance, deformed)];
        if (next == blended_group || is_faded(set, instance)) {
            blended_instances_.push_back({0, &instance, deformed});
        } else {
            write(next++, instance, deformed);
        }
    });

    sort_blended(list);
    blended_.clear();
    uint32_t last_group = blended_group;
    for (const auto& [depth, instance, deformed] : blended_instances_) {
        if (const uint32_t group = group_of(*instance, deformed); group != std::exchange(last_group, group)) {
            blended_.push_back(
                batch_of_group(instance->look, group - first_group_of_look_[instance->look], next_blended));
            blended_.back().blended = true;
        }
        ++blended_.back().count;
        write(next_blended++, *instance, deformed);
    }
}

void Batches::number_groups(const DrawList& list, const InstanceSet& set) {
    first_group_of_look_.assign(list.look_count() + 1, 0);
    each_instance(set, [&](const Instance& instance, const DeformedInstance*) {
        uint32_t& groups = first_group_of_look_[instance.look];
        const uint32_t needed = (instance.level + 1u) * groups_per_level;
        if (groups < needed) groups = needed;
    });
    std::exclusive_scan(first_group_of_look_.begin(), first_group_of_look_.end(), first_group_of_look_.begin(), 0u);
}

uint32_t Batches::group_of(const Instance& instance, const DeformedInstance* deformed) const {
    return first_group_of_look_[instance.look] + instance.level * groups_per_level +
           (deformed ? deformed_group_bit : 0) + (instance.world.is_mirrored() ? mirrored_group_bit : 0);
}

uint32_t Batches::plan_opaque(const DrawList& list, const InstanceSet& set) {
    number_groups(list, set);
    next_of_group_.assign(first_group_of_look_.back(), 0);
    each_instance(set, [&](const Instance& instance, const DeformedInstance* deformed) {
        if (!is_faded(set, instance)) ++next_of_group_[group_of(instance, deformed)];
    });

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
            next_of_group_[group] = placed;
            opaque_.push_back(batch_of_group(look, group - first_group_of_look_[look], placed));
            opaque_.back().count = count;
            placed += count;
        }
    }
    order_by_first_slots(list, opaque_);
    return placed;
}

void Batches::sort_blended(const DrawList& list) {
    const vec3 eye = list.view.eye();
    const vec3 ahead = -glm::transpose(mat3(list.view.view_matrix()))[2];
    for (auto& [depth, instance, deformed] : blended_instances_) {
        const vec3 center = deformed ? deformed->center - eye
                                     : transform_point(relative_to(eye, instance->world).matrix(),
                                                       list.look(instance->look).mesh.bounds().center());
        depth = glm::dot(center, ahead);
        // A matrix can overflow, and NaN has no place in an order.
        if (std::isnan(depth)) depth = 0;
    }
    std::ranges::stable_sort(blended_instances_, std::greater(), &BlendedInstance::depth);
}

} // namespace keel
