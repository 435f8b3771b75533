#include "editor/ground/spot_grid.hpp"

#include <keel/math/random.hpp>

#include <bit>

namespace keel {
namespace {

ivec2 grid_cell_at(vec2 spot, float cell_size) {
    constexpr float farthest = 1e9f;
    return {glm::clamp(glm::floor(spot / cell_size), -farthest, farthest)};
}

} // namespace

void each_grid_cell(vec2 center, float radius, float cell_size, FunctionRef<void(ivec2)> visit) {
    const ivec2 first = grid_cell_at(center - radius, cell_size);
    const ivec2 last = grid_cell_at(center + radius, cell_size);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) visit({column, row});
    }
}

uint32_t hash_of_grid_cell(ivec2 cell, uint32_t seed) {
    const uint32_t of_column = Random(seed ^ static_cast<uint32_t>(cell.x)).bits();
    return Random(of_column ^ static_cast<uint32_t>(cell.y)).bits();
}

SpotGrid::SpotGrid(float cell_size, size_t expected_count) : cell_size_(cell_size), entries_(1) {
    constexpr size_t room_to_grow = 1 << 15;
    firsts_.resize(std::bit_ceil(expected_count + room_to_grow));
    entries_.reserve(expected_count + 1);
}

void SpotGrid::add(Node node, vec2 spot) {
    uint32_t& first = firsts_[bucket_of(grid_cell_at(spot, cell_size_))];
    entries_.push_back({node, spot, first});
    first = static_cast<uint32_t>(entries_.size() - 1);
}

void SpotGrid::each_within(vec2 center, float radius, FunctionRef<void(uint32_t)> visit) const {
    each_grid_cell(center, radius, cell_size_, [&](ivec2 cell) {
        for (uint32_t index = firsts_[bucket_of(cell)]; index != 0; index = entries_[index].next) {
            const Entry& entry = entries_[index];
            if (glm::distance(entry.spot, center) < radius && entry.node) visit(index);
        }
    });
}

bool SpotGrid::has_any_within(vec2 center, float radius) const {
    bool found = false;
    each_within(center, radius, [&](uint32_t) { found = true; });
    return found;
}

std::vector<Node> SpotGrid::take_within(vec2 center, float radius) {
    std::vector<Node> taken;
    each_within(center, radius, [&](uint32_t index) { taken.push_back(std::exchange(entries_[index].node, Node())); });
    return taken;
}

} // namespace keel
