#include "visibility/list_instances.hpp"

#include <keel/core/parallel.hpp>

#include "scene/scene_data.hpp"
#include "visibility/frustum_kernel.hpp"

#include <hwy/cache_control.h>

#include <bit>

namespace keel {
namespace {

constexpr size_t block_size = WorldPoses::sphere_block;
constexpr size_t run_size = 64 * block_size;
constexpr size_t prefetch_distance = 48;
constexpr size_t choices_per_task = 2;

} // namespace

size_t InstanceLister::fill_runs(size_t count, FunctionRef<void(size_t, size_t, size_t)> fill) {
    const size_t runs = (count + run_size - 1) / run_size;
    list_.instance_runs.resize(runs);
    if (list_.run_storage.size() < runs) list_.run_storage.resize(runs);
    parallel_for(count, run_size, [&](size_t begin, size_t end) { fill(begin, end, begin / run_size); });
    size_t listed = 0;
    for (const auto& run : list_.instance_runs) listed += run.size();
    return listed;
}

HWY_FLATTEN void InstanceLister::fill_run(std::span<const Found> found, size_t run) {
    const Affine* const worlds = scene_.poses.worlds();
    const Appearance* const appearances = scene_.appearances.data();
    std::vector<Instance>& storage = list_.run_storage[run];
    if (storage.size() < found.size()) storage.resize(found.size());

    Instance* next = storage.data();
    const auto append = [&](Found entry) {
        const Slot slot = entry & ~doubtful;
        const LookId look = appearances[slot].look;
        if (slot == entry || frustum_.may_see(scene_.looks[look].mesh.bounds(), worlds[slot].matrix())) {
            *next++ = {worlds[slot], look & Appearance::look_mask, 0, slot};
        }
    };
    // The matrices are scattered, so each is asked for long before it is needed.
    const size_t lead = std::min(prefetch_distance, found.size());
    for (size_t i = 0; i < found.size(); ++i) {
        const Slot coming = found[i] & ~doubtful;
        hwy::Prefetch(&worlds[coming].rows[0]);
        hwy::Prefetch(&worlds[coming].rows[2]);
        hwy::Prefetch(&appearances[coming]);
        if (i >= lead) append(found[i - lead]);
    }
    for (const Found entry : found.last(lead)) append(entry);
    if (detail_.has_any_levels()) {
        const std::span listed(storage.data(), next);
        // A run that waits may have many meshes' levels to make, and each takes milliseconds.
        parallel_for(listed.size(), detail_.waits() ? choices_per_task : run_size, [&](size_t begin, size_t end) {
            for (Instance& instance : listed.subspan(begin, end - begin)) {
                instance.level = detail_.level_of(instance.look, instance.world) & 15;
            }
        });
    }
    list_.instance_runs[run] = {storage.data(), next};
}

size_t InstanceLister::list(std::span<const Found> found) {
    return fill_runs(found.size(),
                     [&](size_t begin, size_t end, size_t run) { fill_run(found.subspan(begin, end - begin), run); });
}

size_t InstanceLister::list_all() {
    const std::span spheres = scene_.poses.spheres();
    return fill_runs(spheres.size(), [&](size_t begin, size_t end, size_t run) {
        std::array<SphereMasks, run_size / block_size> mask_storage;
        const std::span masks(mask_storage.data(), (end - begin) / block_size);
        classify_spheres(frustum_, &spheres[begin], masks);
        std::array<Found, run_size> found;
        Found* next = found.data();
        auto first = static_cast<Slot>(begin);
        for (const SphereMasks& block : masks) {
            next = append_found(first, block.touching, ~block.inside, next);
            first += block_size;
        }
        fill_run({found.data(), next}, run);
    });
}

} // namespace keel
