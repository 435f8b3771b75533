#pragma once

#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/decal.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/look.hpp>
#include <keel/scene/node.hpp>
#include <keel/scene/paint_list.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/terrain.hpp>
#include <keel/visibility/sprite_list.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace keel {

class Scene;
struct PatchView;

/// One mesh to draw.
struct Instance {
    Affine world;
    uint32_t look : 28; ///< For `DrawList::look`.
    uint32_t level : 4; ///< Of detail. Zero is the whole mesh.
    uint32_t slot;      ///< The low half of the node's id, or zero for a painted mesh.
};

/// One mesh to draw that joints or morph targets move.
struct DeformedInstance {
    Instance instance;
    vec3 center; ///< Of its posed bounds, in the world.
    /// Into `DeformedList::joints`, which are enough for every joint that the mesh names, if it names any.
    uint32_t first_joint;
    /// Into `DeformedList::morph_weights`, of which there is one for each of the mesh's targets.
    uint32_t first_morph_weight;
    Box posed_bounds{}; ///< Before `Instance::world` places them.
};

/// A vertex is morphed, then moved by its joints' matrices, and then placed by `Instance::world`.
struct DeformedList {
    std::vector<DeformedInstance> instances; ///< In the order of their slots.
    std::vector<Affine> joints;
    std::vector<float> morph_weights;
};

/// A point or spot light, in the world. A point light has an outer angle of 180 degrees.
struct PlacedLight {
    vec3 position;
    SpotLight light; ///< With a unit direction, and a range above zero.
};

struct PlacedTerrain {
    Terrain terrain;
    mat4 world;
    /// The patches to draw, for Keel's own modules.
    std::shared_ptr<const PatchView> shown;
};

/// A decal whose `rotation` already includes its node's yaw.
struct PlacedDecal {
    Decal decal;
    vec3 position;
};

struct PlacedWater {
    Water water;
    vec3 position;
    Angle yaw;
    int layer;
    double seconds; ///< Of game time.
};

struct CullStats {
    size_t objects = 0; ///< Mesh nodes and sprites that are not hidden, and painted meshes.
    size_t frustum_culled = 0;
    size_t occlusion_culled = 0;
    size_t drawn = 0;
    size_t occluders = 0; ///< Meshes and terrain patches in the occlusion buffer, counted in each of its strips.

    // Milliseconds for each stage.
    double poses_ms = 0;   ///< World matrices.
    double tree_ms = 0;    ///< Bringing the bounds tree up to date.
    double culling_ms = 0; ///< By frustum and occlusion, which are one walk.
    double listing_ms = 0; ///< Matrices and levels of detail of what is left, and all that is not a mesh.

    CullStats& operator+=(const CullStats& other) {
        objects += other.objects;
        frustum_culled += other.frustum_culled;
        occlusion_culled += other.occlusion_culled;
        drawn += other.drawn;
        occluders += other.occluders;
        poses_ms += other.poses_ms;
        tree_ms += other.tree_ms;
        culling_ms += other.culling_ms;
        listing_ms += other.listing_ms;
        return *this;
    }
};

/// What occlusion culling did in one view.
struct OcclusionReport {
    std::vector<Node> occluders;
    /// The occlusion buffer covers the view with this many cells. It is empty if none was drawn.
    ivec2 size{0};
    /// For each cell, row by row from the top left, the depth beyond which all is hidden. Infinity if there is none.
    std::vector<float> depths;
};

/// What culling keeps of one view from frame to frame. A copy starts afresh.
class CullMemory {
public:
    struct State;

    CullMemory();
    CullMemory(const CullMemory& other);
    CullMemory& operator=(const CullMemory& other);
    ~CullMemory();

    State& state();

private:
    std::unique_ptr<State> state_;
};

struct CullOptions {
    /// How far (0..1) drawing is from the last tick's poses to this one's.
    float blend = 1;
    /// Off, nothing is culled. The pixels are the same.
    bool culling = true;
    /// Off, only what is outside the view is culled. The pixels are the same.
    bool occlusion = true;
    /// How many pixels a simpler level of a mesh may stray from the whole one. Zero draws every mesh whole.
    float detail_error = 1;
    /// Off, levels of detail that take long to make are made in the background, and the mesh is drawn whole meanwhile.
    bool wait_for_detail = true;
    /// If set, meshes are culled and their levels chosen for this view, to be looked at from the one that is drawn.
    std::optional<View> culling_view{};
    /// Whether to fill `DrawList::occlusion`, which takes time.
    bool report = false;
};

/// All that one view shows. Keep one from frame to frame, so that its memory is reused.
/// It borrows the scene's looks and textures, so draw it before changing the scene.
struct DrawList {
    /// What it was built from, for passes that look at the scene from elsewhere, as shadows do.
    const Scene* scene = nullptr;
    CullOptions options;
    View view;
    Environment environment;
    std::vector<DirectionalLight> lights; ///< With unit directions in the world.
    std::vector<PlacedLight> local_lights;
    std::span<const Look> looks;
    /// The instances come in runs, because threads fill them side by side. Their order is that of the nodes' slots,
    /// whatever is culled and however many threads there are, so depth ties always resolve the same way.
    std::vector<std::span<const Instance>> instance_runs;
    /// These are in no run.
    DeformedList deformed;
    std::vector<PlacedTerrain> terrains;
    std::vector<PlacedDecal> decals;
    std::vector<PlacedWater> waters; ///< Farthest from the eye's height first.
    SpriteList sprites;
    /// Its meshes are the last of `instance_runs`, if there are any.
    WorldPaint paint;
    std::vector<Look> painted_looks;
    CullStats stats;
    /// Filled only for `CullOptions::report`.
    OcclusionReport occlusion;

    /// What `instance_runs` point into.
    std::vector<std::vector<Instance>> run_storage;
    std::vector<Instance> painted_instances;
    CullMemory memory;

    /// The scene's looks, and then the painted ones.
    size_t look_count() const { return looks.size() + painted_looks.size(); }
    const Look& look(size_t index) const {
        return index < looks.size() ? looks[index] : painted_looks[index - looks.size()];
    }
};

/// Fills `list` with what `view` shows of `scene`.
void build_draw_list(const Scene& scene, const View& view, DrawList& list, const CullOptions& options = {});

} // namespace keel
