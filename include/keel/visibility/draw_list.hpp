#pragma once

#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/decal.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/look.hpp>
#include <keel/scene/paint_list.hpp>
#include <keel/terrain/terrain.hpp>
#include <keel/visibility/sprite_list.hpp>

#include <span>
#include <vector>

namespace keel {

class Scene;

/// One mesh to draw.
struct Instance {
    Affine world;
    uint32_t look; ///< For `DrawList::look`.
    uint32_t slot; ///< The low half of the node's id, or zero for a painted mesh.
};

struct PlacedTerrain {
    Terrain terrain;
    mat4 world;
};

/// A decal whose `rotation` already includes its node's yaw.
struct PlacedDecal {
    Decal decal;
    vec3 position;
};

struct CullStats {
    size_t objects = 0; ///< Mesh nodes and sprites that are not hidden, and painted meshes.
    size_t frustum_culled = 0;
    size_t occlusion_culled = 0;
    size_t drawn = 0;

    CullStats& operator+=(const CullStats& other) {
        objects += other.objects;
        frustum_culled += other.frustum_culled;
        occlusion_culled += other.occlusion_culled;
        drawn += other.drawn;
        return *this;
    }
};

/// All that one view shows. Keep one from frame to frame, so that its memory is reused.
/// It borrows the scene's looks and textures, so draw it before changing the scene.
struct DrawList {
    View view;
    Environment environment;
    std::vector<DirectionalLight> lights; ///< With unit directions in the world.
    std::span<const Look> looks;
    /// The instances come in runs, because threads fill them side by side. Their order is that of the nodes' slots,
    /// whatever is culled and however many threads there are, so depth ties always resolve the same way.
    std::vector<std::span<const Instance>> instance_runs;
    std::vector<PlacedTerrain> terrains;
    std::vector<PlacedDecal> decals;
    SpriteList sprites;
    /// Its meshes are the last of `instance_runs`, if there are any.
    WorldPaint paint;
    std::vector<Look> painted_looks;
    CullStats stats;

    /// What `instance_runs` point into.
    std::vector<std::vector<Instance>> run_storage;
    std::vector<Instance> painted_instances;

    /// The scene's looks, and then the painted ones.
    size_t look_count() const { return looks.size() + painted_looks.size(); }
    const Look& look(size_t index) const {
        return index < looks.size() ? looks[index] : painted_looks[index - looks.size()];
    }
};

struct CullOptions {
    /// How far (0..1) drawing is from the last tick's poses to this one's.
    float blend = 1;
    /// Off, nothing is culled. The pixels are the same.
    bool culling = true;
};

/// Fills `list` with what `view` shows of `scene`.
void build_draw_list(const Scene& scene, const View& view, DrawList& list, const CullOptions& options = {});

} // namespace keel
