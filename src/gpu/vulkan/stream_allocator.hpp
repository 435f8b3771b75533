#pragma once

#include "gpu/vulkan/storage.hpp"

namespace keel::gpu {

/// One frame's room for data on its way from the CPU. It grows on demand, and gives back what a frame left idle.
class StreamAllocator {
public:
    StreamAllocator(const Context& context, MemoryAllocator& allocator);

    /// Aligned for any use of a buffer.
    Streamed<std::byte> allocate(size_t size);
    /// Call it once the GPU has finished the frame.
    void reset();

private:
    struct Chunk {
        std::shared_ptr<BufferResource> buffer;
        size_t used = 0;
    };

    Chunk& chunk_with_room(size_t size);

    const Context& context_;
    MemoryAllocator& allocator_;
    size_t alignment_;
    std::vector<Chunk> chunks_;
};

} // namespace keel::gpu
