#pragma once

#include <keel/scene/scene.hpp>
#include <keel/terrain/brush.hpp>

#include "editor/tool.hpp"

#include <map>

namespace keel {

/// What a cursor's texture shows.
struct CursorPattern {
    bool is_square = false;
    float falloff = 0;
    std::shared_ptr<const BrushImage> image{}; ///< Shown faintly inside, if there is one.

    bool operator==(const CursorPattern&) const = default;
};

struct CursorLook {
    CursorPattern pattern{};
    Angle rotation{};
    Color tint{};
};

/// A brush's outline on the ground, with a dashed line where its effect starts to fade.
class BrushCursor {
public:
    void show(Scene& scene, const SceneView& scene_view, vec3 point, float radius, const CursorLook& look);
    void hide();

private:
    Node node_;
    CursorPattern pattern_;
    /// By side. The one nearest to the cursor's size on the screen is used, so that its lines keep their width.
    std::map<int, Texture> textures_;
};

} // namespace keel
