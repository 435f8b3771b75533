#include "render/terrain_pass.hpp"

#include "render/terrain_uniforms.hpp"
#include "render/user_shader.hpp"

#include <set>

namespace keel {
namespace {

static_assert(DetailTree::patch_cells == shader::terrain_patch_cells);
constexpr uint32_t patch_triangles = 2 * DetailTree::patch_cells * DetailTree::patch_cells;
constexpr uint32_t second_paint_group = 2;

gpu::Buffer whole_patch_indices(gpu::Device& device) {
    std::vector<uint16_t> indices;
    append_patch_indices({{0, 0}, ivec2(DetailTree::patch_cells)}, indices);
    return device.create_buffer(std::as_bytes(std::span(indices)));
}

gpu::Slice stream_patches(gpu::Device& device, std::span<const Patch> patches) {
    const auto room = device.stream<shader::PatchInstance>(patches.size());
    std::ranges::transform(patches, room.items.begin(), [](const Patch& patch) {
        return shader::PatchInstance{vec4(patch.origin, patch.step, patch.collapse), patch.edge_collapse};
    });
    return room.slice;
}

/// Returns a bit for each layer whose texture can show. The others are not even uploaded.
uint32_t bind_layer_textures(const ViewFrame& frame, const TerrainLook& look, uint32_t painted_groups) {
    uint32_t textured = 0;
    for (uint32_t index = 0; index < max_terrain_layers; ++index) {
        const TerrainLayer& layer = look.layers[index];
        const bool can_show = index <= snow_layer || layer.rule || (painted_groups & second_paint_group) != 0;
        const Texture texture = can_show ? layer.texture : Texture{};
        frame.textures.bind(frame.pass, shader::first_layer_binding + index, texture, TexelAlpha::Straight);
        if (texture) textured |= 1U << index;
    }
    return textured;
}

gpu::PipelineDescription drawing_patches(gpu::PipelineDescription description) {
    description.bind(shader::terrain_binding, gpu::Binding::Uniforms);
    description.bind(shader::terrain_heights_binding, gpu::Binding::Texture);
    description.bind(shader::terrain_surface_binding, gpu::Binding::Texture);
    description.streams = {{.stride = sizeof(shader::PatchInstance),
                            .per_instance = true,
                            .attributes = {{0, gpu::Format::Float4, offsetof(shader::PatchInstance, place)},
                                           {1, gpu::Format::Float4, offsetof(shader::PatchInstance, edge_collapse)}}}};
    // From beyond the rim, the underside of a hill is in plain view.
    description.cull = gpu::Cull::None;
    return description;
}

gpu::PipelineDescription describe_ground_pipeline(const ViewFrame& frame, const TerrainLook& look, uint32_t textured) {
    gpu::PipelineDescription description = drawing_patches(frame.describe_lit_pipeline("terrain.vert", "terrain.frag"));
    for (uint32_t next = shader::terrain_surface_binding + 1; next < shader::first_layer_binding + max_terrain_layers;
         ++next) {
        description.bind(next, gpu::Binding::Texture);
    }
    description.constants.resize(shader::painted_groups_id + 1);
    description.constants[shader::is_mottled_id] = look.variation > 0 ? 1 : 0;
    description.constants[shader::textured_layers_id] = textured;
    for (uint32_t index = 0; index < max_terrain_layers; ++index) {
        if (look.layers[index].rule) description.constants[shader::ruled_layers_id] |= 1U << index;
    }
    add_user_shader(frame.device.info(), look.shader, description);
    return description;
}

/// Keeps the patches' order, nearest first, and reads paint only on those that have some.
void draw_patch_runs(const ViewFrame& frame, gpu::PipelineDescription description, const DrawnTerrain& drawn,
                     const PaintAtlas& paint) {
    const std::span<const Patch> patches = drawn.patches;
    std::array<gpu::Pipeline, 2 * second_paint_group> pipelines{};
    for (uint32_t first = 0, end = 0; first < patches.size(); first = end) {
        const uint32_t groups = paint.groups_under(patches[first]);
        while (end < patches.size() && paint.groups_under(patches[end]) == groups) ++end;
        description.constants[shader::painted_groups_id] = groups;
        if (pipelines[groups] == nullptr) pipelines[groups] = frame.device.pipeline(description);
        frame.pass.set_pipeline(pipelines[groups]);
        frame.pass.set_cull(drawn.cull);
        frame.pass.draw_indexed({.count = 3 * patch_triangles, .instances = end - first, .first_instance = first});
        frame.count_draw(size_t{patch_triangles} * (end - first));
    }
}

} // namespace

void DrawnTerrain::bind(gpu::Pass& pass) const {
    pass.set_uniforms(shader::terrain_binding, uniforms);
    pass.set_texture(shader::terrain_heights_binding, heights, {.smooth = false, .mipmaps = false});
    pass.set_vertices(0, instances);
}

gpu::PipelineDescription describe_patch_pipeline(const ViewFrame& frame, std::string fragment_shader) {
    return drawing_patches(frame.describe_pipeline("terrain.vert", std::move(fragment_shader)));
}

void append_patch_indices(GridRect cells, std::vector<uint16_t>& indices) {
    constexpr int row = DetailTree::patch_cells + 1;
    cells.for_each([&](ivec2 cell) {
        for (const int corner : {0, row, row + 1, 0, row + 1, 1}) {
            indices.push_back(static_cast<uint16_t>(cell.y * row + cell.x + corner));
        }
    });
}

TerrainPass::Copies& TerrainPass::copies_of(const Terrain& terrain) {
    return copies_.get(terrain.heightfield(), [] { return Copies{}; });
}

void TerrainPass::upload(gpu::Device& device, const DrawList& list) {
    std::map<const Heightfield*, std::set<float>> wanted_units;
    for (const PlacedTerrain& placed : list.terrains) {
        wanted_units[placed.terrain.heightfield().get()].insert(slope_unit_for(placed.shown->placement));
    }
    for (const PlacedTerrain& placed : list.terrains) {
        const Heightfield& field = *placed.terrain.heightfield();
        const std::set<float>& units = wanted_units[&field];
        Copies& copies = copies_of(placed.terrain);
        std::erase_if(copies.ground, [&](const auto& copy) { return !units.contains(copy.first); });
        for (const float unit : units) {
            copies.ground.try_emplace(unit, device, field.tiles(), unit).first->second.update(device, field.tiles());
        }
        copies.paint.update(device, field.paint());
    }
    if (!indices_ && !list.terrains.empty()) indices_ = whole_patch_indices(device);
}

std::vector<DrawnTerrain> TerrainPass::draw(const ViewFrame& frame) {
    std::vector<DrawnTerrain> all_drawn;
    for (const PlacedTerrain& placed : frame.list.terrains) {
        const PatchView& shown = *placed.shown;
        if (shown.patches.empty()) continue;
        DrawnTerrain drawn{shown.field, shown.placement, shown.patches,
                           shown.shows_only_top ? gpu::Cull::Back : gpu::Cull::None};
        draw_terrain(frame, placed.terrain, drawn);
        all_drawn.push_back(drawn);
    }
    return all_drawn;
}

void TerrainPass::draw_casters(const ViewFrame& frame) {
    for (const PlacedTerrain& placed : frame.list.terrains) {
        const PatchView& shown = *placed.shown;
        const TerrainImages& images = copies_of(placed.terrain).ground.begin()->second;
        const shader::TerrainUniforms uniforms = terrain_uniforms(placed.terrain, shown.placement, images);
        DrawnTerrain drawn{shown.field, shown.placement, shown.patches};
        drawn.heights = images.heights();
        drawn.uniforms = frame.device.stream_copy(gpu::bytes_of(uniforms));
        drawn.instances = stream_patches(frame.device, shown.patches);
        drawn.bind(frame.pass);
        frame.pass.set_texture(shader::terrain_surface_binding, images.slopes());
        frame.pass.set_indices(indices_.slice(), gpu::IndexType::Uint16);
        frame.pass.set_pipeline(frame.device.pipeline(describe_patch_pipeline(frame, "")));
        frame.pass.draw_indexed(
            {.count = 3 * patch_triangles, .instances = static_cast<uint32_t>(shown.patches.size())});
        frame.count_draw(patch_triangles * shown.patches.size());
    }
}

void TerrainPass::draw_terrain(const ViewFrame& frame, const Terrain& terrain, DrawnTerrain& drawn) {
    const Copies& copies = copies_of(terrain);
    const TerrainImages& images = copies.ground.at(slope_unit_for(drawn.placement));
    drawn.heights = images.heights();
    drawn.uniforms = frame.device.stream_copy(gpu::bytes_of(terrain_uniforms(terrain, drawn.placement, images)));
    drawn.instances = stream_patches(frame.device, drawn.patches);
    drawn.bind(frame.pass);
    frame.pass.set_texture(shader::terrain_surface_binding, images.slopes(),
                           {.address_u = gpu::Address::Clamp, .address_v = gpu::Address::Clamp});
    copies.paint.bind(frame.pass);
    bind_user_shader(frame, terrain.look().shader);
    const uint32_t textured = bind_layer_textures(frame, terrain.look(), copies.paint.groups());
    frame.pass.set_indices(indices_.slice(), gpu::IndexType::Uint16);
    frame.set_mirrored(glm::determinant(mat3(drawn.placement.to_eye)) < 0);
    draw_patch_runs(frame, describe_ground_pipeline(frame, terrain.look(), textured), drawn, copies.paint);
}

} // namespace keel
