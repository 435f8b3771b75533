#pragma once

#include "gpu/vulkan/frame.hpp"

namespace keel::gpu {

/// How a picture's encoded bytes reach a window's image unchanged.
enum class Delivery {
    Copy,        ///< The bytes already match.
    Blit,        ///< Both are sRGB, so the blit decodes and encodes again.
    BlitEncoded, ///< The window's format is not sRGB, so the blit starts from a copy that is not marked sRGB either.
};

VkSurfaceFormatKHR choose_surface_format(std::span<const VkSurfaceFormatKHR> offered);
Delivery choose_delivery(Format picture, VkFormat window, bool same_size);
/// Zero while the window has no area.
VkExtent2D choose_extent(const VkSurfaceCapabilitiesKHR& surface, ivec2 picture_size);

/// The images of a window. It follows the window's size by itself.
class Swapchain {
public:
    Swapchain(const Context& context, MemoryAllocator& allocator, bool vsync);

    /// Submits `frame`, and shows `picture` after it if the window has any area.
    void submit_and_show(Frame& frame, ImageResource& picture);

private:
    std::optional<uint32_t> acquire(VkSemaphore acquired, ivec2 picture_size);
    bool rebuild(ivec2 picture_size);
    void deliver(Frame& frame, ImageResource& picture, VkImage image);

    const Context& context_;
    MemoryAllocator& allocator_;
    VkSurfaceFormatKHR format_;
    VkPresentModeKHR mode_;
    /// One for each image: only acquiring an image again shows that presenting it has finished with its semaphore.
    std::vector<Owned<VkSemaphore>> drawn_;
    Owned<VkSwapchainKHR> handle_;
    std::vector<VkImage> images_;
    std::shared_ptr<ImageResource> encoded_copy_;
    ivec2 size_{0};
    ivec2 picture_size_{0};
    bool stale_ = true;
};

} // namespace keel::gpu
