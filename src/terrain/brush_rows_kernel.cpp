// There are no fused multiply-adds here, so that every processor sculpts the same ground.
#include "terrain/brush_rows.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/brush_rows_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using RowTag = hn::CappedTag<float, 16>;
using RowVector = hn::Vec<RowTag>;

HWY_INLINE RowVector fade_to_edge(RowVector distance, float rate) {
    const RowTag tag;
    const RowVector one = hn::Set(tag, 1);
    const RowVector inward = hn::Clamp(hn::Mul(hn::Sub(one, distance), hn::Set(tag, rate)), hn::Zero(tag), one);
    return hn::Mul(hn::Mul(inward, inward), hn::Sub(hn::Set(tag, 3), hn::Add(inward, inward)));
}

void weigh_outline(const Footprint& footprint, int column, int row, size_t count, float* weights) {
    const RowTag tag;
    const vec2 step = footprint.grid_to_brush[0];
    const vec2 start = footprint.grid_to_brush[1] * (static_cast<float>(row) - footprint.center.y);
    const bool round = footprint.brush.shape == BrushShape::Circle;
    const float rate = footprint.fade_rate;
    for (size_t i = 0; i < count; i += hn::Lanes(tag)) {
        const RowVector columns = hn::Iota(tag, static_cast<float>(column + static_cast<int>(i)));
        const RowVector offset = hn::Sub(columns, hn::Set(tag, footprint.center.x));
        const RowVector x = hn::Add(hn::Mul(offset, hn::Set(tag, step.x)), hn::Set(tag, start.x));
        const RowVector y = hn::Add(hn::Mul(offset, hn::Set(tag, step.y)), hn::Set(tag, start.y));
        const RowVector weight = round ? fade_to_edge(hn::Sqrt(hn::Add(hn::Mul(x, x), hn::Mul(y, y))), rate)
                                       : hn::Mul(fade_to_edge(hn::Abs(x), rate), fade_to_edge(hn::Abs(y), rate));
        hn::StoreU(weight, tag, weights + i);
    }
}

void add_weighted_row(float* heights, size_t count, const float* weights, float amount) {
    const RowTag tag;
    const RowVector limit = hn::Set(tag, max_ground_height);
    size_t i = 0;
    for (; i + hn::Lanes(tag) <= count; i += hn::Lanes(tag)) {
        const RowVector rise = hn::Mul(hn::LoadU(tag, weights + i), hn::Set(tag, amount));
        hn::StoreU(hn::Clamp(hn::Add(hn::LoadU(tag, heights + i), rise), hn::Neg(limit), limit), tag, heights + i);
    }
    for (; i < count; ++i) {
        heights[i] = std::clamp(heights[i] + weights[i] * amount, -max_ground_height, max_ground_height);
    }
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(weigh_outline);
HWY_EXPORT(add_weighted_row);

constexpr float hardest_falloff = 1e-6f;

Footprint::Footprint(const Dab& dab)
    : brush(dab.placed.brush),
      grid_to_brush(dab.placed.grid_to_brush),
      center(dab.center),
      fade_rate(1 / std::max(brush.falloff, hardest_falloff)) {}

void Footprint::weigh(ivec2 first, size_t count, BrushRow& weights) const {
    HWY_DYNAMIC_DISPATCH(weigh_outline)(*this, first.x, first.y, count, weights.data());
    if (brush.shape != BrushShape::Image) return;
    for (size_t i = 0; i < count; ++i) {
        if (weights[i] > 0) weights[i] *= brush.image.at(to_brush(first + ivec2(i, 0)));
    }
}

void add_weighted(std::span<float> heights, const BrushRow& weights, float amount) {
    HWY_DYNAMIC_DISPATCH(add_weighted_row)(heights.data(), heights.size(), weights.data(), amount);
}

} // namespace keel
#endif
