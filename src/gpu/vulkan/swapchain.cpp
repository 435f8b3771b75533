#include "gpu/vulkan/swapchain.hpp"

#include "core/fail.hpp"
#include "gpu/vulkan/barriers.hpp"
#include "gpu/vulkan/transfers.hpp"

namespace keel::gpu {
namespace {

bool is_srgb(VkFormat format) {
    return format == VK_FORMAT_B8G8R8A8_SRGB || format == VK_FORMAT_R8G8B8A8_SRGB ||
           format == VK_FORMAT_A8B8G8R8_SRGB_PACK32;
}

Format without_srgb(Format format) {
    return format == Format::Bgra8Srgb ? Format::Bgra8 : Format::Rgba8;
}

VkPresentModeKHR choose_present_mode(const Context& context, bool vsync) {
    if (vsync) return VK_PRESENT_MODE_FIFO_KHR;
    const auto offered = list_of<VkPresentModeKHR>(vkGetPhysicalDeviceSurfacePresentModesKHR, context.physical,
                                                   context.instance.surface());
    for (const VkPresentModeKHR mode : {VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR}) {
        if (std::ranges::find(offered, mode) != offered.end()) return mode;
    }
    return VK_PRESENT_MODE_FIFO_KHR;
}

uint32_t choose_image_count(const VkSurfaceCapabilitiesKHR& surface) {
    const uint32_t wanted = std::max(surface.minImageCount, 3u);
    return surface.maxImageCount == 0 ? wanted : std::min(wanted, surface.maxImageCount);
}

// Opaque is the lowest bit. Pictures are opaque, so any other mode looks the same.
VkCompositeAlphaFlagBitsKHR choose_alpha(VkCompositeAlphaFlagsKHR offered) {
    return static_cast<VkCompositeAlphaFlagBitsKHR>(offered & ~(offered - 1));
}

// With the identity, the window system turns the picture to suit the display.
VkSurfaceTransformFlagBitsKHR choose_transform(const VkSurfaceCapabilitiesKHR& surface) {
    const bool has_identity = (surface.supportedTransforms & VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR) != 0;
    return has_identity ? VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR : surface.currentTransform;
}

} // namespace

VkSurfaceFormatKHR choose_surface_format(std::span<const VkSurfaceFormatKHR> offered) {
    if (offered.empty()) fail("Vulkan: the window offers no pixel format");
    const auto rank = [](const VkSurfaceFormatKHR& entry) {
        const bool copies = choose_delivery(Format::Bgra8Srgb, entry.format, true) == Delivery::Copy;
        return std::tuple(entry.colorSpace == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR, copies, is_srgb(entry.format));
    };
    return *std::ranges::max_element(offered, {}, rank);
}

Delivery choose_delivery(Format picture, VkFormat window, bool same_size) {
    if (same_size && (window == to_vulkan(picture) || window == to_vulkan(without_srgb(picture))))
        return Delivery::Copy;
    return is_srgb(window) ? Delivery::Blit : Delivery::BlitEncoded;
}

VkExtent2D choose_extent(const VkSurfaceCapabilitiesKHR& surface, ivec2 picture_size) {
    const bool window_decides = surface.currentExtent.width != UINT32_MAX;
    if (window_decides) return surface.currentExtent;
    const VkExtent2D wanted = to_extent(picture_size);
    return {std::min(std::max(wanted.width, surface.minImageExtent.width), surface.maxImageExtent.width),
            std::min(std::max(wanted.height, surface.minImageExtent.height), surface.maxImageExtent.height)};
}

Swapchain::Swapchain(const Context& context, MemoryAllocator& allocator, bool vsync)
    : context_(context),
      allocator_(allocator),
      format_(choose_surface_format(list_of<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, context.physical,
                                                                context.instance.surface()))),
      mode_(choose_present_mode(context, vsync)) {}

