#include "terrain/brush_rows.hpp"

#include <keel/math/noise.hpp>

#include <numeric>

namespace keel {
namespace {

float within_height_limit(double height) {
    return static_cast<float>(std::clamp<double>(height, -max_ground_height, max_ground_height));
}

/// Replaces each value on a line with the mean of those within `reach`. The window narrows near the ends, to stay
/// centred, so that a plain slope keeps its shape.
void blur_line(Grid<float>& values, ivec2 first, int axis, int reach, std::vector<double>& sums) {
    const int count = values.size()[axis];
    const ivec2 step(axis == 0, axis == 1);
    sums.assign(count + 1, 0);
    for (int i = 0; i < count; ++i) sums[i + 1] = sums[i] + values[first + step * i];
    for (int i = 0; i < count; ++i) {
        const int window = std::min({reach, i, count - 1 - i});
        values[first + step * i] = static_cast<float>((sums[i + window + 1] - sums[i - window]) / (2 * window + 1));
    }
}

Grid<float> blurred_heights(const HeightTiles& tiles, GridRect area, ivec2 reach) {
    constexpr size_t lines_per_task = 32;
    Grid<float> heights(area.size());
    heights.whole().for_each([&](ivec2 place) { heights[place] = tiles.sample(area.begin + place); });
    for (const int axis : {0, 1}) {
        parallel_for(area.size()[1 - axis], lines_per_task, [&](size_t first, size_t last) {
            std::vector<double> sums;
            for (size_t line = first; line < last; ++line) {
                blur_line(heights, axis == 0 ? ivec2(0, line) : ivec2(line, 0), axis, reach[axis], sums);
            }
        });
    }
    return heights;
}

/// Calls `change(first, values, weights)` for each run of samples in the area.
template <class Tiles, class Change>
void edit_weighted_rows(Tiles& tiles, const Dab& dab, GridRect area, const Change& change) {
    const Footprint footprint(dab);
    tiles.edit(area, [&](ivec2 first, auto values) {
        BrushRow weights;
        footprint.weigh(first, values.size(), weights);
        change(first, values, weights);
    });
}

/// Moves each height part of the way to `goal(sample)`.
template <class Goal>
void pull_heights(HeightTiles& tiles, const Dab& dab, GridRect area, const Goal& goal) {
    const double share = std::min(dab.amount, 1.0);
    edit_weighted_rows(tiles, dab, area, [&](ivec2 first, std::span<float> heights, const BrushRow& weights) {
        for (size_t i = 0; i < heights.size(); ++i) {
            if (weights[i] == 0) continue;
            const double gap = static_cast<double>(goal(first + ivec2(i, 0))) - heights[i];
            heights[i] = within_height_limit(heights[i] + gap * share * weights[i]);
        }
    });
}

void lift_heights(HeightTiles& tiles, const Dab& dab, GridRect area, float metres) {
    edit_weighted_rows(tiles, dab, area, [&](ivec2, std::span<float> heights, const BrushRow& weights) {
        add_weighted(heights, weights, metres);
    });
}

void roughen_heights(HeightTiles& tiles, const Dab& dab, GridRect area, float metres) {
    const Brush& brush = dab.placed.brush;
    const vec2 frequency = glm::min(dab.placed.world_cell_size / static_cast<double>(brush.noise_size), 1.0);
    edit_weighted_rows(tiles, dab, area, [&](ivec2 first, std::span<float> heights, BrushRow& weights) {
        for (size_t i = 0; i < heights.size(); ++i) {
            if (weights[i] > 0) weights[i] *= noise(vec2(first + ivec2(i, 0)) * frequency, brush.seed, 3);
        }
        add_weighted(heights, weights, metres);
    });
}

void smooth_heights(HeightTiles& tiles, const Dab& dab, GridRect area) {
    // A larger brush evens out larger features.
    constexpr double share_of_radius = 1.0 / 8;
    const glm::dvec2 cells = dab.placed.brush.radius * share_of_radius / dab.placed.world_cell_size;
    const ivec2 reach = glm::clamp(cells, glm::dvec2(1), glm::dvec2(tiles.samples()));
    const GridRect source = GridRect{area.begin - reach, area.end + reach}.clipped(tiles.samples());
    const Grid<float> blurred = blurred_heights(tiles, source, reach);
    pull_heights(tiles, dab, area, [&](ivec2 sample) { return blurred[sample - source.begin]; });
}

void stamp_heights(HeightTiles& tiles, const Dab& dab, GridRect area) {
    const Footprint footprint(dab);
    const double relief = dab.placed.brush.stamp_height / dab.placed.height_scale;
    pull_heights(tiles, dab, area, [&](ivec2 sample) {
        return dab.level + relief * dab.placed.brush.stamp.at(footprint.to_brush(sample));
    });
}

/// Gives `share` of the sample to a layer, or with no layer to the rules. The sum never passes 255.
void cover_with_paint(PaintWeights& paint, std::optional<int> layer, float share, float rounding) {
    constexpr int full = 255;
    const auto faded = [&](int weight) {
        return std::max(weight - static_cast<int>(static_cast<float>(weight) * share + rounding), 0);
    };
    const int unpainted = full - std::accumulate(paint.begin(), paint.end(), 0);
    for (uint8_t& weight : paint) weight = static_cast<uint8_t>(faded(weight));
    if (!layer) return;
    const int freed = full - faded(unpainted) - std::accumulate(paint.begin(), paint.end(), 0);
    paint[*layer] = static_cast<uint8_t>(paint[*layer] + freed);
}

} // namespace

void sculpt_tiles(HeightTiles& tiles, const Dab& dab, GridRect area) {
    const float metres = within_height_limit(dab.amount / dab.placed.height_scale);
    switch (dab.placed.brush.tool) {
        case BrushTool::Raise:
            return lift_heights(tiles, dab, area, metres);
        case BrushTool::Lower:
            return lift_heights(tiles, dab, area, -metres);
        case BrushTool::Noise:
            return roughen_heights(tiles, dab, area, metres);
        case BrushTool::Smooth:
            return smooth_heights(tiles, dab, area);
        case BrushTool::Flatten:
            return pull_heights(tiles, dab, area, [&](ivec2) { return dab.level; });
        case BrushTool::Stamp:
            return stamp_heights(tiles, dab, area);
        case BrushTool::Paint:
        case BrushTool::Erase:
            return;
    }
}

void paint_on_tiles(PaintTiles& tiles, const Dab& dab, GridRect area) {
    const Brush& brush = dab.placed.brush;
    const auto layer = brush.tool == BrushTool::Paint ? std::optional(brush.layer) : std::nullopt;
    const auto share = static_cast<float>(std::min(dab.amount, 1.0));
    edit_weighted_rows(tiles, dab, area, [&](ivec2, std::span<PaintWeights> paint, const BrushRow& weights) {
        for (size_t i = 0; i < paint.size(); ++i) {
            if (weights[i] > 0) cover_with_paint(paint[i], layer, share * weights[i], dab.rounding);
        }
    });
}

} // namespace keel
