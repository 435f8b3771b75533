#include "gpu/vulkan/transfers.hpp"

#include "core/fail.hpp"
#include "gpu/vulkan/barriers.hpp"

namespace keel::gpu {
namespace {

constexpr VkImageLayout source_layout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
constexpr VkImageLayout target_layout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

VkImageSubresourceLayers whole_level(const ImageResource& image, uint32_t level) {
    return {image.aspect(), level, 0, image.layer_count()};
}

ivec2 level_size(const ImageResource& image, uint32_t level) {
    if (level >= image.levels.size()) fail("Device: the image has no level {}", static_cast<int>(level));
    return glm::max(image.description.size >> static_cast<int>(level), 1);
}

VkOffset3D far_corner(const ImageResource& image, uint32_t level) {
    const ivec2 size = level_size(image, level);
    return {size.x, size.y, 1};
}

VkBufferImageCopy packed_copy(const ImageResource& image, Rectangle area, int layer, uint32_t level = 0) {
    if (!area.is_inside(level_size(image, level)) || static_cast<uint32_t>(layer) >= image.layer_count()) {
        fail("Device: {} x {} texels at ({}, {}) of layer {} are not inside the image", area.size.x, area.size.y,
             area.corner.x, area.corner.y, layer);
    }
    return {.imageSubresource = {image.aspect(), level, static_cast<uint32_t>(layer), 1},
            .imageOffset = {area.corner.x, area.corner.y, 0},
            .imageExtent = to_extent_3d(area.size)};
}

} // namespace

void upload_bytes(Frame& frame, BufferResource& buffer, size_t offset, std::span<const std::byte> bytes) {
    if (offset > buffer.size || bytes.size() > buffer.size - offset) {
        fail("Device::upload: {} bytes at {} do not fit in a buffer of {}", bytes.size(), offset, buffer.size);
    }
    if (bytes.empty()) return;
    const Streamed<std::byte> staging = frame.stream().allocate(bytes.size());
    std::ranges::copy(bytes, staging.items.begin());

    const VkBufferCopy copy{staging.slice.offset, offset, bytes.size()};
    VkCommandBuffer commands = frame.setup();
    Barriers().use(buffer, Use::CopyTarget).record(commands);
    vkCmdCopyBuffer(commands, staging.slice.buffer->handle.get(), buffer.handle.get(), 1, &copy);
}

void upload_texels(Frame& frame, ImageResource& image, std::span<const std::byte> texels, ImageRegion region) {
    if (region.area.size == ivec2(0)) region.area.size = level_size(image, region.level);
    VkBufferImageCopy copy = packed_copy(image, region.area, region.layer, region.level);

    const size_t texel_bytes = bytes_per_texel(image.description.format);
    const size_t rows = copy.imageExtent.height;
    const size_t row_bytes = copy.imageExtent.width * texel_bytes;
    const size_t stride = region.row_length > 0 ? region.row_length * texel_bytes : row_bytes;
    const size_t needed = (rows - 1) * stride + row_bytes;
    if (texels.size() < needed) fail("Device::upload: the region takes {} bytes, not {}", needed, texels.size());

    const Streamed<std::byte> staging = frame.stream().allocate(rows * row_bytes);
    for (size_t row = 0; row < rows; ++row) {
        std::ranges::copy(texels.subspan(row * stride, row_bytes), &staging.items[row * row_bytes]);
    }
    copy.bufferOffset = staging.slice.offset;
    VkCommandBuffer commands = frame.setup();
    Barriers().use_level(image, region.level, Use::CopyTarget).record(commands);
    vkCmdCopyBufferToImage(commands, staging.slice.buffer->handle.get(), image.handle.get(), target_layout, 1, &copy);
}

void download_texels(Frame& frame, ImageResource& image, int layer, BufferResource& buffer) {
    const VkBufferImageCopy copy = packed_copy(image, {.size = image.description.size}, layer);
    VkCommandBuffer commands = frame.setup();
    Barriers().use_level(image, 0, Use::CopySource).use(buffer, Use::CopyTarget).record(commands);
    vkCmdCopyImageToBuffer(commands, image.handle.get(), source_layout, buffer.handle.get(), 1, &copy);
    Barriers().use(buffer, Use::HostRead).record(commands);
}

void copy_image(Frame& frame, ImageResource& source, ImageResource& target) {
    const VkImageCopy copy{.srcSubresource = whole_level(source, 0),
                           .dstSubresource = whole_level(target, 0),
                           .extent = to_extent_3d(source.description.size)};
    VkCommandBuffer commands = frame.setup();
    Barriers().use_level(source, 0, Use::CopySource).use_level(target, 0, Use::CopyTarget).record(commands);
    vkCmdCopyImage(commands, source.handle.get(), source_layout, target.handle.get(), target_layout, 1, &copy);
}

void blit_level(Frame& frame, ImageResource& source, uint32_t source_level, ImageResource& target,
                uint32_t target_level) {
    const VkImageBlit blit{.srcSubresource = whole_level(source, source_level),
                           .srcOffsets = {{}, far_corner(source, source_level)},
                           .dstSubresource = whole_level(target, target_level),
                           .dstOffsets = {{}, far_corner(target, target_level)}};
    VkCommandBuffer commands = frame.setup();
    Barriers()
        .use_level(source, source_level, Use::CopySource)
        .use_level(target, target_level, Use::CopyTarget)
        .record(commands);
    vkCmdBlitImage(commands, source.handle.get(), source_layout, target.handle.get(), target_layout, 1, &blit,
                   source.filterable ? VK_FILTER_LINEAR : VK_FILTER_NEAREST);
}

} // namespace keel::gpu
