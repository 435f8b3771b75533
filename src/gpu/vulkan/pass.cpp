#include "gpu/pass.hpp"

#include "core/fail.hpp"
#include "gpu/vulkan/barriers.hpp"
#include "gpu/vulkan/pass_recording.hpp"

namespace keel::gpu {

void Pass::set_pipeline(Pipeline pipeline) {
    const Pipeline previous = std::exchange(recording_.pipeline, pipeline);
    set_cull(pipeline->cull);
    if (pipeline == previous) return;
    if (previous == nullptr || previous->layout != pipeline->layout) recording_.descriptors_changed = true;
    vkCmdBindPipeline(recording_.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline->handle.get());
}

void Pass::set_viewport(Rectangle area) {
    // The negative height turns Vulkan's +Y down into +Y up.
    const vec2 corner(recording_.area().corner + area.corner);
    const vec2 size(glm::max(area.size, 1));
    const VkViewport viewport{corner.x, corner.y + size.y, size.x, -size.y, 0, 1};
    vkCmdSetViewport(recording_.commands, 0, 1, &viewport);
    set_scissor(area);
}

void Pass::set_scissor(Rectangle area) {
    const Rectangle whole = recording_.area();
    const ivec2 low = glm::clamp(area.corner, ivec2(0), whole.size);
    const ivec2 high = glm::clamp(area.corner + area.size, low, whole.size);
    const VkRect2D scissor{{whole.corner.x + low.x, whole.corner.y + low.y}, to_extent(high - low)};
    vkCmdSetScissor(recording_.commands, 0, 1, &scissor);
}

void Pass::set_mirrored(bool mirrored) {
    if (std::exchange(recording_.mirrored, mirrored) == mirrored) return;
    vkCmdSetFrontFace(recording_.commands, mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
}

void Pass::set_cull(Cull cull) {
    if (std::exchange(recording_.cull, cull) == cull) return;
    VkCullModeFlags mode = VK_CULL_MODE_NONE;
    if (cull == Cull::Back) mode = VK_CULL_MODE_BACK_BIT;
    if (cull == Cull::Front) mode = VK_CULL_MODE_FRONT_BIT;
    vkCmdSetCullMode(recording_.commands, mode);
}

void Pass::set_uniforms(uint32_t binding, Slice slice) {
    const size_t most = recording_.context.info.max_uniform_bytes;
    if (slice.size == 0 || slice.size > most)
        fail("Pass::set_uniforms: the size must be 1 to {}, not {}", most, slice.size);
    recording_.uniforms.at(binding) = {recording_.read(slice), slice.offset, slice.size};
    recording_.descriptors_changed = true;
}

void Pass::set_texture(uint32_t binding, const Image& image, const Sampler& sampler) {
    const Targets& targets = recording_.targets;
    const bool is_own_depth = targets.read_only_depth && image.resource() == targets.depth.resource();
    const VkDescriptorImageInfo texture{recording_.samplers.get(sampler, *image.resource()),
                                        is_own_depth ? image.resource()->view.get() : recording_.read(image),
                                        scope_of(is_own_depth ? Use::DepthSource : Use::Sampled).layout};
    VkDescriptorImageInfo& current = recording_.textures.at(binding);
    if (current.sampler == texture.sampler && current.imageView == texture.imageView) return;
    current = texture;
    recording_.descriptors_changed = true;
}

void Pass::set_vertices(uint32_t stream, Slice slice) {
    VkBuffer buffer = recording_.read(slice);
    const VkDeviceSize offset = slice.offset;
    vkCmdBindVertexBuffers(recording_.commands, stream, 1, &buffer, &offset);
}

void Pass::set_indices(Slice slice, IndexType type) {
    vkCmdBindIndexBuffer(recording_.commands, recording_.read(slice), slice.offset,
                         type == IndexType::Uint16 ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32);
}

void Pass::push_bytes(std::span<const std::byte> bytes) {
    vkCmdPushConstants(recording_.commands, recording_.layout().handle.get(), both_shaders, 0, count_of(bytes),
                       bytes.data());
}

void Pass::draw(const Draw& call) {
    recording_.record_draw(call, [&](const Draw& part) {
        vkCmdDraw(recording_.commands, part.count, part.instances, part.first, part.first_instance);
    });
}

void Pass::draw_indexed(const Draw& call) {
    recording_.record_draw(call, [&](const Draw& part) {
        vkCmdDrawIndexed(recording_.commands, part.count, part.instances, part.first, part.base_vertex,
                         part.first_instance);
    });
}

} // namespace keel::gpu
