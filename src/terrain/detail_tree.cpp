#include "terrain/detail_tree.hpp"

#include <array>

namespace keel {
namespace {

static_assert(DetailTree::span(0) == HeightPyramid::node_cells(0));

// A patch is compared with the ground this many levels finer, which is a tile's worth of samples.
constexpr int compared_levels = 2;
static_assert(DetailTree::span(compared_levels) == HeightTiles::tile_cells);

// A little over the ratio, so that rounding cannot leave a parent short of fully grown.
constexpr float inheritance = DetailTree::grown_ratio * 1.01f;

// Rows are a whole number of SIMD vectors, so that the compiler vectorises their loops.
constexpr int row_multiple = 4;
using SampleRow = std::array<float, HeightTiles::tile_cells + row_multiple>;

/// How far across its patch cell each finer sample lies, along one axis. The grid's edge may cut the last cell short.
template <int Ratio>
SampleRow cell_fractions(int step, int cells_to_edge) {
    SampleRow fractions{};
    for (int i = 0; i <= DetailTree::patch_cells * Ratio; ++i) {
        const int first = std::min(i / Ratio, DetailTree::patch_cells - 1) * Ratio * step;
        const int width = std::clamp(cells_to_edge - first, 1, Ratio * step);
        fractions[i] = static_cast<float>(std::min(i * step - first, width)) / static_cast<float>(width);
    }
    return fractions;
}

/// The greatest gap between a patch and `fine`: samples `Ratio` times as dense, `step` cells apart, in a tile's layout.
template <int Ratio>
float patch_deviation(const float* fine, int step, ivec2 cells_to_edge) {
    constexpr int stride = HeightTiles::tile_samples;
    constexpr int count = DetailTree::patch_cells * Ratio + 1;
    const SampleRow across = cell_fractions<Ratio>(step, cells_to_edge.x);
    const SampleRow down = cell_fractions<Ratio>(step, cells_to_edge.y);
    SampleRow worst{}, truth{}, north_west{}, north_east{}, south_west{}, south_east{};
    const auto spread_corners = [&](int row) {
        for (int x = 0; x < count; ++x) {
            const int west = std::min(x / Ratio, DetailTree::patch_cells - 1) * Ratio;
            south_west[x] = fine[row * stride + west];
            south_east[x] = fine[row * stride + west + Ratio];
        }
    };
    spread_corners(0);
    for (int y = 0; y < count; ++y) {
        if (y % Ratio == 0 && y + 1 < count) {
            north_west = south_west;
            north_east = south_east;
            spread_corners(y + Ratio);
        }
        std::copy_n(fine + y * stride, count, truth.begin());
        for (int x = 0; x < count - 1 + row_multiple; ++x) {
            const float diagonal = glm::min(across[x], down[y]);
            const float drawn = north_west[x] + (south_east[x] - north_west[x]) * diagonal +
                                (north_east[x] - north_west[x]) * (across[x] - diagonal) +
                                (south_west[x] - north_west[x]) * (down[y] - diagonal);
            worst[x] = glm::max(worst[x], std::abs(drawn - truth[x]));
        }
    }
    return std::ranges::max(worst);
}

float deviation_from_finer_level(const HeightTiles& tiles, int level, ivec2 place) {
    const ivec2 origin = place * DetailTree::span(level);
    const ivec2 cells_to_edge = tiles.cells() - origin;
    if (level == 1) return patch_deviation<2>(tiles.corner(origin), 1, cells_to_edge);
    if (level == 2) return patch_deviation<4>(tiles.corner(origin), 1, cells_to_edge);

    const int step = 1 << (level - compared_levels);
    HeightTiles::Tile sparse;
    GridRect{{0, 0}, ivec2(HeightTiles::tile_samples)}.for_each([&](ivec2 at) {
        sparse.heights[at.y * HeightTiles::tile_samples + at.x] =
            tiles.sample(origin + glm::min(at * step, cells_to_edge));
    });
    return patch_deviation<4>(sparse.heights, step, cells_to_edge);
}

} // namespace

DetailTree::DetailTree(ivec2 cells) {
    levels_.emplace_back(GridRect{{0, 0}, cells}.coarsened(patch_cells).end);
    while (levels_.back().size() != ivec2(1)) levels_.emplace_back(levels_.back().whole().coarsened(2).end);
}

void DetailTree::update(const HeightTiles& tiles, const HeightPyramid& pyramid, GridRect changed_tiles) {
    GridRect measured = changed_tiles.refined(HeightTiles::tile_cells / patch_cells).clipped(levels_[0].size());
    measured.for_each_in_parallel([&](ivec2 place) { levels_[0][place].range = pyramid.node(0, place).range(); });
    GridRect inheriting = measured;
    for (int level = 1; level <= top_level(); ++level) {
        measured = measured.coarsened(2);
        inheriting = inheriting.grown(1).clipped(levels_[level - 1].size()).coarsened(2);
        measured.for_each_in_parallel([&](ivec2 place) { measure(tiles, level, place); });
        if (level > 1) inheriting.for_each_in_parallel([&](ivec2 place) { inherit(level, place); });
    }
}

void DetailTree::measure(const HeightTiles& tiles, int level, ivec2 place) {
    HeightRange range;
    const Grid<Node>& children = levels_[level - 1];
    single_place(place).refined(2).clipped(children.size()).for_each([&](ivec2 at) {
        range.include(children[at].range);
    });

    float finer_error = 0;
    if (level > compared_levels) {
        const Grid<Node>& finer = levels_[level - compared_levels];
        single_place(place).refined(1 << compared_levels).clipped(finer.size()).for_each([&](ivec2 at) {
            finer_error = std::max(finer_error, finer[at].error);
        });
    }
    Node& node = levels_[level][place];
    node.range = range;
    node.error = std::min(deviation_from_finer_level(tiles, level, place) + finer_error, range.high - range.low);
}

void DetailTree::inherit(int level, ivec2 place) {
    float error = 0;
    HeightRange range;
    const Grid<Node>& children = levels_[level - 1];
    const auto include = [&](ivec2 at) {
        const Node& child = children[at];
        error = std::max({error, child.error, child.inherited_error});
        range.include(child.range);
        range.include(child.inherited_range);
    };
    const GridRect own = single_place(place).refined(2);
    for (const ivec2 axis : {ivec2(1, 0), ivec2(0, 1)}) {
        GridRect{own.begin - axis, own.end + axis}.clipped(children.size()).for_each(include);
    }
    Node& node = levels_[level][place];
    node.inherited_error = error * inheritance;
    node.inherited_range = range;
}

} // namespace keel
