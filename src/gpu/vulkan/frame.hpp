#pragma once

#include "gpu/vulkan/stream_allocator.hpp"
#include "gpu/vulkan/timestamps.hpp"

namespace keel::gpu {

/// The commands of one frame, and all that must stay alive until the GPU has run them.
///
/// A frame is a row of command buffers: setup, pass, setup, pass. A pass's setup buffer stays open while the pass is
/// recorded, so uploads and barriers that the pass turns out to need can still be put before it.
class Frame {
public:
    Frame(const Context& context, MemoryAllocator& allocator);

    /// Where copies and barriers go.
    VkCommandBuffer setup();
    /// A command buffer that runs after the current `setup()`.
    VkCommandBuffer append_commands();
    /// Makes the next `setup()` come after everything so far.
    void close_setup() { setup_ = VK_NULL_HANDLE; }

    StreamAllocator& stream() { return stream_; }
    Timestamps& timestamps() { return timestamps_; }
    /// Holds a resource until this frame has finished.
    void keep(std::shared_ptr<const void> resource) { kept_.push_back(std::move(resource)); }
    /// For the swapchain to signal when its image is free.
    VkSemaphore image_acquired() const { return image_acquired_.get(); }

    /// With `drawn`, the last command buffer waits for `image_acquired()`, and signals `drawn` when it is done.
    void submit(VkSemaphore drawn = VK_NULL_HANDLE);
    /// If the frame was submitted, waits for it.
    VkResult wait() const;
    /// If the frame was submitted, waits for it and empties it.
    void finish();

private:
    const Context& context_;
    Owned<VkCommandPool> pool_;
    Owned<VkFence> fence_;
    Owned<VkSemaphore> image_acquired_;
    StreamAllocator stream_;
    Timestamps timestamps_{context_};
    std::vector<std::shared_ptr<const void>> kept_;
    std::vector<VkCommandBuffer> buffers_;
    size_t buffers_used_ = 0;
    VkCommandBuffer setup_ = VK_NULL_HANDLE;
    bool in_flight_ = false;
};

} // namespace keel::gpu
