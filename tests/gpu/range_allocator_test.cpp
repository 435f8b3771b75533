#include "gpu/range_allocator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

namespace keel::gpu {
namespace {

TEST(RangeAllocator, PartsAreAlignedNeverOverlapAndJoinAgain) {
    constexpr uint64_t capacity = 4096;
    RangeAllocator allocator(capacity);
    std::vector<char> taken(capacity, 0);
    std::vector<std::pair<uint64_t, uint64_t>> parts;
    std::mt19937 random(1);
    for (int step = 0; step < 5000; ++step) {
        if (!parts.empty() && random() % 5 < 2) {
            std::swap(parts[random() % parts.size()], parts.back());
            const auto [offset, size] = parts.back();
            parts.pop_back();
            allocator.release(offset, size);
            std::fill_n(&taken[offset], size, 0);
            continue;
        }
        const uint64_t size = 1 + random() % 100;
        const uint64_t alignment = uint64_t{1} << (random() % 7);
        const std::optional<uint64_t> offset = allocator.allocate(size, alignment);
        if (!offset) {
            ASSERT_EQ(std::search_n(taken.begin(), taken.end(), size + alignment - 1, 0), taken.end());
            continue;
        }
        ASSERT_EQ(*offset % alignment, 0u);
        ASSERT_LE(*offset + size, capacity);
        for (uint64_t i = 0; i < size; ++i) ASSERT_EQ(taken[*offset + i]++, 0);
        parts.emplace_back(*offset, size);
    }
    for (const auto& [offset, size] : parts) allocator.release(offset, size);
    EXPECT_EQ(allocator.used(), 0u);
    EXPECT_EQ(allocator.allocate(capacity, 256), 0u);
}

} // namespace
} // namespace keel::gpu
