#include "render/decal_mesh_pass.hpp"

#include "render/decal_binding.hpp"
#include "render/decal_targets.hpp"
#include "terrain/patch_cover.hpp"

namespace keel {

void draw_mesh_decals(const ViewFrame& frame, MeshPass& meshes) {
    const DrawList& list = frame.list;
    const std::vector<DecalTargets> all_targets = find_decal_targets(list);
    if (all_targets.empty()) return;

    const mat4 to_clip = list.view.eye_relative_matrix();
    MeshInstances chosen;
    for (size_t index = 0; index < all_targets.size(); ++index) {
        const DecalTargets& targets = all_targets[index];
        if (targets.bounds.is_empty()) continue;
        // One floor can fill the picture, so the meshes alone do not bound the cost.
        const GridRect pixels = pixels_around(targets.bounds, to_clip, list.view.size());
        if (pixels.is_empty()) continue;

        frame.pass.set_scissor({pixels.begin, pixels.size()});
        bind_decal(frame, list.decals[index]);
        chosen.prepare(frame.device, list, targets.rigid, targets.deformed);
        meshes.draw_again(frame, chosen, [&](gpu::PipelineDescription& description) {
            description.fragment_shader = "decal_mesh.frag";
            describe_decal(description, list.decals[index].decal.blend);
        });
    }
    frame.pass.set_scissor({.size = list.view.size()});
}

} // namespace keel
