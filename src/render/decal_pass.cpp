#include "render/decal_pass.hpp"

#include "render/decal_binding.hpp"
#include "scene/water_placement.hpp"
#include "terrain/patch_cover.hpp"

namespace keel {
namespace {

class DecalPainter {
public:
    explicit DecalPainter(const ViewFrame& frame) : frame_(frame), to_clip_(frame.list.view.eye_relative_matrix()) {}

    void paint(const DrawnTerrain& terrain, const PlacedDecal& placed) {
        const Decal& decal = placed.decal;
        const vec3 offset = placed.position - frame_.list.view.eye();
        const vec2 center(offset.x, offset.z);
        const glm::mat2 directions = level_axes(decal.rotation);
        covers_.clear();
        cover_patches(terrain.field, terrain.placement, terrain.patches, center, directions * decal.half_size, covers_);

        // A cell of flat ground can fill the picture, so the cells alone do not bound the cost.
        Box covered;
        for (const PatchCover& cover : covers_) covered.include(cover.box);
        if (covered.is_empty()) return;
        const GridRect pixels = pixels_around(covered, to_clip_ * terrain.placement.to_eye, frame_.list.view.size());
        if (pixels.is_empty()) return;

        frame_.pass.set_scissor({pixels.begin, pixels.size()});
        frame_.pass.set_pipeline(pipeline_for(decal.blend));
        terrain.bind(frame_.pass);
        bind_decal(frame_, placed);
        for (const PatchCover& cover : covers_) draw_cells(cover);
    }

private:
    gpu::Pipeline pipeline_for(Blend blend) {
        gpu::Pipeline& pipeline = blend == Blend::Alpha ? alpha_pipeline_ : additive_pipeline_;
        if (pipeline != nullptr) return pipeline;
        gpu::PipelineDescription description = describe_patch_pipeline(frame_, "decal.frag");
        description.depth_test = gpu::DepthTest::Equal;
        describe_decal(description, blend);
        pipeline = frame_.device.pipeline(description);
        return pipeline;
    }

    void draw_cells(const PatchCover& cover) {
        indices_.clear();
        append_patch_indices(cover.cells, indices_);
        frame_.pass.set_indices(frame_.device.stream_copy(std::as_bytes(std::span(indices_))), gpu::IndexType::Uint16);
        frame_.pass.draw_indexed(
            {.count = static_cast<uint32_t>(indices_.size()), .first_instance = static_cast<uint32_t>(cover.patch)});
        frame_.count_draw(indices_.size() / 3);
    }

    const ViewFrame& frame_;
    mat4 to_clip_;
    gpu::Pipeline alpha_pipeline_ = nullptr;
    gpu::Pipeline additive_pipeline_ = nullptr;
    std::vector<PatchCover> covers_;
    std::vector<uint16_t> indices_;
};

} // namespace

void draw_decals(const ViewFrame& frame, std::span<const DrawnTerrain> terrains) {
    if (frame.list.decals.empty()) return;
    DecalPainter painter(frame);
    for (const PlacedDecal& decal : frame.list.decals) {
        for (const DrawnTerrain& terrain : terrains) painter.paint(terrain, decal);
    }
    frame.pass.set_scissor({.size = frame.list.view.size()});
}

} // namespace keel
