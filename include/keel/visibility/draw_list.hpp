#pragma once

#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/decal.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/look.hpp>
#include <keel/terrain/terrain.hpp>

#include <span>
#include <vector>

namespace keel {

class Scene;

/// One mesh node to draw.
struct Instance {
    Affine world;
    uint32_t look; ///< An index into `DrawList::looks`.
    uint32_t slot; ///< The low half of the node's id.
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
    size_t objects = 0; ///< Mesh nodes that are not hidden.
    size_t frustum_culled = 0;
    size_t occlusion_culled = 0;
    size_t drawn = 0;
};

/// All that one view shows. Keep one from frame to frame, so that its memory is reused.
/// It borrows the scene's looks, so draw it before changing the scene.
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
    CullStats stats;

    /// What `instance_runs` point into.
    std::vector<std::vector<Instance>> run_storage;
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
