#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>

namespace keel::gpu {

constexpr uint64_t round_up(uint64_t value, uint64_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

/// Hands out parts of the range 0..capacity, in logarithmic time, and joins them again as they come back.
class RangeAllocator {
public:
    explicit RangeAllocator(uint64_t capacity) { add_gap(0, capacity); }

    /// The offset of `size` (1 or more) free bytes, or nothing if there is no room.
    std::optional<uint64_t> allocate(uint64_t size, uint64_t alignment);
    void release(uint64_t offset, uint64_t size);

    uint64_t used() const { return used_; }

private:
    void add_gap(uint64_t offset, uint64_t size);
    void remove_gap(uint64_t offset, uint64_t size);

    std::map<uint64_t, uint64_t> size_at_offset_;
    std::set<std::pair<uint64_t, uint64_t>> sizes_and_offsets_;
    uint64_t used_ = 0;
};

} // namespace keel::gpu
