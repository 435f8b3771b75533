#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace keel {

/// Remembers edges or triangles by their vertices. It may forget one, which costs only a second look at it.
template <size_t Corners>
class ShownSet {
public:
    using Key = std::array<uint32_t, Corners>;

    explicit ShownSet(size_t expected_count) : slots_(std::bit_ceil(2 * expected_count + 1), unused()) {}

    bool contains(const Key& key) const { return std::ranges::equal(slots_[slot_of(key)], key, std::equal_to()); }
    void insert(const Key& key) { slots_[slot_of(key)] = key; }

private:
    static Key unused() {
        Key key;
        key.fill(UINT32_MAX);
        return key;
    }

    size_t slot_of(const Key& key) const {
        constexpr uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        uint64_t hash = 0;
        for (const uint32_t vertex : key) hash = (hash + vertex) * golden_ratio;
        return static_cast<size_t>(hash >> 32) & (slots_.size() - 1);
    }

    std::vector<Key> slots_;
};

} // namespace keel
