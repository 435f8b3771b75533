#pragma once

#include "render/mesh_pass.hpp"
#include "render/shadow_record.hpp"
#include "render/terrain_pass.hpp"
#include "visibility/shadow_cascades.hpp"

namespace keel {

/// What lit pipelines need of one view's shadows.
struct ViewShadows {
    /// The specialisation constants. The first is zero if the view has no shadows.
    uint32_t cascades = 0;
    uint32_t filter = 0;
    gpu::Image map{};
    gpu::Slice uniforms{};

    void bind(gpu::Pass& pass) const;
};

/// Draws the cascades of the sun's shadows, and keeps them from frame to frame.
class ShadowPass {
public:
    /// Throws if the options are impossible.
    ShadowPass(gpu::Device& device, TextureCache& textures, MeshPass& meshes, TerrainPass& terrains,
               const ShadowOptions& options);

    /// Drops the maps that the last frame did not use.
    void begin_frame();
    /// Call it outside any pass, once the list's terrains are uploaded. The result is good for the rest of the frame.
    ViewShadows draw(const DrawList& list, FrameStats& stats);

private:
    /// The cascades of one view, side by side.
    struct Atlas {
        gpu::Image depths;
        std::vector<CascadeRecord> records;
    };

    CascadeLimits limits_for(const View& view) const;
    CascadeFit fit(const DrawList& list) const;
    Atlas& next_atlas(const CascadeFit& fit);
    void draw_cascade(const DrawList& list, const CascadeFit& fit, size_t index, Atlas& atlas, FrameStats& stats);
    /// The cascade's `corner` counts from that of the targets' area.
    void draw_casters(const shader::ViewUniforms& uniforms, const gpu::Targets& targets, ivec2 corner,
                      FrameStats& stats);
    ViewShadows no_shadows();

    gpu::Device& device_;
    TextureCache& textures_;
    MeshPass& meshes_;
    TerrainPass& terrains_;
    ShadowOptions options_;
    bool is_high_quality_;
    /// One for each view with shadows, in the order of drawing.
    std::vector<Atlas> atlases_;
    size_t atlases_used_ = 0;
    DrawList casters_;
    MeshInstances instances_;
    /// Stand-ins for a view with no shadows.
    gpu::Image blank_map_;
    gpu::Buffer blank_uniforms_;
};

} // namespace keel
