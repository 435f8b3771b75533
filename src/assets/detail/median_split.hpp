#pragma once

#include <keel/assets/mesh.hpp>

#include <algorithm>
#include <span>

namespace keel {

/// Orders entries into two halves across the longest side of the box round their places. Returns the first's size.
template <class Entry>
size_t split_at_median(std::span<Entry> entries, vec3 Entry::* place) {
    Box box;
    for (const Entry& entry : entries) box.include(entry.*place);
    const vec3 size = box.size();
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    const size_t half = entries.size() / 2;
    std::ranges::nth_element(entries, entries.begin() + static_cast<ptrdiff_t>(half), {},
                             [=](const Entry& entry) { return (entry.*place)[axis]; });
    return half;
}

} // namespace keel
