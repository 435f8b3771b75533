#include "gpu/vulkan/storage.hpp"

#include "core/fail.hpp"

#include <bit>

namespace keel::gpu {
namespace {

Owned<VkBuffer> create_buffer_handle(VkDevice device, size_t size) {
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                  .size = std::max<size_t>(size, 1),
                                  .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                           VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                                           VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
    return create_owned<vkCreateBuffer, vkDestroyBuffer, VkBuffer>(device, info, "create a buffer");
}

Allocation back_buffer(VkDevice device, MemoryAllocator& allocator, VkBuffer buffer, MemoryKind kind) {
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, buffer, &needs);
    Allocation allocation = allocator.allocate(needs, kind);
    check(vkBindBufferMemory(device, buffer, allocation.memory(), allocation.offset()), "give a buffer memory");
    return allocation;
}

uint32_t level_count(const ImageDescription& description) {
    const auto longest = static_cast<uint32_t>(std::max(description.size.x, description.size.y));
    const auto all = description.mipmaps ? static_cast<uint32_t>(std::bit_width(longest)) : 1;
    return description.max_levels > 0 ? std::min(all, static_cast<uint32_t>(description.max_levels)) : all;
}

VkImageUsageFlags usage_of(const ImageDescription& description) {
    VkImageUsageFlags usage = 0;
    if (description.samples == 1) {
        usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    }
    if (description.format == Format::Depth) usage |= VK_IMAGE_USAGE_SAMPLED_BIT;
    if (description.target) {
        usage |= description.format == Format::Depth ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                     : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    }
    return usage;
}

void check_image_limits(const DeviceInfo& device, const ImageDescription& description) {
    const ivec2 size = description.size;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > device.max_image_side) {
        fail("{}: cannot make an image of {} x {}; each side must be 1 to {}", device.name, size.x, size.y,
             device.max_image_side);
    }
    if (description.layers < 0 || description.layers > device.max_image_layers) {
        fail("{}: cannot make an image of {} layers; the most is {}", device.name, description.layers,
             device.max_image_layers);
    }
    if (description.target && (description.mipmaps || description.layers > 1)) {
        fail("Device::create_image: a target has one level and one layer");
    }
    if (description.samples != 1 && (description.samples != 4 || !description.target)) {
        fail("Device::create_image: an image has 1 sample, or 4 if it is a target, not {}", description.samples);
    }
}

Owned<VkImage> create_image_handle(const Context& context, const ImageDescription& description) {
    check_image_limits(context.info, description);
    const VkImageCreateFlags flags = description.raw_format == Format::None ? 0 : VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT;
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .flags = flags,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = to_vulkan(description.format),
                                 .extent = to_extent_3d(description.size),
                                 .mipLevels = level_count(description),
                                 .arrayLayers = static_cast<uint32_t>(std::max(description.layers, 1)),
                                 .samples = static_cast<VkSampleCountFlagBits>(description.samples),
                                 .usage = usage_of(description)};
    const std::string action = fmt::format("create an image of {} x {}", description.size.x, description.size.y);
    VkImageFormatProperties most;
    check(vkGetPhysicalDeviceImageFormatProperties(context.physical, info.format, info.imageType, info.tiling,
                                                   info.usage, info.flags, &most),
          action);
    const uint64_t texels = uint64_t{info.extent.width} * info.extent.height * info.arrayLayers * info.samples;
    if (texels * bytes_per_texel(description.format) > most.maxResourceSize)
        check(VK_ERROR_OUT_OF_DEVICE_MEMORY, action);
    return create_owned<vkCreateImage, vkDestroyImage, VkImage>(context.device(), info, action);
}

Allocation back_image(VkDevice device, MemoryAllocator& allocator, VkImage image) {
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device, image, &needs);
    Allocation allocation = allocator.allocate(needs, MemoryKind::Image);
    check(vkBindImageMemory(device, image, allocation.memory(), allocation.offset()), "give an image memory");
    return allocation;
}

} // namespace

BufferResource::BufferResource(const Context& context, MemoryAllocator& allocator, size_t byte_count, MemoryKind kind)
    : handle(create_buffer_handle(context.device(), byte_count)),
      allocation(back_buffer(context.device(), allocator, handle.get(), kind)),
      size(byte_count) {}

ImageResource::ImageResource(const Context& context, MemoryAllocator& allocator, const ImageDescription& wanted)
    : description(wanted),
      handle(create_image_handle(context, wanted)),
      allocation(back_image(context.device(), allocator, handle.get())),
      levels(level_count(wanted)),
      filterable(context.supports(to_vulkan(wanted.format), VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT)) {
    const auto view_as = [&](Format format) {
        const VkImageViewCreateInfo info{
            .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
            .image = handle.get(),
            .viewType = wanted.layers > 0 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
            .format = to_vulkan(format),
            .subresourceRange = {aspect(), 0, count_of(levels), 0, layer_count()}};
        return create_owned<vkCreateImageView, vkDestroyImageView, VkImageView>(context.device(), info,
                                                                                "view an image");
    };
    view = view_as(wanted.format);
    if (wanted.raw_format != Format::None) raw_view = view_as(wanted.raw_format);
}

ImageResource::ImageResource(VkImage borrowed, ivec2 size)
    : description{.size = size, .format = Format::None},
      handle(borrowed, [](VkImage) {}),
      levels{UseTracker(Use::Acquired)} {}

VkImageAspectFlags ImageResource::aspect() const {
    return description.format == Format::Depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

Slice Buffer::slice() const {
    return {resource_.get(), 0, resource_->size};
}

const ImageDescription& Image::description() const {
    return resource_->description;
}

} // namespace keel::gpu
