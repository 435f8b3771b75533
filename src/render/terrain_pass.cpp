#include "render/terrain_pass.hpp"

#include "render/terrain_uniforms.hpp"

#include <set>

namespace keel {
namespace {

static_assert(DetailTree::patch_cells == shader::terrain_patch_cells);
constexpr uint32_t patch_triangles = 2 * DetailTree::patch_cells * DetailTree::patch_cells;

GroundPlacement placement_of(const PlacedTerrain& placed, const View& view) {
    return {*placed.terrain.heightfield(), placed.world, view.eye()};
}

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

} // namespace

void DrawnTerrain::bind(gpu::Pass& pass) const {
    pass.set_uniforms(shader::terrain_binding, uniforms);
    pass.set_texture(shader::terrain_heights_binding, heights, {.smooth = false, .mipmaps = false});
    pass.set_vertices(0, instances);
}

gpu::PipelineDescription describe_patch_pipeline(const ViewFrame& frame, std::string fragment_shader) {
    gpu::PipelineDescription description = frame.describe_pipeline("terrain.vert", std::move(fragment_shader));
    for (const gpu::Binding binding : {gpu::Binding::Uniforms, gpu::Binding::Texture, gpu::Binding::Texture}) {
        description.bindings.push_back(binding);
    }
    description.streams = {{.stride = sizeof(shader::PatchInstance),
                            .per_instance = true,
                            .attributes = {{0, gpu::Format::Float4, offsetof(shader::PatchInstance, place)},
                                           {1, gpu::Format::Float4, offsetof(shader::PatchInstance, edge_collapse)}}}};
    // From beyond the rim, the underside of a hill is in plain view.
    description.cull = gpu::Cull::None;
    return description;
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
        wanted_units[placed.terrain.heightfield().get()].insert(slope_unit_for(placement_of(placed, list.view)));
    }
    for (const PlacedTerrain& placed : list.terrains) {
        const Heightfield& field = *placed.terrain.heightfield();
        const std::set<float>& units = wanted_units[&field];
        Copies& copies = copies_of(placed.terrain);
        std::erase_if(copies, [&](const auto& copy) { return !units.contains(copy.first); });
        for (const float unit : units) {
            copies.try_emplace(unit, device, field.tiles(), unit).first->second.update(device, field.tiles());
        }
    }
    if (!indices_ && !list.terrains.empty()) indices_ = whole_patch_indices(device);
}

std::vector<DrawnTerrain> TerrainPass::draw(const ViewFrame& frame) {
    std::vector<DrawnTerrain> all_drawn;
    for (const PlacedTerrain& placed : frame.list.terrains) {
        DrawnTerrain drawn{*placed.terrain.heightfield(), placement_of(placed, frame.list.view)};
        select_patches(drawn.field, drawn.placement, frame.list.view, placed.terrain.look().pixel_error, drawn.patches);
        if (drawn.patches.empty()) continue;
        if (all_drawn.empty()) {
            frame.pass.set_pipeline(frame.device.pipeline(describe_patch_pipeline(frame, "terrain.frag")));
            frame.pass.set_indices(indices_.slice(), gpu::IndexType::Uint16);
        }
        draw_terrain(frame, placed.terrain, drawn);
        all_drawn.push_back(std::move(drawn));
    }
    return all_drawn;
}

void TerrainPass::draw_terrain(const ViewFrame& frame, const Terrain& terrain, DrawnTerrain& drawn) {
    const TerrainImages& images = copies_of(terrain).at(slope_unit_for(drawn.placement));
    drawn.heights = images.heights();
    drawn.uniforms = frame.device.stream_copy(gpu::bytes_of(terrain_uniforms(terrain, drawn.placement, images)));
    drawn.instances = stream_patches(frame.device, drawn.patches);
    drawn.bind(frame.pass);
    frame.pass.set_texture(shader::terrain_surface_binding, images.slopes(),
                           {.address_u = gpu::Address::Clamp, .address_v = gpu::Address::Clamp});
    frame.pass.draw_indexed({.count = 3 * patch_triangles, .instances = static_cast<uint32_t>(drawn.patches.size())});
    frame.count_draw(patch_triangles * drawn.patches.size());
}

} // namespace keel
