#include "scene/paint/layer.hpp"

namespace keel {

void collect_world_paint(const Scene& scene, const View&, WorldPaint& paint) {
    const PaintLayer& layer = world_layer_of(scene);
    paint.meshes = layer.of_tick.meshes;
    paint.meshes.insert(paint.meshes.end(), layer.of_frame.meshes.begin(), layer.of_frame.meshes.end());
    paint.in_world.clear();
    paint.on_view.clear();
}

void collect_hud_paint(const Scene&, ivec2, PaintList& list) {
    list.clear();
}

} // namespace keel
