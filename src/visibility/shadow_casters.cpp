#include "visibility/shadow_casters.hpp"

#include "scene/scene_data.hpp"
#include "terrain/patch_view.hpp"
#include "visibility/cull_deformed.hpp"
#include "visibility/cull_meshes.hpp"
#include "visibility/frustum_kernel.hpp"
#include "visibility/list_instances.hpp"

#include <algorithm>

namespace keel {
namespace {

/// How many texels a simpler level of a caster may stray from the whole one.
constexpr float mesh_error_in_texels = 0.5f;
constexpr float ground_error_in_texels = 2;
/// A mesh whose bounding sphere is narrower than this many texels would leave a speck that the filter all but erases.
constexpr float least_caster_in_texels = 1.5f;
/// Terrain seldom strays by its whole allowance, and the lift along the normal makes up for some.
constexpr float usual_share_of_error = 0.5f;

bool is_casting_node(const SceneData& scene, Slot slot) {
    return casts_shadow(scene.looks[scene.appearances[slot].look].material) && scene.tints.of(slot).a >= 1;
}

std::vector<Found> find_casting_nodes(const SceneData& scene, const Frustum& frustum, float least_radius) {
    const std::span spheres = scene.poses.spheres();
    std::vector<SphereMasks> masks(spheres.size() / WorldPoses::sphere_block);
    classify_spheres(frustum, spheres.data(), masks);

    std::vector<Found> found;
    for (size_t block = 0; block < masks.size(); ++block) {
        std::array<Found, WorldPoses::sphere_block> touching;
        const auto first = static_cast<Slot>(block * WorldPoses::sphere_block);
        Found* const end = append_found(first, masks[block].touching, ~masks[block].inside, touching.data());
        std::copy_if(touching.data(), end, std::back_inserter(found), [&](Found entry) {
            const Slot slot = entry & ~doubtful;
            return spheres[slot].radius >= least_radius && is_casting_node(scene, slot);
        });
    }
    return found;
}

void list_casting_nodes(SceneData& scene, const Cascade& cascade, DrawList& casters) {
    const Frustum frustum = culling_frustum(casters.view, casters.options);
    const DetailChoice detail = DetailChoice::within_view(scene.looks, casters.view, casters.options);
    const float least_radius = static_cast<float>(cascade.texel) * least_caster_in_texels / 2;
    casters.looks = scene.looks.span();
    InstanceLister(scene, frustum, detail, casters).list(find_casting_nodes(scene, frustum, least_radius));

    std::vector<Slot> deformed = shown_deformed_slots(scene);
    std::erase_if(deformed, [&](Slot slot) { return !is_casting_node(scene, slot); });
    list_deformed(scene, deformed, frustum, casters.options.blend, casters.deformed);
}

/// The view and the light draw different levels of a terrain. The light's is sunk by about as much as the two may
/// differ, so that it does not shade the other.
mat4 sunken_world(const PlacedTerrain& placed, const Cascade& cascade, vec3 toward_light) {
    const float error =
        placed.terrain.look().pixel_error * cascade.pixel + ground_error_in_texels * static_cast<float>(cascade.texel);
    const DetailTree& tree = placed.terrain.heightfield()->detail();
    const DetailTree::Node& root = tree.level(tree.top_level())[{0, 0}];
    const vec3 up(placed.world[1]);
    const float own_error = std::min(std::max(root.error, root.inherited_error), error / glm::length(up));
    const vec3 normal = glm::cross(vec3(placed.world[2]), vec3(placed.world[0]));
    const float side = glm::dot(normal, toward_light) * glm::dot(normal, up) < 0 ? -1.0f : 1.0f;

    mat4 world = placed.world;
    world[3] -= vec4(up * (side * own_error * usual_share_of_error), 0);
    return world;
}

void list_casting_terrains(const DrawList& seen, const CascadeFit& fit, const Cascade& cascade, DrawList& casters) {
    casters.terrains.clear();
    for (const PlacedTerrain& placed : seen.terrains) {
        const mat4 world = sunken_world(placed, cascade, fit.axes[2]);
        auto shown = std::make_shared<PatchView>(*placed.terrain.heightfield(), world, casters.view,
                                                 ground_error_in_texels, false);
        if (!shown->patches.empty()) casters.terrains.push_back({placed.terrain, world, std::move(shown)});
    }
}

} // namespace

void build_caster_list(const DrawList& seen, const CascadeFit& fit, const Cascade& cascade, DrawList& casters) {
    casters.scene = seen.scene;
    casters.view = fit.view_of(cascade);
    casters.options = {.blend = seen.options.blend,
                       .occlusion = false,
                       .detail_error = seen.options.detail_error > 0 ? mesh_error_in_texels : 0,
                       .wait_for_detail = seen.options.wait_for_detail};
    list_casting_nodes(seen.scene->data(), cascade, casters);
    cull_painted_meshes(seen.paint.meshes, [](const Material& material) { return casts_shadow(material); }, casters);
    list_casting_terrains(seen, fit, cascade, casters);
}

} // namespace keel
