#include "render/paint_pass.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace keel {
namespace {

gpu::Pipeline paint_pipeline(const PassFrame& frame, gpu::DepthTest depth_test, bool textured) {
    const gpu::VertexStream vertices{.stride = sizeof(PaintVertex),
                                     .attributes = {{0, gpu::Format::Float3, offsetof(PaintVertex, position)},
                                                    {1, gpu::Format::Float2, offsetof(PaintVertex, uv)},
                                                    {2, gpu::Format::Rgba8, offsetof(PaintVertex, color)}}};
    return frame.device.pipeline({.vertex_shader = "paint.vert",
                                  .fragment_shader = "paint.frag",
                                  .constants = {textured ? 1u : 0u},
                                  .bindings = {gpu::Binding::Texture},
                                  .streams = {vertices},
                                  .cull = gpu::Cull::None,
                                  .depth_test = depth_test,
                                  .depth_write = false,
                                  .blending = gpu::Blending::Premultiplied,
                                  .target = frame.target});
}

/// The pixels whose centres are inside `clip`.
gpu::Rectangle scissor_for(const std::optional<Rect>& clip, ivec2 size) {
    if (!clip) return {.size = size};
    const auto nearest_edge = [&](vec2 point) { return ivec2(glm::round(glm::clamp(point, vec2(0), vec2(size)))); };
    return {nearest_edge(clip->min), nearest_edge(clip->max) - nearest_edge(clip->min)};
}

void draw_paint(const PassFrame& frame, const PaintList& list, const mat4& to_clip, ivec2 size,
                gpu::DepthTest depth_test) {
    if (list.indices.empty()) return;
    gpu::Pass& pass = frame.pass;
    pass.set_vertices(0, frame.device.stream_copy(std::as_bytes(std::span(list.vertices))));
    pass.set_indices(frame.device.stream_copy(std::as_bytes(std::span(list.indices))));

    gpu::Pipeline plain = nullptr;
    gpu::Pipeline textured = nullptr;
    for (const PaintBatch& batch : list.batches) {
        if (batch.index_count == 0) continue;
        gpu::Pipeline& pipeline = batch.texture ? textured : plain;
        if (pipeline == nullptr) pipeline = paint_pipeline(frame, depth_test, bool(batch.texture));
        pass.set_pipeline(pipeline);
        pass.push(to_clip);
        pass.set_scissor(scissor_for(batch.clip, size));
        frame.textures.bind(pass, 0, batch.texture, TexelAlpha::Premultiplied);
        pass.draw_indexed({.count = batch.index_count, .first = batch.first_index});
        frame.count_draw(batch.index_count / 3);
    }
    pass.set_scissor({.size = size});
}

} // namespace

void check_paint(const PaintList& list) {
    for (const PaintBatch& batch : list.batches) {
        if (size_t{batch.first_index} + batch.index_count > list.indices.size()) {
            fail("PaintList: a batch reaches past the {} indices", list.indices.size());
        }
        if (batch.clip && glm::any(glm::isnan(vec4(batch.clip->min, batch.clip->max))))
            fail("PaintList: a clip is NaN");
    }
    if (!list.indices.empty() && std::ranges::max(list.indices) >= list.vertices.size()) {
        fail("PaintList: an index is past the {} vertices", list.vertices.size());
    }
}

void draw_screen_paint(const PassFrame& frame, const PaintList& list, ivec2 size) {
    const vec2 scale = vec2(2, -2) / vec2(size);
    const mat4 to_clip({scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, vec4(0), {-1, 1, 0, 1});
    draw_paint(frame, list, to_clip, size, gpu::DepthTest::Off);
}

void draw_view_paint(const ViewFrame& frame) {
    const View& view = frame.list.view;
    draw_paint(frame, frame.list.paint.in_world, view.eye_relative_matrix(), view.size(),
               gpu::DepthTest::NearerOrEqual);
    draw_screen_paint(frame, frame.list.paint.on_view, view.size());
}

} // namespace keel
