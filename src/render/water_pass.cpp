#include "render/water_pass.hpp"

#include "render/decal_binding.hpp"
#include "render/water_outline.hpp"
#include "render/water_uniforms.hpp"

namespace keel {
namespace {

constexpr uint32_t software_wave_count = 8;

uint32_t wave_count_for(const gpu::Device& device) {
    return device.info().is_cpu ? software_wave_count : shader::max_water_waves;
}

void describe_outline(gpu::PipelineDescription& description) {
    description.bind(shader::water_binding, gpu::Binding::Uniforms);
    description.streams = {{.stride = sizeof(shader::WaterVertex),
                            .attributes = {{0, gpu::Format::Float3, offsetof(shader::WaterVertex, clip)},
                                           {1, gpu::Format::Float3, offsetof(shader::WaterVertex, origin)},
                                           {2, gpu::Format::Float3, offsetof(shader::WaterVertex, step)}}}};
    description.cull = gpu::Cull::None;
    description.depth_write = false;
}

void draw_outline(const ViewFrame& frame, const gpu::PipelineDescription& description, const WaterOutline& outline) {
    const std::vector<shader::WaterVertex> vertices = outline.triangles();
    if (vertices.empty()) return;
    frame.pass.set_pipeline(frame.device.pipeline(description));
    frame.pass.set_vertices(0, frame.device.stream_copy(std::as_bytes(std::span(vertices))));
    frame.pass.draw({.count = static_cast<uint32_t>(vertices.size())});
    frame.count_draw(vertices.size() / 3);
}

void draw_water(const ViewFrame& frame, const PlacedWater& placed, const WaterOutline& outline, bool is_submerged) {
    const uint32_t wave_count = wave_count_for(frame.device);
    gpu::PipelineDescription description =
        frame.describe_lit_pipeline("water.vert", frame.target.samples > 1 ? "water_multisampled.frag" : "water.frag");
    describe_outline(description);
    description.bind(shader::water_depth_binding, gpu::Binding::Texture);
    description.constants.push_back(is_submerged ? 1 : 0);
    description.constants.push_back(wave_count);
    description.blending = gpu::Blending::Premultiplied;
    if (is_submerged) description.depth_test = gpu::DepthTest::Off;

    const shader::WaterUniforms uniforms = water_uniforms(frame.list.view, placed, wave_count);
    frame.pass.set_uniforms(shader::water_binding, frame.device.stream_copy(gpu::bytes_of(uniforms)));
    draw_outline(frame, description, outline);
}

void draw_floating_decals(const ViewFrame& frame, const WaterOutline& surface, int layer) {
    for (const PlacedDecal& placed : frame.list.decals) {
        if (!lies_on_layer(placed.decal, layer)) continue;
        WaterOutline covered = surface;
        covered.keep_column(placed.position, placed.decal.rotation, vec2(placed.decal.half_size));
        if (covered.is_empty()) continue;
        gpu::PipelineDescription description = frame.describe_pipeline("water.vert", "decal_water.frag");
        describe_outline(description);
        describe_decal(description, placed.decal.blend);
        bind_decal(frame, placed);
        draw_outline(frame, description, covered);
    }
}

} // namespace

gpu::Targets before_water(gpu::Targets targets) {
    targets.keep_depth = true;
    targets.resolve = {};
    return targets;
}

gpu::Targets for_water(gpu::Targets targets) {
    targets.read_only_depth = true;
    return targets;
}

void draw_waters(const ViewFrame& frame, const gpu::Image& depth) {
    frame.pass.set_texture(shader::water_depth_binding, depth, {.smooth = false, .mipmaps = false});
    for (const PlacedWater& placed : frame.list.waters) {
        const WaterOutline surface = WaterOutline::surface(frame.list.view, placed);
        if (surface.is_empty()) continue;
        draw_water(frame, placed, surface, false);
        draw_floating_decals(frame, surface, placed.layer);
    }
    // The water around the eye is in front of every surface.
    for (const PlacedWater& placed : frame.list.waters) {
        const WaterOutline submerged = WaterOutline::submerged(frame.list.view, placed);
        if (!submerged.is_empty()) draw_water(frame, placed, submerged, true);
    }
}

} // namespace keel
