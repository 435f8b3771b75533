#include "visibility/cull_meshes.hpp"

#include "core/stopwatch.hpp"
#include "visibility/cull_deformed.hpp"
#include "visibility/cull_memory.hpp"
#include "visibility/list_instances.hpp"
#include "visibility/tree_frustum_kernel.hpp"

namespace keel {
namespace {

/// Catching up with this many nodes takes so little that there is no need to ask first whether it will pay.
constexpr size_t small_backlog = 2048;
/// For the frustum alone, testing a sphere is so much cheaper than finding or moving an item in the tree that the tree
/// wins only while fewer than one node in this many is in view, or has moved.
constexpr size_t spheres_per_find = 24;
constexpr size_t spheres_per_move = 512;

/// Chooses the cheapest way to cull one view's meshes, and takes it.
class MeshCulling {
public:
    MeshCulling(SceneData& scene, DrawList& list, const CullOptions& options)
        : scene_(scene),
          list_(list),
          stats_(list.stats),
          options_(options),
          memory_(list.memory.state()),
          view_(options.culling_view ? *options.culling_view : list.view),
          frustum_(culling_frustum(view_, options)),
          detail_(scene.looks, view_, options),
          shown_deformed_(shown_deformed_slots(scene)) {}

    void run() {
        const size_t backlog = scene_.index.backlog(options_.blend);
        scene_.poses.update(options_.blend);
        stats_.objects += shown_deformed_.size();
        stats_.poses_ms += watch_.lap_ms();
        if (!options_.culling || !options_.occlusion || stats_.objects == 0) {
            cull_by_frustum(backlog);
        } else if (memory_.pacing.is_resting() && !options_.report) {
            cull_by_frustum(backlog);
            memory_.pacing.note_rest(stats_.drawn);
        } else {
            const bool unproven = backlog > small_backlog && !memory_.pacing.has_paid();
            if (unproven) cull_by_frustum(backlog);
            if (!unproven || has_large_occluders(list_, view_)) cull_by_occlusion();
            memory_.pacing.note_try(stats_.occlusion_culled, stats_.drawn);
        }
        stats_.frustum_culled = stats_.objects - stats_.drawn - stats_.occlusion_culled;
        memory_.last_drawn = stats_.drawn + stats_.occlusion_culled;
    }

private:
    const BoundsTree& current_tree() {
        const BoundsTree& tree = scene_.index.at_blend(options_.blend);
        memory_.found.make_room(scene_.nodes.slot_count());
        stats_.tree_ms += watch_.lap_ms();
        return tree;
    }

    void cull_by_frustum(size_t backlog) {
        const size_t tree_cost = backlog * spheres_per_move + memory_.last_drawn * spheres_per_find;
        if (options_.culling && scene_.index.is_built() && tree_cost < scene_.nodes.slot_count()) {
            std::vector<Found> in_view;
            walk_frustum(current_tree(), frustum_, &in_view);
            memory_.found.add(in_view);
            list_found();
        } else {
            stats_.drawn = InstanceLister(scene_, frustum_, detail_, list_).list_all() + list_posed(shown_deformed_);
            stats_.culling_ms += watch_.lap_ms();
        }
    }

    void cull_by_occlusion() {
        const auto counts = memory_.occlusion.cull(scene_, current_tree(), view_, frustum_, detail_, options_.report,
                                                   list_, memory_.found);
        const size_t found = list_found();
        stats_.occlusion_culled = counts.in_frustum - std::min(counts.in_frustum, found);
        stats_.occluders = counts.occluders;
    }

    /// Returns how many were found, of which a few may prove to be outside the frustum.
    size_t list_found() {
        stats_.culling_ms += watch_.lap_ms();
        const std::span found = memory_.found.take();
        InstanceLister lister(scene_, frustum_, detail_, list_);
        std::vector<Slot> deformed;
        stats_.drawn =
            shown_deformed_.empty() ? lister.list(found) : lister.list(take_out_deformed(scene_, found, deformed));
        stats_.drawn += list_posed(deformed);
        stats_.listing_ms += watch_.lap_ms();
        return found.size();
    }

    size_t list_posed(std::span<const Slot> slots) {
        list_deformed(scene_, slots, frustum_, options_.blend, list_.deformed);
        return list_.deformed.instances.size();
    }

    Stopwatch watch_;
    SceneData& scene_;
    DrawList& list_;
    CullStats& stats_;
    const CullOptions& options_;
    CullMemory::State& memory_;
    const View& view_;
    Frustum frustum_;
    DetailChoice detail_;
    std::vector<Slot> shown_deformed_;
};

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
    list.looks = scene.looks.span();
    list.stats = {.objects = scene.drawable_count};
    list.occlusion = {};
    MeshCulling(scene, list, options).run();
}

void cull_painted_meshes(std::span<const PaintedMesh> meshes, FunctionRef<bool(const Material&)> is_wanted,
                         DrawList& list) {
    list.painted_instances.clear();
    list.painted_looks.clear();
    if (meshes.empty()) return;

    const Frustum frustum = culling_frustum(list.view, list.options);
    LookTable looks;
    for (const auto& [look, world] : meshes) {
        if (!is_wanted(look.material)) continue;
        // Even a culled one takes its place among the looks, whose order settles ties of depth.
        const auto index = static_cast<uint32_t>(list.looks.size() + looks.acquire(look.mesh, look.material));
        if (frustum.may_see(look.mesh.bounds(), world))
            list.painted_instances.push_back({to_affine(world), index & Appearance::look_mask, 0, 0});
    }
    list.painted_looks.assign(looks.span().begin(), looks.span().end());
    list.instance_runs.emplace_back(list.painted_instances);
    list.stats += {.objects = meshes.size(),
                   .frustum_culled = meshes.size() - list.painted_instances.size(),
                   .drawn = list.painted_instances.size()};
}

} // namespace keel
