#include "gpu/vulkan/stream_allocator.hpp"

namespace keel::gpu {
namespace {

constexpr size_t chunk_step = size_t{4} << 20;
constexpr size_t largest_texel = 16;

} // namespace

StreamAllocator::StreamAllocator(const Context& context, MemoryAllocator& allocator)
    : context_(context),
      allocator_(allocator),
      alignment_(std::max<size_t>(largest_texel, context.limits.minUniformBufferOffsetAlignment)) {}

Streamed<std::byte> StreamAllocator::allocate(size_t size) {
    // Even an empty slice takes room, because Vulkan wants an offset that is inside its buffer.
    const size_t padded = round_up(std::max<size_t>(size, 1), alignment_);
    Chunk& chunk = chunk_with_room(padded);
    const size_t offset = std::exchange(chunk.used, chunk.used + padded);
    return {{chunk.buffer->allocation.mapped() + offset, size}, {chunk.buffer.get(), offset, size}};
}

void StreamAllocator::reset() {
    std::erase_if(chunks_, [](const Chunk& chunk) { return chunk.used + chunk_step <= chunk.buffer->size; });
    for (Chunk& chunk : chunks_) chunk.used = 0;
}

StreamAllocator::Chunk& StreamAllocator::chunk_with_room(size_t size) {
    for (Chunk& chunk : chunks_) {
        if (size <= chunk.buffer->size - chunk.used) return chunk;
    }
    chunks_.push_back(
        {std::make_shared<BufferResource>(context_, allocator_, round_up(size, chunk_step), MemoryKind::Upload)});
    return chunks_.back();
}

} // namespace keel::gpu
