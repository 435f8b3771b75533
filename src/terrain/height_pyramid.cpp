#include "terrain/height_pyramid.hpp"

namespace keel {
namespace {

constexpr int pyramid_nodes_per_tile = HeightTiles::tile_cells / HeightPyramid::node_cells(0);

// Down the columns first, which the compiler does several at a time.
void measure_blocks(const float* corner, HeightPyramid::Node& node) {
    constexpr int fan = HeightPyramid::fan;
    constexpr int columns = HeightPyramid::node_cells(0) + 1;
    for (int block_row = 0; block_row < fan; ++block_row) {
        const float* first_row = corner + block_row * fan * HeightTiles::tile_samples;
        float low[columns];
        float high[columns];
        std::copy_n(first_row, columns, low);
        std::copy_n(first_row, columns, high);
        for (int row = 1; row <= fan; ++row) {
            for (int x = 0; x < columns; ++x) {
                const float height = first_row[row * HeightTiles::tile_samples + x];
                low[x] = std::min(low[x], height);
                high[x] = std::max(high[x], height);
            }
        }
        for (int block = 0; block < fan; ++block) {
            HeightRange range;
            for (int x = block * fan; x <= (block + 1) * fan; ++x) range.include({low[x], high[x]});
            node.set({block, block_row}, range);
        }
    }
}

} // namespace

HeightRange HeightPyramid::Node::range() const {
    HeightRange whole;
    for (int child = 0; child < children; ++child) whole.include({low[child], high[child]});
    return whole;
}

void HeightPyramid::Node::set(ivec2 child, HeightRange range) {
    low[child.y * fan + child.x] = range.low;
    high[child.y * fan + child.x] = range.high;
}

HeightPyramid::HeightPyramid(ivec2 tile_count) {
    levels_.emplace_back(tile_count * pyramid_nodes_per_tile);
    while (levels_.back().size() != ivec2(1)) levels_.emplace_back(levels_.back().whole().coarsened(fan).end);
}

void HeightPyramid::update(const HeightTiles& tiles, GridRect changed_tiles) {
    GridRect changed = changed_tiles.refined(pyramid_nodes_per_tile);
    changed_tiles.for_each_in_parallel([&](ivec2 tile) {
        single_place(tile).refined(pyramid_nodes_per_tile).for_each([&](ivec2 place) {
            measure_blocks(tiles.corner(place * node_cells(0)), levels_[0][place]);
        });
    });
    for (int level = 1; level <= top_level(); ++level) {
        changed = changed.coarsened(fan);
        changed.for_each_in_parallel([&](ivec2 place) { gather_children(level, place); });
    }
    range_ = node(top_level(), {0, 0}).range();
}

void HeightPyramid::gather_children(int level, ivec2 place) {
    const Grid<Node>& below = levels_[level - 1];
    single_place(place).refined(fan).for_each([&](ivec2 child) {
        levels_[level][place].set(child - place * fan, below.contains(child) ? below[child].range() : HeightRange{});
    });
}

} // namespace keel
