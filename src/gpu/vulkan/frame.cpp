#include "gpu/vulkan/frame.hpp"

#include "gpu/vulkan/barriers.hpp"

#include <array>

namespace keel::gpu {
namespace {

VkSemaphoreSubmitInfo at_stage_of(Use use, VkSemaphore semaphore) {
    return {
        .sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO, .semaphore = semaphore, .stageMask = scope_of(use).stages};
}

} // namespace

Frame::Frame(const Context& context, MemoryAllocator& allocator)
    : context_(context), image_acquired_(create_semaphore(context.device())), stream_(context, allocator) {
    const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                       .queueFamilyIndex = context.queue_family};
    pool_ = create_owned<vkCreateCommandPool, vkDestroyCommandPool, VkCommandPool>(context.device(), pool,
                                                                                   "create a command pool");
    const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    fence_ = create_owned<vkCreateFence, vkDestroyFence, VkFence>(context.device(), fence, "create a fence");
}

VkCommandBuffer Frame::setup() {
    if (setup_ == VK_NULL_HANDLE) setup_ = append_commands();
    return setup_;
}

VkCommandBuffer Frame::append_commands() {
    if (buffers_used_ == buffers_.size()) {
        const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                               .commandPool = pool_.get(),
                                               .commandBufferCount = 1};
        VkCommandBuffer added = VK_NULL_HANDLE;
        check(vkAllocateCommandBuffers(context_.device(), &info, &added), "create a command buffer");
        buffers_.push_back(added);
    }
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                         .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    check(vkBeginCommandBuffer(buffers_[buffers_used_], &begin), "start recording");
    return buffers_[buffers_used_++];
}

void Frame::submit(VkSemaphore drawn) {
    close_setup();
    std::vector<VkCommandBufferSubmitInfo> commands;
    for (VkCommandBuffer buffer : std::span(buffers_).first(std::exchange(buffers_used_, 0))) {
        check(vkEndCommandBuffer(buffer), "record a frame");
        commands.push_back({.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, .commandBuffer = buffer});
    }

    // Two batches, so that drawing need not wait for the window.
    const uint32_t presenting = drawn != VK_NULL_HANDLE ? 1 : 0;
    const uint32_t drawing = count_of(commands) - presenting;
    const VkSemaphoreSubmitInfo wait = at_stage_of(Use::Acquired, image_acquired());
    const VkSemaphoreSubmitInfo signal = at_stage_of(Use::Present, drawn);
    const std::array batches{VkSubmitInfo2{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                                           .commandBufferInfoCount = drawing,
                                           .pCommandBufferInfos = commands.data()},
                             VkSubmitInfo2{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                                           .waitSemaphoreInfoCount = 1,
                                           .pWaitSemaphoreInfos = &wait,
                                           .commandBufferInfoCount = 1,
                                           .pCommandBufferInfos = commands.data() + drawing,
                                           .signalSemaphoreInfoCount = 1,
                                           .pSignalSemaphoreInfos = &signal}};
    check(vkQueueSubmit2(context_.queue, 1 + presenting, batches.data(), fence_.get()), "submit a frame");
    in_flight_ = true;
}

VkResult Frame::wait() const {
    return in_flight_ ? vkWaitForFences(context_.device(), 1, fence_.address(), VK_TRUE, UINT64_MAX) : VK_SUCCESS;
}

void Frame::finish() {
    if (!in_flight_) return;
    check(wait(), "finish a frame");
    in_flight_ = false;
    check(vkResetFences(context_.device(), 1, fence_.address()), "reset a fence");
    check(vkResetCommandPool(context_.device(), pool_.get(), 0), "reset a command pool");
    kept_.clear();
    stream_.reset();
    timestamps_.collect();
}

} // namespace keel::gpu
