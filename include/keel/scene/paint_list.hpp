#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/shapes.hpp>
#include <keel/scene/look.hpp>

#include <optional>
#include <vector>

namespace keel {

class Scene;
class View;

struct PaintVertex {
    /// In the world's lists, a point relative to the eye. In the screen's, pixels from the top left, with z = 0.
    vec3 position{0};
    vec2 uv{0};
    Pixel color{}; ///< Multiplies the texture.
};

struct PaintBatch {
    Texture texture{};
    std::optional<Rect> clip{}; ///< In pixels.
    uint32_t first_index = 0;
    uint32_t index_count = 0;
};

/// Unlit, two-sided triangles, blended in order: the one form in which shapes, text and panels reach the renderer.
struct PaintList {
    std::vector<PaintVertex> vertices;
    std::vector<uint32_t> indices;
    std::vector<PaintBatch> batches;

    void clear() {
        vertices.clear();
        indices.clear();
        batches.clear();
    }
};

struct PaintedMesh {
    Look look;
    mat4 world;
};

/// What `Scene::draw()` holds, as one view sees it.
struct WorldPaint {
    std::vector<PaintedMesh> meshes; ///< Lit and depth-tested like those of nodes.
    PaintList in_world;              ///< Drawn after all else in the view, depth-tested but writing no depth.
    PaintList on_view;               ///< Then this, in the view's own pixels, with no depth test: labels, for one.
};

/// These replace what the list held.
void collect_world_paint(const Scene& scene, const View& view, WorldPaint& paint);
void collect_hud_paint(const Scene& scene, ivec2 size, PaintList& list);

} // namespace keel
