#pragma once

#include "gpu/use_tracker.hpp"
#include "gpu/vulkan/memory.hpp"

namespace keel::gpu {

struct BufferResource : std::enable_shared_from_this<BufferResource> {
    BufferResource(const Context& context, MemoryAllocator& allocator, size_t byte_count, MemoryKind kind);

    Owned<VkBuffer> handle;
    Allocation allocation;
    size_t size;
    UseTracker tracker;
    uint64_t last_pass = 0; ///< The number of the last pass to read it.
};

struct ImageResource {
    ImageResource(const Context& context, MemoryAllocator& allocator, const ImageDescription& wanted);
    /// One that a swapchain owns, and that is only copied to.
    ImageResource(VkImage borrowed, ivec2 size);

    uint32_t layer_count() const { return static_cast<uint32_t>(std::max(description.layers, 1)); }
    VkImageAspectFlags aspect() const;

    ImageDescription description;
    Owned<VkImage> handle;
    Allocation allocation;
    Owned<VkImageView> view;
    Owned<VkImageView> raw_view;    ///< Only if there is a `raw_format`.
    std::vector<UseTracker> levels; ///< One for each mipmap level.
    bool filterable = false;
    uint64_t last_pass = 0; ///< The number of the last pass to read it.
};

} // namespace keel::gpu
