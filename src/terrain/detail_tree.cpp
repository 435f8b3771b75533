#include "terrain/detail_tree.hpp"

#include "terrain/patch_deviation.hpp"

namespace keel {
namespace {

static_assert(DetailTree::span(0) == HeightPyramid::node_cells(0));

// A patch is compared with the ground this many levels finer, which is a tile's worth of samples.
constexpr int compared_levels = 2;
static_assert(DetailTree::span(compared_levels) == HeightTiles::tile_cells);

// A little over the ratio, so that rounding cannot leave a parent short of fully grown.
constexpr float inheritance = DetailTree::grown_ratio * 1.01f;

constexpr int outline_step = 8;

void update_outline(const HeightTiles& tiles, GridRect changed_tiles, Grid<float>& outline) {
    const GridRect cells = changed_tiles.refined(HeightTiles::tile_cells / outline_step);
    GridRect{cells.begin, cells.end + 1}.clipped(outline.size()).for_each([&](ivec2 place) {
        outline[place] = tiles.sample(glm::min(place * outline_step, tiles.cells()));
    });
}

void gather_outline_samples(const Grid<float>& outline, ivec2 origin, int step, HeightTiles::Tile& sparse) {
    GridRect{{0, 0}, ivec2(HeightTiles::tile_samples)}.for_each([&](ivec2 at) {
        sparse.heights[at.y * HeightTiles::tile_samples + at.x] =
            outline[glm::min(origin + at * step, outline.size() - 1)];
    });
}

/// A tile's worth of samples from `origin`, `step` cells apart and clamped to the grid.
void gather_sparse_samples(const HeightTiles& tiles, ivec2 origin, int step, HeightTiles::Tile& sparse) {
    constexpr int side = HeightTiles::tile_samples;
    const int per_tile = HeightTiles::tile_cells / step;
    const ivec2 last = tiles.cells();
    for (int y = 0; y < side; ++y) {
        const int row = std::min(origin.y + y * step, last.y);
        float* target = sparse.heights + y * side;
        int x = 0;
        // Whole tiles are read straight along their rows.
        while (x + per_tile < side && row < last.y && origin.x + x * step < last.x) {
            const float* source = tiles.corner({origin.x + x * step, row});
            for (int i = 0; i < per_tile; ++i) target[x++] = source[i * step];
        }
        for (; x < side; ++x) target[x] = tiles.sample({std::min(origin.x + x * step, last.x), row});
    }
}

float deviation_from_finer_level(const HeightTiles& tiles, const Grid<float>& outline, int level, ivec2 place) {
    const ivec2 origin = place * DetailTree::span(level);
    const ivec2 cells_to_edge = tiles.cells() - origin;
    if (level == 1) return patch_deviation(tiles.corner(origin), 2, 1, cells_to_edge);
    if (level == 2) return patch_deviation(tiles.corner(origin), 4, 1, cells_to_edge);

    const int step = 1 << (level - compared_levels);
    HeightTiles::Tile sparse;
    if (step < outline_step) {
        gather_sparse_samples(tiles, origin, step, sparse);
    } else {
        gather_outline_samples(outline, origin / outline_step, step / outline_step, sparse);
    }
    return patch_deviation(sparse.heights, 4, step, cells_to_edge);
}

} // namespace

DetailTree::DetailTree(ivec2 cells) : outline_(GridRect{{0, 0}, cells}.coarsened(outline_step).end + 1) {
    levels_.emplace_back(GridRect{{0, 0}, cells}.coarsened(patch_cells).end);
    while (levels_.back().size() != ivec2(1)) levels_.emplace_back(levels_.back().whole().coarsened(2).end);
}

void DetailTree::update(const HeightTiles& tiles, const HeightPyramid& pyramid, GridRect changed_tiles) {
    update_outline(tiles, changed_tiles, outline_);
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
    node.error =
        std::min(deviation_from_finer_level(tiles, outline_, level, place) + finer_error, range.high - range.low);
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
