#pragma once

#include "gpu/vulkan/frame.hpp"

namespace keel::gpu {

// Each records into the frame's setup commands, with its barriers. The caller keeps the resources alive.

void upload_bytes(Frame& frame, BufferResource& buffer, size_t offset, std::span<const std::byte> bytes);
void upload_texels(Frame& frame, ImageResource& image, std::span<const std::byte> texels, ImageRegion region);
/// Leaves `buffer` ready for the CPU to read once the frame has finished.
void download_texels(Frame& frame, ImageResource& image, int layer, BufferResource& buffer);

/// Bit for bit, between images of one size and texel size.
void copy_image(Frame& frame, ImageResource& source, ImageResource& target);
/// Scales one level onto another, converting the format.
void blit_level(Frame& frame, ImageResource& source, uint32_t source_level, ImageResource& target,
                uint32_t target_level);

} // namespace keel::gpu
