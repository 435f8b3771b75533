#pragma once

#include "gpu/vulkan/storage.hpp"

namespace keel::gpu {

/// What a use means to Vulkan.
struct UseScope {
    VkPipelineStageFlags2 stages;
    VkAccessFlags2 access;
    VkImageLayout layout;
};

UseScope scope_of(Use use);

/// Gathers the barriers that the trackers ask for, to record them as one command.
class Barriers {
public:
    Barriers& use(BufferResource& buffer, Use next);
    Barriers& use(ImageResource& image, Use next);
    Barriers& use_level(ImageResource& image, uint32_t level, Use next);

    void record(VkCommandBuffer commands) const;

    const VkMemoryBarrier2& for_buffers() const { return buffers_; }
    const std::vector<VkImageMemoryBarrier2>& for_images() const { return images_; }

private:
    // Buffers have no layout, so one barrier serves any number of them.
    VkMemoryBarrier2 buffers_{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2};
    std::vector<VkImageMemoryBarrier2> images_;
};

} // namespace keel::gpu
