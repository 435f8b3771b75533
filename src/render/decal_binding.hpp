#pragma once

#include "render/view_frame.hpp"

namespace keel {

/// Turns a pipeline whose fragment shader includes decal.glsl into one that lays a decal over what is drawn.
void describe_decal(gpu::PipelineDescription& description, Blend blend);

/// Sets what decal.glsl reads.
void bind_decal(const ViewFrame& frame, const PlacedDecal& placed);

inline bool lies_on_layer(const Decal& decal, int layer) {
    return (decal.layers >> layer & 1) != 0;
}

} // namespace keel
