#include "gpu/vulkan/barriers.hpp"

namespace keel::gpu {
namespace {

template <class Barrier>
void widen_to(Barrier& barrier, Transition transition) {
    const UseScope before = scope_of(transition.before);
    const UseScope after = scope_of(transition.after);
    barrier.srcStageMask |= before.stages;
    if (writes(transition.before)) barrier.srcAccessMask |= before.access;
    barrier.dstStageMask |= after.stages;
    barrier.dstAccessMask |= after.access;
}

} // namespace

UseScope scope_of(Use use) {
    constexpr VkPipelineStageFlags2 shaders =
        VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT;
    constexpr VkPipelineStageFlags2 copies = VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT;
    switch (use) {
        case Use::None:
            break;
        case Use::CopySource:
            return {copies, VK_ACCESS_2_TRANSFER_READ_BIT, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
        case Use::CopyTarget:
            return {copies, VK_ACCESS_2_TRANSFER_WRITE_BIT, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
        case Use::DrawInput:
            return {VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT | shaders,
                    VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_2_INDEX_READ_BIT | VK_ACCESS_2_UNIFORM_READ_BIT,
                    VK_IMAGE_LAYOUT_UNDEFINED};
        case Use::Sampled:
            return {shaders, VK_ACCESS_2_SHADER_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        case Use::ColorTarget:
            return {VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
                    VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
        case Use::DepthTarget:
            return {VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
                    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
                    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
        case Use::DepthSource:
            return {
                VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT | shaders,
                VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_SHADER_READ_BIT,
                VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL};
        case Use::HostRead:
            return {VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT, VK_IMAGE_LAYOUT_UNDEFINED};
        // The swapchain's semaphores are waited for and signalled at these stages, which chains them to the barriers.
        case Use::Acquired:
            return {copies, VK_ACCESS_2_NONE, VK_IMAGE_LAYOUT_UNDEFINED};
        case Use::Present:
            return {VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, VK_ACCESS_2_NONE, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};
    }
    return {VK_PIPELINE_STAGE_2_NONE, VK_ACCESS_2_NONE, VK_IMAGE_LAYOUT_UNDEFINED};
}

Barriers& Barriers::use(BufferResource& buffer, Use next) {
    const std::optional<Transition> transition = buffer.tracker.use(next);
    if (transition && transition->before != Use::None) widen_to(buffers_, *transition);
    return *this;
}

Barriers& Barriers::use(ImageResource& image, Use next) {
    for (uint32_t level = 0; level < image.levels.size(); ++level) use_level(image, level, next);
    return *this;
}

Barriers& Barriers::use_level(ImageResource& image, uint32_t level, Use next) {
    if (const std::optional<Transition> transition = image.levels[level].use(next)) {
        images_.push_back({.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                           .oldLayout = scope_of(transition->before).layout,
                           .newLayout = scope_of(transition->after).layout,
                           .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                           .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                           .image = image.handle.get(),
                           .subresourceRange = {image.aspect(), level, 1, 0, image.layer_count()}});
        widen_to(images_.back(), *transition);
    }
    return *this;
}

void Barriers::record(VkCommandBuffer commands) const {
    const bool any_buffer = buffers_.dstStageMask != 0;
    if (!any_buffer && images_.empty()) return;
    const VkDependencyInfo info{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                .memoryBarrierCount = any_buffer ? 1u : 0u,
                                .pMemoryBarriers = &buffers_,
                                .imageMemoryBarrierCount = count_of(images_),
                                .pImageMemoryBarriers = images_.data()};
    vkCmdPipelineBarrier2(commands, &info);
}

} // namespace keel::gpu
