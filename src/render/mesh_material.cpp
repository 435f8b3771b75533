#include "render/mesh_material.hpp"

#include "assets/material_maps.hpp"
#include "assets/shader_state.hpp"
#include "render/canvas.hpp"

#include <array>

namespace keel {
namespace {

constexpr uint32_t feature_of_map(uint32_t map) {
    return shader::mesh_first_map << map;
}

bool has_faces(const GpuMesh& mesh) {
    return (mesh.features & (shader::mesh_points | shader::mesh_lines)) == 0;
}

/// glTF leaves points and lines that have no normals unlit.
bool takes_light(const GpuMesh& mesh, const Material& material) {
    return material.shading != Shading::Unlit && (has_faces(mesh) || (mesh.features & shader::mesh_no_normals) == 0);
}

/// Only the maps that can change a pixel.
uint32_t map_features(const GpuMesh& mesh, const Material& material) {
    const bool lit = takes_light(mesh, material);
    std::array<bool, shader::mesh_map_count> matters{};
    matters[shader::metal_rough_map] = lit && material.shading == Shading::Physical;
    matters[shader::normal_map] = lit && (has_faces(mesh) || (mesh.features & shader::mesh_tangents) != 0);
    matters[shader::occlusion_map] = lit;
    matters[shader::emissive_map] = material.shading != Shading::Unlit;

    uint32_t features = 0;
    for (uint32_t map = 0; map < shader::mesh_map_count; ++map) {
        if (matters[map] && maps_of(material)[map]->texture) features |= feature_of_map(map);
    }
    return features;
}

uint32_t light_features(const MeshDraw& draw, uint32_t other_features) {
    const Material& material = draw.look.material;
    if (!takes_light(draw.mesh, material)) return 0;
    const uint32_t shadowed = draw.frame.shadow_cascades > 0 ? shader::mesh_shadowed : 0;
    if (material.shading == Shading::Physical) return shadowed | shader::mesh_lit_at_pixels | shader::mesh_physical;

    // With any of these, only a pixel knows which way it faces or how much light it gets.
    constexpr uint32_t known_at_pixels = shader::mesh_double_sided | shader::mesh_no_normals | shader::mesh_custom |
                                         feature_of_map(shader::normal_map) | feature_of_map(shader::occlusion_map);
    const bool same_at_corners = draw.mesh.faceted && !draw.frame.has_local_lights;
    const bool at_vertices =
        (other_features & known_at_pixels) == 0 && (material.shading == Shading::Gouraud || same_at_corners);
    return shadowed | (at_vertices ? shader::mesh_lit_at_vertices : shader::mesh_lit_at_pixels);
}

bool has_even_faces(const MeshDraw& draw, uint32_t features) {
    if ((features & (shader::mesh_colors | shader::mesh_lit_at_pixels)) != 0) return false;
    return (features & shader::mesh_lit_at_vertices) == 0 || (draw.mesh.faceted && !draw.frame.has_local_lights);
}

shader::UvRows uv_rows(const glm::mat3x2& transform, int uv_set) {
    const glm::mat2x3 rows = glm::transpose(transform);
    return {vec4(rows[0], static_cast<float>(uv_set)), vec4(rows[1], 0)};
}

shader::MaterialConstants material_constants(const MeshDraw& draw) {
    const Material& material = draw.look.material;
    const View& view = draw.frame.list.view;
    return {.color = material.color.to_vec4(),
            .uv_rows = uv_rows(material.uv_transform, material.uv_set),
            .emissive = material.shading == Shading::Unlit ? vec3(0) : vec3(material.emissive.to_vec4()),
            .alpha_cutoff = material.alpha_cutoff,
            .eye = view.eye(),
            .handedness = draw.batch.mirrored ? -1.0f : 1.0f,
            .metallic = material.metallic,
            .roughness = material.roughness,
            .normal_scale = material.normal_scale,
            .occlusion_strength = material.occlusion_strength,
            .view_handedness = to_affine(view.camera_matrix()).is_mirrored() ? -1.0f : 1.0f,
            .vertex_count = static_cast<uint32_t>(draw.look.mesh.data()->positions.size())};
}

} // namespace

uint32_t shape_features(const MeshDraw& draw) {
    const MeshData& data = *draw.look.mesh.data();
    uint32_t features = draw.mesh.features;
    if (draw.batch.deformed && !data.skinning.empty()) features |= shader::mesh_skinned;
    if (draw.batch.deformed && !data.morph_targets.empty()) features |= shader::mesh_morphed;
    if (draw.look.material.double_sided) features |= shader::mesh_double_sided;
    return features;
}

uint32_t hole_features(const Material& material) {
    const uint32_t textured = material.texture ? shader::mesh_textured : 0;
    if (material.is_masked()) return shader::mesh_masked | textured;
    return can_discard(material.shader) ? shader::mesh_custom | textured : 0;
}

uint32_t shading_features(const MeshDraw& draw) {
    const Material& material = draw.look.material;
    uint32_t features = shape_features(draw) | map_features(draw.mesh, material);
    if (material.texture) features |= shader::mesh_textured;
    if (material.is_masked()) features |= shader::mesh_masked;
    if (material.is_blended()) features |= shader::mesh_blended;
    if (material.shader) features |= shader::mesh_custom;
    if (draw.frame.target.color == raw_picture_format) features |= shader::mesh_encoded;
    features |= light_features(draw, features);
    if (has_even_faces(draw, features)) features |= shader::mesh_even_faces;
    return features;
}

gpu::PipelineDescription describe_shading(const ViewFrame& frame, uint32_t features) {
    constexpr uint32_t pixel_work =
        shader::mesh_textured | shader::mesh_masked | shader::mesh_lit_at_pixels | shader::mesh_shadowed;
    const bool is_veiled = (features & (shader::mesh_blended | shader::mesh_faded)) != 0 && !frame.list.waters.empty();
    const bool plain = (features & pixel_work) == 0 && !has_fog(frame.list.environment) && !is_veiled;
    std::string shaders = plain ? "mesh_plain" : "mesh_simple";
    if (reads_maps(features)) shaders = "mesh";

    gpu::PipelineDescription description = frame.describe_lit_pipeline(shaders + ".vert", shaders + ".frag");
    if (reads_maps(features)) {
        description.bind(shader::mesh_map_rows_binding, gpu::Binding::Uniforms);
        for (uint32_t map = 0; map < shader::mesh_map_count; ++map) {
            description.bind(shader::mesh_first_map_binding + map, gpu::Binding::Texture);
        }
    }
    if ((features & (shader::mesh_blended | shader::mesh_faded)) != 0) {
        description.blending = gpu::Blending::Alpha;
        description.depth_write = false;
    }
    return description;
}

void bind_material(const MeshDraw& draw, uint32_t features) {
    const ViewFrame& frame = draw.frame;
    frame.pass.push(material_constants(draw));
    if ((features & shader::mesh_textured) == 0) return;
    const bool reads_alpha = (features & (shader::mesh_masked | shader::mesh_blended)) != 0;
    frame.textures.bind(frame.pass, shader::mesh_texture_binding, draw.look.material.texture,
                        reads_alpha ? TexelAlpha::Premultiplied : TexelAlpha::Straight);
}

void bind_maps(const MeshDraw& draw) {
    const ViewFrame& frame = draw.frame;
    shader::MapRows rows{};
    for (uint32_t index = 0; index < shader::mesh_map_count; ++index) {
        const TextureMap& map = *maps_of(draw.look.material)[index];
        const uint32_t binding = shader::mesh_first_map_binding + index;
        rows.of[index] = uv_rows(map.uv_transform, map.uv_set);
        if (index == shader::emissive_map) {
            frame.textures.bind(frame.pass, binding, map.texture, TexelAlpha::Straight);
        } else {
            frame.textures.bind_linear(frame.pass, binding, map.texture);
        }
    }
    frame.pass.set_uniforms(shader::mesh_map_rows_binding, frame.device.stream_copy(gpu::bytes_of(rows)));
}

} // namespace keel
