#include "visibility/cull_meshes.hpp"

#include <keel/core/parallel.hpp>

#include "scene/scene_data.hpp"
#include "visibility/frustum_kernel.hpp"

#include <hwy/cache_control.h>

#include <bit>

namespace keel {
namespace {

constexpr size_t block_size = WorldPoses::sphere_block;
constexpr size_t blocks_per_run = 64;
constexpr size_t prefetch_distance = 48;

std::span<const Instance> cull_run(const SceneData& scene, const Frustum& frustum, size_t first_block,
                                   size_t block_count, std::vector<Instance>& storage) {
    std::array<SphereMasks, blocks_per_run> mask_storage;
    const std::span masks(mask_storage.data(), block_count);
    const auto first_slot = static_cast<Slot>(first_block * block_size);
    classify_spheres(frustum, scene.poses.spheres().data() + first_slot, masks);

    // The matrices are scattered, so all are asked for before the first is needed.
    const Affine* const worlds = scene.poses.worlds() + first_slot;
    const Appearance* const appearances = scene.appearances.data() + first_slot;
    std::array<uint16_t, blocks_per_run * block_size + prefetch_distance> places;
    size_t count = 0;
    for (size_t block = 0; block < masks.size(); ++block) {
        for (uint64_t bits = masks[block].touching; bits != 0; bits &= bits - 1) {
            places[count++] = static_cast<uint16_t>(block * block_size + std::countr_zero(bits));
        }
    }
    std::fill_n(&places[count], prefetch_distance, uint16_t{0});
    if (storage.size() < count) storage.resize(count);

    Instance* next = storage.data();
    for (size_t i = 0; i < count; ++i) {
        hwy::Prefetch(&worlds[places[i + prefetch_distance]].rows[0]);
        hwy::Prefetch(&worlds[places[i + prefetch_distance]].rows[2]);
        hwy::Prefetch(&appearances[places[i + prefetch_distance]]);
        const uint32_t place = places[i];
        const LookId look = appearances[place].look;
        // A sphere that crosses a plane says little, so the mesh's own box decides.
        const bool inside = masks[place / block_size].inside >> place % block_size & 1;
        if (inside || frustum.may_see(scene.looks[look].mesh.bounds(), worlds[place].matrix())) {
            *next++ = {worlds[place], look & Appearance::look_mask, 0, first_slot + place};
        }
    }
    return {storage.data(), next};
}

} // namespace

Frustum culling_frustum(const View& view, const CullOptions& options) {
    constexpr float rounding = 1e-6f;
    Frustum frustum = view.frustum();
    for (Plane& plane : frustum.planes) {
        plane.offset += rounding * (glm::length(view.eye()) + std::abs(plane.offset));
        if (!options.culling) plane = {vec3(0), std::numeric_limits<float>::max()};
    }
    return frustum;
}

void cull_meshes(SceneData& scene, DrawList& list, const CullOptions& options) {
    scene.poses.update(options.blend);
    const Frustum frustum = culling_frustum(list.view, options);
    const size_t blocks = scene.poses.spheres().size() / block_size;
    const size_t runs = (blocks + blocks_per_run - 1) / blocks_per_run;
    list.instance_runs.resize(runs);
    list.run_storage.resize(runs);
    parallel_for(blocks, blocks_per_run, [&](size_t begin, size_t end) {
        const size_t run = begin / blocks_per_run;
        list.instance_runs[run] = cull_run(scene, frustum, begin, end - begin, list.run_storage[run]);
    });

    list.looks = scene.looks.span();
    list.stats = {.objects = scene.drawable_count};
    for (const auto& run : list.instance_runs) list.stats.drawn += run.size();
    list.stats.frustum_culled = list.stats.objects - list.stats.drawn;
}

void cull_painted_meshes(DrawList& list, const CullOptions& options) {
    list.painted_instances.clear();
    list.painted_looks.clear();
    if (list.paint.meshes.empty()) return;

    const Frustum frustum = culling_frustum(list.view, options);
    LookTable looks;
    for (const auto& [look, world] : list.paint.meshes) {
        // Even a culled one takes its place among the looks, whose order settles ties of depth.
        const auto index = static_cast<uint32_t>(list.looks.size() + looks.acquire(look.mesh, look.material));
        if (frustum.may_see(look.mesh.bounds(), world))
            list.painted_instances.push_back({to_affine(world), index & Appearance::look_mask, 0, 0});
    }
    list.painted_looks.assign(looks.span().begin(), looks.span().end());
    list.instance_runs.emplace_back(list.painted_instances);
    list.stats += {.objects = list.paint.meshes.size(),
                   .frustum_culled = list.paint.meshes.size() - list.painted_instances.size(),
                   .drawn = list.painted_instances.size()};
}

} // namespace keel
