#include "render/decal_binding.hpp"

#include "decal_shared.h"
#include "scene/water_placement.hpp"

#include <limits>

namespace keel {
namespace {

/// Water that carries all of a decal stops it, or it would show a second time on the bottom.
float lowest_reach(const DrawList& list, const PlacedDecal& placed) {
    float lowest = std::numeric_limits<float>::lowest();
    for (const PlacedWater& sheet : list.waters) {
        const float height = sheet.position.y - list.view.eye().y;
        if (height > 0 || !lies_on_layer(placed.decal, sheet.layer)) continue;
        const vec3 offset = placed.position - sheet.position;
        const vec2 corner = glm::abs(level_axes(placed.decal.rotation - sheet.yaw)[0]) * placed.decal.half_size;
        const vec2 farthest = glm::abs(vec2(offset.x, offset.z) * level_axes(sheet.yaw)) + corner.x + corner.y;
        if (!sheet.water.size || glm::all(glm::lessThanEqual(farthest, *sheet.water.size / 2.0f))) {
            lowest = std::max(lowest, height);
        }
    }
    return lowest;
}

} // namespace

void describe_decal(gpu::PipelineDescription& description, Blend blend) {
    description.bind(shader::decal_binding, gpu::Binding::Uniforms);
    description.bind(shader::decal_image_binding, gpu::Binding::Texture);
    description.depth_write = false;
    description.blending = blend == Blend::Alpha ? gpu::Blending::Alpha : gpu::Blending::Additive;
}

void bind_decal(const ViewFrame& frame, const PlacedDecal& placed) {
    const Decal& decal = placed.decal;
    const vec3 offset = placed.position - frame.list.view.eye();
    const glm::mat2 axes = level_axes(decal.rotation) / (2 * decal.half_size);
    const shader::DecalUniforms uniforms{.tint = decal.tint.to_vec4(),
                                         .center = {offset.x, offset.z},
                                         .u_axis = axes[0],
                                         .v_axis = axes[1],
                                         .fog_share = decal.blend == Blend::Alpha ? 1.0f : 0.0f,
                                         .lowest = lowest_reach(frame.list, placed)};
    frame.pass.set_uniforms(shader::decal_binding, frame.device.stream_copy(gpu::bytes_of(uniforms)));

    // Clamped, or one edge of the image would bleed into the other.
    Sampling sampling = decal.texture.sampling();
    sampling.wrap_u = Wrap::Clamp;
    sampling.wrap_v = Wrap::Clamp;
    frame.textures.bind(frame.pass, shader::decal_image_binding, decal.texture, sampling, TexelAlpha::Premultiplied);
}

} // namespace keel
