#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/scene/node.hpp>

namespace keel {

/// Calls `visit` with each cell of a square grid that the circle's bounding square touches.
void each_grid_cell(vec2 center, float radius, float cell_size, FunctionRef<void(ivec2)> visit);

/// Well mixed in all of its bits.
uint32_t hash_of_grid_cell(ivec2 cell, uint32_t seed = 0);

/// Nodes by their places seen from above, in a hashed grid. A search is quick if its radius is near the cell size.
class SpotGrid {
public:
    SpotGrid(float cell_size, size_t expected_count);

    void add(Node node, vec2 spot);
    bool has_any_within(vec2 center, float radius) const;
    /// Removes them too.
    std::vector<Node> take_within(vec2 center, float radius);

private:
    struct Entry {
        Node node;
        vec2 spot;
        uint32_t next;
    };

    size_t bucket_of(ivec2 cell) const { return hash_of_grid_cell(cell) & (firsts_.size() - 1); }
    void each_within(vec2 center, float radius, FunctionRef<void(uint32_t)> visit) const;

    float cell_size_;
    /// Index 0 stands for none.
    std::vector<Entry> entries_;
    std::vector<uint32_t> firsts_;
};

} // namespace keel
