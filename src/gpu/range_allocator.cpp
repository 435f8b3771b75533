#include "gpu/range_allocator.hpp"

namespace keel::gpu {

std::optional<uint64_t> RangeAllocator::allocate(uint64_t size, uint64_t alignment) {
    // The tightest gap may be misaligned. Rather than walk on from it, skip to one that fits however it is aligned.
    for (const uint64_t least : {size, size + alignment - 1}) {
        const auto gap = sizes_and_offsets_.lower_bound({least, 0});
        if (gap == sizes_and_offsets_.end()) break;
        const auto [gap_size, gap_start] = *gap;
        const uint64_t gap_end = gap_start + gap_size;
        const uint64_t start = round_up(gap_start, alignment);
        if (start + size > gap_end) continue;

        remove_gap(gap_start, gap_size);
        add_gap(gap_start, start - gap_start);
        add_gap(start + size, gap_end - start - size);
        used_ += size;
        return start;
    }
    return std::nullopt;
}

void RangeAllocator::release(uint64_t offset, uint64_t size) {
    used_ -= size;
    uint64_t end = offset + size;
    if (const auto next = size_at_offset_.find(end); next != size_at_offset_.end()) {
        end += next->second;
        remove_gap(next->first, next->second);
    }
    if (const auto next = size_at_offset_.lower_bound(offset); next != size_at_offset_.begin()) {
        const auto [previous_start, previous_size] = *std::prev(next);
        if (previous_start + previous_size == offset) {
            offset = previous_start;
            remove_gap(previous_start, previous_size);
        }
    }
    add_gap(offset, end - offset);
}

void RangeAllocator::add_gap(uint64_t offset, uint64_t size) {
    if (size == 0) return;
    size_at_offset_.emplace(offset, size);
    sizes_and_offsets_.emplace(size, offset);
}

void RangeAllocator::remove_gap(uint64_t offset, uint64_t size) {
    size_at_offset_.erase(offset);
    sizes_and_offsets_.erase({size, offset});
}

} // namespace keel::gpu
