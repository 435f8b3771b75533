#include "visibility/cull_meshes.hpp"

#include <keel/core/parallel.hpp>

#include "scene/scene_data.hpp"
#include "visibility/frustum_kernel.hpp"

#include <bit>

namespace keel {
namespace {

constexpr size_t block_size = WorldPoses::sphere_block;
constexpr size_t blocks_per_run = 64;

/// The view's frustum, widened by the rounding error of testing in world space, which drawing does not share.
Frustum culling_frustum(const View& view, const CullOptions& options) {
    constexpr float rounding = 1e-6f;
    Frustum frustum = view.frustum();
    for (Plane& plane : frustum.planes) {
        plane.offset += rounding * (glm::length(view.eye()) + std::abs(plane.offset));
        if (!options.culling) plane = {vec3(0), std::numeric_limits<float>::max()};
    }
    return frustum;
}

std::span<const Instance> cull_run(const SceneData& scene, const Frustum& frustum, size_t first_block,
                                   size_t block_count, std::vector<Instance>& storage) {
    std::array<SphereMasks, blocks_per_run> mask_storage;
    const std::span masks(mask_storage.data(), block_count);
    classify_spheres(frustum, scene.poses.spheres().data() + first_block * block_size, masks);

    size_t candidates = 0;
    for (const SphereMasks& block : masks) candidates += std::popcount(block.touching);
    if (storage.size() < candidates) storage.resize(candidates);

    const Affine* const worlds = scene.poses.worlds();
    const Appearance* const appearances = scene.appearances.data();
    Instance* next = storage.data();
    auto first_slot = static_cast<Slot>(first_block * block_size);
    for (auto [visible, inside] : masks) {
        // A sphere that crosses a plane says little, so the mesh's own box decides.
        for (uint64_t crossing = visible & ~inside; crossing != 0; crossing &= crossing - 1) {
            const Slot slot = first_slot + std::countr_zero(crossing);
            if (!frustum.may_see(scene.looks[appearances[slot].look].mesh.bounds(), worlds[slot].matrix())) {
                visible ^= uint64_t{1} << (slot - first_slot);
            }
        }
        for (; visible != 0; visible &= visible - 1) {
            const Slot slot = first_slot + std::countr_zero(visible);
            *next++ = {worlds[slot], appearances[slot].look, slot};
        }
        first_slot += block_size;
    }
    return {storage.data(), next};
}

} // namespace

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

} // namespace keel
