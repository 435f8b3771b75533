#pragma once

#include "gpu/range_allocator.hpp"
#include "gpu/vulkan/context.hpp"

namespace keel::gpu {

/// Buffers and images never share a block, which satisfies `bufferImageGranularity`. Memory that the CPU sees is
/// always coherent (every device has some), so nothing is flushed and `nonCoherentAtomSize` does not apply.
enum class MemoryKind { Buffer, Image, Upload, Readback };

/// One allocation from the driver.
struct MemoryBlock {
    Owned<VkDeviceMemory> memory;
    MemoryKind kind;
    uint32_t type;
    std::byte* mapped;
    RangeAllocator ranges;
};

/// A part of a block. The block goes back to the driver with its last part.
class Allocation {
public:
    Allocation() = default;
    Allocation(std::shared_ptr<MemoryBlock> block, uint64_t offset, uint64_t size)
        : block_(std::move(block)), offset_(offset), size_(size) {}
    Allocation(Allocation&&) = default;
    Allocation& operator=(Allocation&&) = delete;
    ~Allocation() {
        if (block_) block_->ranges.release(offset_, size_);
    }

    VkDeviceMemory memory() const { return block_->memory.get(); }
    uint64_t offset() const { return offset_; }
    /// Only for uploads and read-backs.
    std::byte* mapped() const { return block_->mapped + offset_; }

private:
    std::shared_ptr<MemoryBlock> block_;
    uint64_t offset_ = 0;
    uint64_t size_ = 0;
};

/// Packs resources into large blocks, because a driver may allow as few as 4096 allocations.
class MemoryAllocator {
public:
    explicit MemoryAllocator(const Context& context);

    Allocation allocate(const VkMemoryRequirements& needs, MemoryKind kind);
    MemoryUse use() const;

private:
    uint32_t choose_type(uint32_t allowed_types, MemoryKind kind) const;
    std::shared_ptr<MemoryBlock> add_block(uint64_t size, uint32_t type, MemoryKind kind);

    VkDevice device_;
    VkPhysicalDeviceMemoryProperties properties_{};
    std::vector<std::weak_ptr<MemoryBlock>> blocks_;
};

} // namespace keel::gpu
