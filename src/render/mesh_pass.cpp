#include "render/mesh_pass.hpp"

#include "render/canvas.hpp"

namespace keel {
namespace {

constexpr uint32_t mesh_vertex_stream = 0;
constexpr uint32_t mesh_instance_stream = 1;

uint32_t mesh_features(const GpuMesh& mesh, const Material& material) {
    uint32_t features = 0;
    if (mesh.layout.uvs) features |= shader::mesh_uvs;
    if (mesh.layout.colors) features |= shader::mesh_colors;
    if (material.texture) features |= shader::mesh_textured;
    if (material.alpha == AlphaMode::Mask && material.alpha_cutoff > 0) features |= shader::mesh_masked;
    if (material.is_blended()) features |= shader::mesh_blended;
    if (material.double_sided) features |= shader::mesh_double_sided;
    if (material.shading == Shading::Lambert) {
        // Only a pixel knows which side it shows.
        features |= mesh.faceted && !material.double_sided ? shader::mesh_lit_at_vertices : shader::mesh_lit_at_pixels;
    }
    return features;
}

gpu::VertexStream matrix_rows_stream() {
    gpu::VertexStream stream{.stride = sizeof(Affine), .per_instance = true};
    for (uint32_t row = 0; row < 3; ++row) {
        stream.attributes.push_back(
            {shader::instance_location + row, gpu::Format::Float4, row * uint32_t{sizeof(vec4)}});
    }
    return stream;
}

gpu::Pipeline mesh_pipeline(const ViewFrame& frame, VertexLayout layout, uint32_t features) {
    constexpr uint32_t pixel_work = shader::mesh_textured | shader::mesh_masked | shader::mesh_lit_at_pixels;
    const bool plain = (features & pixel_work) == 0 && !has_fog(frame.list.environment);
    const std::string shaders = plain ? "mesh_plain" : "mesh";
    gpu::PipelineDescription description = frame.describe_pipeline(shaders + ".vert", shaders + ".frag");
    description.constants.push_back(features);
    description.bindings.push_back(gpu::Binding::Texture);
    description.streams = {layout.stream(), matrix_rows_stream()};
    if ((features & shader::mesh_double_sided) != 0) description.cull = gpu::Cull::None;
    if ((features & shader::mesh_blended) != 0) {
        description.blending = gpu::Blending::Alpha;
        description.depth_write = false;
    }
    return frame.device.pipeline(description);
}

shader::MaterialConstants material_constants(const Material& material, bool mirrored) {
    const glm::mat2x3 uv_rows = glm::transpose(material.uv_transform);
    return {.color = material.color.to_vec4(),
            .u_row = vec4(uv_rows[0], 0),
            .v_row = vec4(uv_rows[1], 0),
            .alpha_cutoff = material.alpha_cutoff,
            .handedness = mirrored ? -1.0f : 1.0f};
}

} // namespace

void MeshPass::prepare(gpu::Device& device, const DrawList& list) {
    const gpu::Streamed<Affine> matrices = device.stream<Affine>(count_instances(list));
    batches_.build(list, matrices.items);
    matrices_ = matrices.slice;
    pipelines_.fill(nullptr);
}

void MeshPass::draw(const ViewFrame& frame, std::span<const Batch> batches) {
    frame.pass.set_vertices(mesh_instance_stream, matrices_);
    for (const Batch& batch : batches) draw_batch(frame, batch);
}

void MeshPass::draw_batch(const ViewFrame& frame, const Batch& batch) {
    const Look& look = frame.list.look(batch.look);
    if (look.mesh.triangle_count() == 0) return;
    GpuMesh& mesh = meshes_.get(look.mesh.data(), [&] { return GpuMesh(*look.mesh.data()); });
    const GpuMesh::Level& level = mesh.level(frame.device, look.mesh, batch.level);
    const uint32_t encoding = frame.target.color == raw_picture_format ? shader::mesh_encoded : 0;
    const uint32_t features = mesh_features(mesh, look.material) | encoding;
    gpu::Pipeline& pipeline = pipelines_[features];
    if (pipeline == nullptr) pipeline = mesh_pipeline(frame, mesh.layout, features);

    gpu::Pass& pass = frame.pass;
    pass.set_pipeline(pipeline);
    frame.set_mirrored(batch.mirrored);
    const bool reads_alpha = (features & (shader::mesh_masked | shader::mesh_blended)) != 0;
    frame.textures.bind(pass, shader::mesh_texture_binding, look.material.texture,
                        reads_alpha ? TexelAlpha::Premultiplied : TexelAlpha::Straight);
    pass.push(material_constants(look.material, batch.mirrored));
    pass.set_vertices(mesh_vertex_stream, level.vertices.slice());
    pass.set_indices(level.indices);
    pass.draw_indexed({.count = level.index_count, .instances = batch.count, .first_instance = batch.first});
    frame.count_draw(size_t{level.index_count} / 3 * batch.count);
}

} // namespace keel
