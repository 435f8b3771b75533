#pragma once

#include "render/paint_atlas.hpp"
#include "render/terrain_images.hpp"
#include "render/view_frame.hpp"
#include "terrain/patch_view.hpp"

#include <map>

namespace keel {

/// One terrain as it was drawn in this view.
struct DrawnTerrain {
    const Heightfield& field;
    const GroundPlacement& placement;
    std::span<const Patch> patches;
    gpu::Cull cull = gpu::Cull::None;
    gpu::Image heights{};
    gpu::Slice uniforms{};
    gpu::Slice instances{};

    /// Gives terrain.vert all it needs but indices. Instance `i` is patch `i`.
    void bind(gpu::Pass& pass) const;
};

/// A pipeline that draws patches, from both sides, with `fragment_shader`.
gpu::PipelineDescription describe_patch_pipeline(const ViewFrame& frame, std::string fragment_shader);

/// Appends the triangles of some of a patch's cells.
void append_patch_indices(GridRect cells, std::vector<uint16_t>& indices);

/// Draws a view's terrains, one instanced call for each run of patches that are painted alike.
class TerrainPass {
public:
    /// Brings the GPU's copies up to date. Call it before anything else in the frame, which a large upload may end.
    void upload(gpu::Device& device, const DrawList& list);
    /// The result is good for the rest of the view.
    std::vector<DrawnTerrain> draw(const ViewFrame& frame);
    /// Draws only the depths of terrains that have been uploaded for any view.
    void draw_casters(const ViewFrame& frame);

    void drop_unused() { copies_.drop_unused(); }

private:
    struct Copies {
        /// By slope unit, since nodes of very different scales may share one heightfield.
        std::map<float, TerrainImages> ground;
        PaintAtlas paint;
    };

    Copies& copies_of(const Terrain& terrain);
    void draw_terrain(const ViewFrame& frame, const Terrain& terrain, DrawnTerrain& drawn);

    SharedCache<Heightfield, Copies> copies_;
    gpu::Buffer indices_;
};

} // namespace keel
