#include "gpu/vulkan/memory.hpp"

#include "core/fail.hpp"

namespace keel::gpu {
namespace {

constexpr uint64_t block_bytes = uint64_t{32} << 20;

bool is_mapped(MemoryKind kind) {
    return kind == MemoryKind::Upload || kind == MemoryKind::Readback;
}

} // namespace

MemoryAllocator::MemoryAllocator(const Context& context) : device_(context.device()) {
    vkGetPhysicalDeviceMemoryProperties(context.physical, &properties_);
}

Allocation MemoryAllocator::allocate(const VkMemoryRequirements& needs, MemoryKind kind) {
    const uint32_t type = choose_type(needs.memoryTypeBits, kind);
    for (const auto& entry : blocks_) {
        const std::shared_ptr<MemoryBlock> block = entry.lock();
        if (!block || block->type != type || block->kind != kind) continue;
        if (const auto offset = block->ranges.allocate(needs.size, needs.alignment))
            return {block, *offset, needs.size};
    }
    const bool alone = needs.size > block_bytes / 2;
    const std::shared_ptr<MemoryBlock> block = add_block(alone ? needs.size : block_bytes, type, kind);
    return {block, block->ranges.allocate(needs.size, needs.alignment).value(), needs.size};
}

MemoryUse MemoryAllocator::use() const {
    MemoryUse total;
    for (const auto& entry : blocks_) {
        if (const std::shared_ptr<MemoryBlock> block = entry.lock()) {
            total.bytes += block->ranges.used();
            ++total.blocks;
        }
    }
    return total;
}

// Drivers list the plainest type first, so the first match is the best.
uint32_t MemoryAllocator::choose_type(uint32_t allowed_types, MemoryKind kind) const {
    constexpr VkMemoryPropertyFlags host = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkMemoryPropertyFlags required = is_mapped(kind) ? host : 0;
    VkMemoryPropertyFlags preferred = required;
    if (kind == MemoryKind::Readback) preferred |= VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    if (!is_mapped(kind)) preferred |= VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;

    for (const VkMemoryPropertyFlags flags : {preferred, required}) {
        for (uint32_t type = 0; type < properties_.memoryTypeCount; ++type) {
            const bool allowed = (allowed_types & (1u << type)) != 0;
            if (allowed && (properties_.memoryTypes[type].propertyFlags & flags) == flags) return type;
        }
    }
    fail("Vulkan: the GPU has no suitable kind of memory");
}

std::shared_ptr<MemoryBlock> MemoryAllocator::add_block(uint64_t size, uint32_t type, MemoryKind kind) {
    const std::string action = fmt::format("allocate {} MiB", size >> 20);
    const uint64_t heap_size = properties_.memoryHeaps[properties_.memoryTypes[type].heapIndex].size;
    if (size > heap_size) check(VK_ERROR_OUT_OF_DEVICE_MEMORY, action);

    const VkMemoryAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = size, .memoryTypeIndex = type};
    auto memory = create_owned<vkAllocateMemory, vkFreeMemory, VkDeviceMemory>(device_, info, action);
    void* mapped = nullptr;
    if (is_mapped(kind)) check(vkMapMemory(device_, memory.get(), 0, VK_WHOLE_SIZE, 0, &mapped), "map memory");

    auto block = std::make_shared<MemoryBlock>(
        MemoryBlock{std::move(memory), kind, type, static_cast<std::byte*>(mapped), RangeAllocator(size)});
    std::erase_if(blocks_, [](const auto& entry) { return entry.expired(); });
    blocks_.push_back(block);
    return block;
}

} // namespace keel::gpu
