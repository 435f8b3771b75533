#pragma once

#include <keel/render/renderer.hpp>

#include "render/texture_cache.hpp"
#include "shared.h"

namespace keel {

/// What anything needs to draw into a picture.
struct PassFrame {
    gpu::Device& device;
    gpu::Pass& pass;
    TextureCache& textures;
    gpu::TargetFormat target;
    FrameStats& stats;

    /// Adds one draw call to the statistics.
    void count_draw(size_t triangles) const;
};

/// What each pass needs to draw its part of one view in one frame. The view's uniforms are already bound.
struct ViewFrame : PassFrame {
    const DrawList& list;
    /// Zero if the view has no shadows.
    uint32_t shadow_cascades = 0;
    uint32_t shadow_filter = 0;
    /// Whether any point or spot light reaches into the view.
    bool has_local_lights = !list.local_lights.empty();

    /// A pipeline for shaders that include view.glsl. Append the pass's own constants and bindings to it.
    gpu::PipelineDescription describe_pipeline(std::string vertex_shader, std::string fragment_shader) const;
    /// The same for shaders that include lighting.glsl and shadow.glsl, whose bindings the renderer has set.
    gpu::PipelineDescription describe_lit_pipeline(std::string vertex_shader, std::string fragment_shader) const;
    /// Says whether what is drawn next is mirrored in the world. A mirrored camera is allowed for.
    void set_mirrored(bool mirrored) const;
};

inline bool has_fog(const Environment& environment) {
    return environment.fog_distance > 0;
}

/// Throws if the list has more lights than the shaders take.
shader::ViewUniforms view_uniforms(const DrawList& list);

} // namespace keel
