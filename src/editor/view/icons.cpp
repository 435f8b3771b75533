#include "editor/view/icons.hpp"

#include <keel/gameplay/steering.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/edits.hpp"
#include "editor/view/surfaces.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

#include <algorithm>

namespace keel {
namespace {

template <class... Types>
bool is_one_of_types(const std::type_info& type) {
    return ((type == typeid(Types)) || ...);
}

IconKind icon_kind_of(Node node) {
    if (node.try_get<DirectionalLight>()) return IconKind::Sun;
    if (node.try_get<PointLight>()) return IconKind::PointLight;
    if (node.try_get<SpotLight>()) return IconKind::SpotLight;
    if (node.try_get<Lens>()) return IconKind::Camera;
    if (node.try_get<Emitter>()) return IconKind::Emitter;
    if (node.try_get<Decal>()) return IconKind::Decal;
    return node.try_get<Route>() ? IconKind::Path : IconKind::Empty;
}

/// A group has none, since what is in it can be clicked, and nor has the end of a model's skeleton.
bool needs_icon(SceneData& data, Slot slot) {
    if (data.looks[data.appearances[slot].look].mesh) return false;
    bool has_surface = false;
    bool has_effect = false;
    data.attachments.each_of_node(slot, [&](const std::type_info& type, detail::Attachment&) {
        has_surface |= is_one_of_types<Sprite, Terrain, Water>(type);
        if (!has_surface)
            has_effect |= is_one_of_types<DirectionalLight, PointLight, SpotLight, Lens, Emitter, Decal>(type);
    });
    if (has_surface || has_effect) return !has_surface;
    if (data.nodes[slot].first_child != no_slot) return false;
    const Node node = data.handle(slot);
    const Node model = placed_model_top(node);
    return !model || model == node;
}

} // namespace

std::vector<ViewIcon> icons_in_view(const Scene& scene, const SceneView& scene_view) {
    const View& view = scene_view.view;
    const Frustum frustum = view.frustum();
    std::vector<ViewIcon> icons;
    each_shown_node(scene, [&](Node node) {
        if (!needs_icon(scene.data(), SceneData::slot_of(node))) return;
        const vec3 position = node.world_position();
        const auto is_inside = [&](const Plane& plane) { return plane.distance_to(position) >= 0; };
        if (std::ranges::all_of(frustum.planes, is_inside))
            icons.push_back({.node = node, .depth = view_depth(view, position)});
    });
    const size_t count = std::min(icons.size(), max_icons);
    std::ranges::partial_sort(icons, icons.begin() + static_cast<ptrdiff_t>(count), {},
                              [](const ViewIcon& icon) { return std::pair(icon.depth, icon.node.id()); });
    icons.resize(count);
    for (ViewIcon& icon : icons) {
        icon.kind = icon_kind_of(icon.node);
        icon.pixel = scene_view.pixel_of(icon.node.world_position()).value_or(scene_view.area.center());
    }
    return icons;
}

} // namespace keel