void Swapchain::submit_and_show(Frame& frame, ImageResource& picture) {
    const std::optional<uint32_t> index = acquire(frame.image_acquired(), picture.description.size);
    if (!index) {
        frame.submit();
        return;
    }
    frame.close_setup();
    deliver(frame, picture, images_[*index]);
    frame.submit(drawn_[*index].get());

    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = drawn_[*index].address(),
                                .swapchainCount = 1,
                                .pSwapchains = handle_.address(),
                                .pImageIndices = &*index};
    const VkResult result = vkQueuePresentKHR(context_.queue, &info);
    if (result != VK_SUCCESS) stale_ = true;
    if (result != VK_ERROR_OUT_OF_DATE_KHR) check(result, "show a frame");
}

std::optional<uint32_t> Swapchain::acquire(VkSemaphore acquired, ivec2 picture_size) {
    // Some window systems never report a resize, so a new size of picture counts as one.
    if (picture_size != picture_size_) stale_ = true;
    constexpr int attempts = 2;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (stale_ && !rebuild(picture_size)) break;
        uint32_t index = 0;
        const VkResult result =
            vkAcquireNextImageKHR(context_.device(), handle_.get(), UINT64_MAX, acquired, VK_NULL_HANDLE, &index);
        // A suboptimal image is still acquired and its semaphore signalled, so it is shown before rebuilding.
        stale_ = result != VK_SUCCESS;
        if (result == VK_ERROR_OUT_OF_DATE_KHR) continue;
        check(result, "get the window's next image");
        return index;
    }
    return std::nullopt;
}

bool Swapchain::rebuild(ivec2 picture_size) {
    VkSurfaceCapabilitiesKHR surface;
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(context_.physical, context_.instance.surface(), &surface),
          "measure the window");
    const VkExtent2D extent = choose_extent(surface, picture_size);
    if (extent.width == 0 || extent.height == 0) return false;
    if ((surface.supportedUsageFlags & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
        fail("{}: the driver cannot copy a picture to this window", context_.info.name);
    }

    check(vkDeviceWaitIdle(context_.device()), "finish the frames before a resize");
    // Creating a swapchain retires the old one even if it fails.
    const Owned<VkSwapchainKHR> old = std::move(handle_);
    const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                        .surface = context_.instance.surface(),
                                        .minImageCount = choose_image_count(surface),
                                        .imageFormat = format_.format,
                                        .imageColorSpace = format_.colorSpace,
                                        .imageExtent = extent,
                                        .imageArrayLayers = 1,
                                        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                        .preTransform = choose_transform(surface),
                                        .compositeAlpha = choose_alpha(surface.supportedCompositeAlpha),
                                        .presentMode = mode_,
                                        .clipped = VK_TRUE,
                                        .oldSwapchain = old.get()};
    handle_ = create_owned<vkCreateSwapchainKHR, vkDestroySwapchainKHR, VkSwapchainKHR>(context_.device(), info,
                                                                                        "create the window's images");
    images_ = list_of<VkImage>(vkGetSwapchainImagesKHR, context_.device(), handle_.get());
    while (drawn_.size() < images_.size()) drawn_.push_back(create_semaphore(context_.device()));
    size_ = ivec2(extent.width, extent.height);
    picture_size_ = picture_size;
    stale_ = false;
    return true;
}

void Swapchain::deliver(Frame& frame, ImageResource& picture, VkImage image) {
    ImageResource window(image, size_);
    const ImageDescription& source = picture.description;
    switch (choose_delivery(source.format, format_.format, source.size == size_)) {
        case Delivery::Copy:
            copy_image(frame, picture, window);
            break;
        case Delivery::Blit:
            blit_level(frame, picture, 0, window, 0);
            break;
        case Delivery::BlitEncoded: {
            const ImageDescription wanted{.size = source.size, .format = without_srgb(source.format)};
            if (!encoded_copy_ || encoded_copy_->description != wanted) {
                encoded_copy_ = std::make_shared<ImageResource>(context_, allocator_, wanted);
            }
            frame.keep(encoded_copy_);
            copy_image(frame, picture, *encoded_copy_);
            blit_level(frame, *encoded_copy_, 0, window, 0);
        }
    }
    Barriers().use(window, Use::Present).record(frame.setup());
}

} // namespace keel::gpu
