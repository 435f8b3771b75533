#include "render/sprite_pass.hpp"

#include <keel/core/parallel.hpp>

#include "render/sprite_batches.hpp"
#include "render/sprite_tiles.hpp"

#include <bit>
#include <map>

namespace keel {
namespace {

gpu::VertexStream sprite_stream() {
    constexpr uint32_t quad = offsetof(SpriteInstance, quad);
    return {.stride = sizeof(SpriteInstance),
            .per_instance = true,
            .attributes = {{0, gpu::Format::Float3, quad + offsetof(SpriteQuad, corner)},
                           {1, gpu::Format::Float3, quad + offsetof(SpriteQuad, across)},
                           {2, gpu::Format::Float3, quad + offsetof(SpriteQuad, down)},
                           {3, gpu::Format::Uint, offsetof(SpriteInstance, flags)},
                           {4, gpu::Format::Float4, offsetof(SpriteInstance, tint)},
                           {5, gpu::Format::Float4, offsetof(SpriteInstance, region)}}};
}

/// Clamped where the sprite ends, or its opposite edge would bleed in.
Wrap sprite_wrap(Wrap own, bool repeats) {
    if (!repeats) return Wrap::Clamp;
    return own == Wrap::Mirror ? Wrap::Mirror : Wrap::Repeat;
}

class SpriteDrawer {
public:
    explicit SpriteDrawer(const ViewFrame& frame) : frame_(frame) {
        // Every binding needs an image, even those that a pipeline never reads.
        for (uint32_t slot = 0; slot < shader::sprite_texture_slots; ++slot) bind(slot, {}, Repeat::None);
    }

    void draw(const SpriteBatch& batch, uint32_t first_of_run) {
        frame_.pass.set_pipeline(pipeline_for(std::bit_ceil(batch.texture_count), batch.has_regions));
        for (uint32_t slot = 0; slot < batch.texture_count; ++slot) bind(slot, *batch.textures[slot], batch.repeat);
        frame_.pass.push(shader::SpriteConstants{vec4(batch.tiles.min, batch.tiles.max)});
        frame_.pass.draw({.count = 4, .instances = batch.count, .first_instance = first_of_run + batch.first});
        frame_.count_draw(size_t{2} * batch.count);
    }

private:
    void bind(uint32_t slot, const Texture& texture, Repeat repeat) {
        Sampling sampling = texture.sampling();
        sampling.wrap_u = sprite_wrap(sampling.wrap_u, repeats_along(repeat, 0));
        sampling.wrap_v = sprite_wrap(sampling.wrap_v, repeats_along(repeat, 1));
        frame_.textures.bind(frame_.pass, shader::sprite_texture_binding + slot, texture, sampling,
                             TexelAlpha::Premultiplied);
    }

    gpu::Pipeline pipeline_for(uint32_t slots, bool has_regions) {
        gpu::Pipeline& pipeline = pipelines_[{slots, has_regions}];
        if (pipeline != nullptr) return pipeline;
        gpu::PipelineDescription description = frame_.describe_pipeline("sprite.vert", "sprite.frag");
        description.constants.push_back(slots);
        description.constants.push_back(has_regions ? 1 : 0);
        description.bindings.resize(shader::sprite_texture_binding + shader::sprite_texture_slots,
                                    gpu::Binding::Texture);
        description.streams = {sprite_stream()};
        description.primitive = gpu::Primitive::TriangleStrip;
        description.cull = gpu::Cull::None;
        description.depth_write = false;
        description.blending = gpu::Blending::Premultiplied;
        pipeline = frame_.device.pipeline(description);
        return pipeline;
    }

    const ViewFrame& frame_;
    std::map<std::pair<uint32_t, bool>, gpu::Pipeline> pipelines_;
};

} // namespace

void draw_sprites(const ViewFrame& frame) {
    const std::vector<SpriteRun>& runs = frame.list.sprites.runs;
    std::vector<uint32_t> firsts;
    uint32_t count = 0;
    for (const SpriteRun& run : runs) {
        firsts.push_back(count);
        count += static_cast<uint32_t>(run.sprites.size());
    }
    if (count == 0) return;

    const gpu::Streamed<SpriteInstance> instances = frame.device.stream<SpriteInstance>(count);
    std::vector<std::vector<SpriteBatch>> batches(runs.size());
    parallel_for(runs.size(), 1, [&](size_t run, size_t /*end*/) {
        batches[run] = batch_sprites(runs[run], frame.list.view, instances.items.data() + firsts[run]);
    });

    frame.pass.set_vertices(0, instances.slice);
    SpriteDrawer drawer(frame);
    for (size_t run = 0; run < runs.size(); ++run) {
        for (const SpriteBatch& batch : batches[run]) drawer.draw(batch, firsts[run]);
    }
}

} // namespace keel
