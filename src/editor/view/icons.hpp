#pragma once

#include "editor/tool.hpp"

namespace keel {

/// In the interface's pixels.
inline constexpr float icon_radius = 13;
inline constexpr size_t max_icons = 128;

enum class IconKind { Sun, PointLight, SpotLight, Camera, Emitter, Decal, Path, Empty };

/// What stands in the view for a node that has no surface.
struct ViewIcon {
    Node node;
    IconKind kind = IconKind::Empty;
    vec2 pixel{0};
    float depth = 0;
};

/// The nearest `max_icons`, nearest first.
std::vector<ViewIcon> icons_in_view(const Scene& scene, const SceneView& scene_view);

void draw_icon(const ToolContext& context, const ViewIcon& icon, bool is_selected);

} // namespace keel
