#include <keel/visibility/draw_list.hpp>

#include <keel/scene/scene.hpp>

#include "assets/shader_state.hpp"
#include "core/fail.hpp"
#include "core/stopwatch.hpp"
#include "scene/content_checks.hpp"
#include "scene/water_placement.hpp"
#include "terrain/patch_view.hpp"
#include "visibility/collect_lights.hpp"
#include "visibility/collect_waters.hpp"
#include "visibility/cull_meshes.hpp"
#include "visibility/cull_sprites.hpp"

namespace keel {
namespace {

void collect_terrains(const Scene& scene, DrawList& list, const CullOptions& options) {
    list.terrains.clear();
    scene.each<Terrain>([&](Node node, const Terrain& terrain) {
        if (!node.is_visible()) return;
        const mat4 world = node.drawn_matrix(options.blend);
        list.terrains.push_back(
            {terrain, world,
             std::make_shared<PatchView>(*terrain.heightfield(), world, list.view, terrain.look().pixel_error,
                                         options.culling, can_discard(terrain.look().shader))});
    });
}

void collect_decals(const Scene& scene, DrawList& list, float blend) {
    list.decals.clear();
    scene.each<Decal>([&](Node node, const Decal& decal) {
        check_content(decal);
        if (!node.is_visible() || decal.half_size == 0) return;
        const LevelPose pose(node.drawn_matrix(blend));
        list.decals.push_back({decal, pose.position});
        list.decals.back().decal.rotation += pose.yaw;
    });
}

} // namespace

void build_draw_list(const Scene& scene, const View& view, DrawList& list, const CullOptions& options) {
    if (!(options.blend >= 0 && options.blend <= 1)) {
        fail("build_draw_list: the blend must be within 0..1, not {}", options.blend);
    }
    check_content(scene.environment());
    list.scene = &scene;
    list.options = options;
    list.view = view;
    list.environment = scene.environment();
    collect_terrains(scene, list, options);
    cull_meshes(scene.data(), list, options);
    Stopwatch watch;
    cull_sprites(scene.data(), list, options);
    collect_world_paint(scene, view, list.paint);
    cull_painted_meshes(list.paint.meshes, [](const Material&) { return true; }, list);
    collect_lights(scene, list);
    collect_decals(scene, list, options.blend);
    collect_waters(list);
    list.stats.listing_ms += watch.lap_ms();
}

} // namespace keel
