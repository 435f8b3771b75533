#pragma once

#include <keel/core/parallel.hpp>
#include <keel/math/types.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace keel {

/// The places of a grid from `begin` up to, but not including, `end`.
struct GridRect {
    ivec2 begin{0};
    ivec2 end{0};

    ivec2 size() const { return end - begin; }
    bool is_empty() const { return begin.x >= end.x || begin.y >= end.y; }
    GridRect grown(int margin) const { return {begin - margin, end + margin}; }
    GridRect clipped(ivec2 grid_size) const { return {glm::max(begin, 0), glm::min(end, grid_size)}; }
    /// The places that this overlaps in a grid `factor` times as coarse.
    GridRect coarsened(int factor) const { return {begin / factor, (end + (factor - 1)) / factor}; }
    GridRect refined(int factor) const { return {begin * factor, end * factor}; }

    template <class Visit>
    void for_each(const Visit& visit) const {
        for (int y = begin.y; y < end.y; ++y) {
            for (int x = begin.x; x < end.x; ++x) visit(ivec2(x, y));
        }
    }

    template <class Visit>
    void for_each_in_parallel(const Visit& visit) const {
        constexpr size_t grain = 16;
        const int width = size().x;
        parallel_for(static_cast<size_t>(width) * size().y, grain, [&](size_t first, size_t last) {
            for (int i = static_cast<int>(first); i < static_cast<int>(last); ++i) {
                visit(begin + ivec2(i % width, i / width));
            }
        });
    }
};

inline GridRect single_place(ivec2 place) {
    return {place, place + 1};
}

/// A two-dimensional array, row by row.
template <class T>
class Grid {
public:
    using Value = T;

    explicit Grid(ivec2 size) : size_(size), values_(static_cast<size_t>(size.x) * size.y) {}

    ivec2 size() const { return size_; }
    std::span<const T> values() const { return values_; }
    GridRect whole() const { return {{0, 0}, size_}; }
    bool contains(ivec2 place) const { return place.x >= 0 && place.y >= 0 && place.x < size_.x && place.y < size_.y; }

    T& operator[](ivec2 place) { return values_[place.y * size_.x + place.x]; }
    const T& operator[](ivec2 place) const { return values_[place.y * size_.x + place.x]; }

private:
    ivec2 size_;
    std::vector<T> values_;
};

/// The lowest and highest of some heights. The default is empty.
struct HeightRange {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();

    void include(HeightRange other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
    bool operator==(const HeightRange&) const = default;
};

} // namespace keel
