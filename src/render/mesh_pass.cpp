#include "render/mesh_pass.hpp"

#include "render/user_shader.hpp"

#include <unordered_map>

namespace keel {
namespace {

constexpr uint32_t mesh_vertex_stream = 0;

/// Adds what every pipeline of meshes has.
gpu::PipelineDescription with_mesh_inputs(gpu::PipelineDescription description, uint32_t features) {
    description.constants.push_back(features);
    for (const uint32_t binding :
         {shader::mesh_texture_binding, shader::mesh_pose_binding, shader::mesh_morph_binding}) {
        description.bind(binding, gpu::Binding::Texture);
    }
    description.streams = {mesh_vertex_layout(features)};
    MeshInstances::describe_streams(description, features);
    if ((features & shader::mesh_points) != 0) description.primitive = gpu::Primitive::Points;
    if ((features & shader::mesh_lines) != 0) description.primitive = gpu::Primitive::Lines;
    if ((features & shader::mesh_double_sided) != 0) description.cull = gpu::Cull::None;
    return description;
}

/// The pipelines that one run of batches has used so far, by their features.
class MeshPipelines {
public:
    void set(const ViewFrame& frame, uint32_t features, const Shader& shader,
             FunctionRef<gpu::PipelineDescription()> describe) {
        gpu::Pipeline& pipeline =
            shader ? with_shaders_[{shader.state()->source.get(), features}] : pipelines_[features];
        if (pipeline == nullptr) {
            gpu::PipelineDescription description = describe();
            add_user_shader(frame.device.info(), shader, description);
            pipeline = frame.device.pipeline(description);
        }
        frame.pass.set_pipeline(pipeline);
        bind_user_shader(frame, shader);
    }

private:
    std::unordered_map<uint32_t, gpu::Pipeline> pipelines_;
    std::map<std::pair<const ShaderSource*, uint32_t>, gpu::Pipeline> with_shaders_;
};

void draw_mesh_batch(const MeshDraw& draw, uint32_t features) {
    const auto& [frame, batch, look, mesh] = draw;
    const GpuMesh::Level& level = mesh.level(frame.device, look.mesh, batch.level);
    gpu::Pass& pass = frame.pass;
    frame.set_mirrored(batch.mirrored);
    bind_material(draw, features);
    if ((features & shader::mesh_morphed) != 0) {
        pass.set_texture(shader::mesh_morph_binding, mesh.morph_texels(frame.device, *look.mesh.data()),
                         {.smooth = false, .mipmaps = false});
    }
    pass.set_vertices(mesh_vertex_stream, level.vertices.slice());
    pass.set_indices(level.indices);
    pass.draw_indexed({.count = level.index_count, .instances = batch.count, .first_instance = batch.first});
    frame.count_draw(look.mesh.triangle_count() > 0 ? size_t{level.index_count} / 3 * batch.count : 0);
}

} // namespace

void MeshPass::each_draw(const ViewFrame& frame, const MeshInstances& instances, std::span<const Batch> batches,
                         FunctionRef<void(const MeshDraw&)> draw) {
    if (batches.empty()) return;
    for (const uint32_t binding :
         {shader::mesh_texture_binding, shader::mesh_pose_binding, shader::mesh_morph_binding}) {
        frame.textures.bind(frame.pass, binding, {}, TexelAlpha::Straight);
    }
    instances.bind(frame.pass);
    for (const Batch& batch : batches) {
        const Look& look = frame.list.look(batch.look);
        if (!look.mesh || look.mesh.data()->indices.empty()) continue;
        draw({frame, batch, look, meshes_.of(look.mesh)});
    }
}

void MeshPass::draw_shaded(const ViewFrame& frame, std::span<const Batch> batches) {
    MeshPipelines pipelines;
    each_draw(frame, instances_, batches, [&](const MeshDraw& draw) {
        uint32_t features = shading_features(draw);
        if (instances_.has_tints()) features |= shader::mesh_tinted | (draw.batch.blended ? shader::mesh_faded : 0);
        pipelines.set(frame, features, draw.look.material.shader,
                      [&] { return with_mesh_inputs(describe_shading(frame, features), features); });
        if (reads_maps(features)) bind_maps(draw);
        draw_mesh_batch(draw, features);
    });
}

void MeshPass::draw_casters(const ViewFrame& frame, const MeshInstances& casters, Adjust adjust) {
    MeshPipelines pipelines;
    each_draw(frame, casters, casters.batches().opaque(), [&](const MeshDraw& draw) {
        if (!draw.look.material.casts_shadow || draw.look.mesh.triangle_count() == 0) return;
        const uint32_t holes = hole_features(draw.look.material);
        const uint32_t features = shape_features(draw) | holes;
        pipelines.set(frame, features, holes != 0 ? draw.look.material.shader : Shader(), [&] {
            gpu::PipelineDescription description =
                with_mesh_inputs(holes != 0 ? frame.describe_pipeline("mesh_bare.vert", "mesh_caster.frag")
                                            : frame.describe_pipeline("mesh_depth.vert", ""),
                                 features);
            adjust(description);
            return description;
        });
        draw_mesh_batch(draw, features);
    });
}

void MeshPass::draw_again(const ViewFrame& frame, const MeshInstances& chosen, Adjust adjust) {
    MeshPipelines pipelines;
    each_draw(frame, chosen, chosen.batches().opaque(), [&](const MeshDraw& draw) {
        if (draw.look.mesh.triangle_count() == 0) return;
        const uint32_t features = shape_features(draw);
        pipelines.set(frame, features, Shader(), [&] {
            gpu::PipelineDescription description =
                with_mesh_inputs(frame.describe_lit_pipeline("mesh_bare.vert", ""), features);
            description.depth_test = gpu::DepthTest::Equal;
            description.depth_write = false;
            adjust(description);
            return description;
        });
        draw_mesh_batch(draw, features);
    });
}

} // namespace keel
