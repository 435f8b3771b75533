// Draws a hull into the occlusion buffer, one edge to a lane.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_HULL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_HULL_LANES
#undef KEEL_HULL_LANES
#else
#define KEEL_HULL_LANES
#endif

#include "visibility/occlusion/coverage_lanes.hpp"
#include "visibility/occlusion/placed_hull.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

/// A face that is edge-on to within this share of its terms does not count, so that rounding never picks its edges.
inline constexpr float edge_on = 1e-5f;

/// The eye in the hull's space, homogeneous, with the sign that puts it in front of the faces that count.
HWY_INLINE vec4 eye_in_hull(const PlacedHull& placed) {
    const vec3 x = placed.x_row, y = placed.y_row, w = placed.w_row;
    const vec3 across_yw = glm::cross(y, w);
    const vec3 point =
        across_yw * placed.x_row.w + glm::cross(w, x) * placed.y_row.w + glm::cross(x, y) * placed.w_row.w;
    return vec4(point, -glm::dot(x, across_yw)) * placed.handedness;
}

template <size_t Count>
HWY_INLINE hn::Vec<WideFloats> dot_lanes(const std::array<Hull::EdgeBlock::Lanes, Count>& lanes, size_t first,
                                         const vec4& row, float start) {
    const WideFloats d;
    auto sum = hn::Set(d, start);
    unrolled<Count>([&](size_t term) HWY_ATTR {
        sum = hn::MulAdd(hn::Load(d, &lanes[term][first]), hn::Set(d, row[static_cast<int>(term)]), sum);
    });
    return sum;
}

/// Adds the edges between the faces that count and the others. Their lines are found before dividing by w, so an edge
/// that runs behind the eye needs no clipping.
/// Returns whether any face counts. If all do, the eye is inside them and there is no outline.
HWY_INLINE bool add_outline(const PlacedHull& placed, ivec2 picture, ConvexArea& area) {
    using namespace hn;
    using V = Vec<WideFloats>;
    const WideFloats d;
    const vec4 eye = eye_in_hull(placed);
    const vec3 reach = glm::max(glm::abs(placed.hull->bounds.min), glm::abs(placed.hull->bounds.max));
    const float threshold = edge_on * glm::dot(glm::abs(eye), vec4(1, 1, 1, reach.x + reach.y + reach.z));
    const V span = Set(d, static_cast<float>(picture.x + picture.y));

    bool any_counts = false;
    for (size_t edge = 0; edge < placed.hull->edge_count; edge += Lanes(d)) {
        const Hull::EdgeBlock& block = placed.hull->edges[edge / Hull::EdgeBlock::width];
        const size_t first = edge % Hull::EdgeBlock::width;
        const auto own_counts = Gt(dot_lanes(block.own_plane, first, eye, -threshold), Zero(d));
        const auto other_counts = Gt(dot_lanes(block.other_plane, first, eye, -threshold), Zero(d));
        any_counts |= !AllFalse(d, Or(own_counts, other_counts));

        const V x = dot_lanes(block.start, first, placed.x_row, placed.x_row.w);
        const V y = dot_lanes(block.start, first, placed.y_row, placed.y_row.w);
        const V w = dot_lanes(block.start, first, placed.w_row, placed.w_row.w);
        const V sign = IfThenElse(own_counts, Set(d, placed.handedness), Set(d, -placed.handedness));
        const V dx = Mul(dot_lanes(block.along, first, placed.x_row, 0), sign);
        const V dy = Mul(dot_lanes(block.along, first, placed.y_row, 0), sign);
        const V dw = Mul(dot_lanes(block.along, first, placed.w_row, 0), sign);

        // The products cancel for an edge that points at the eye, which leaves their rounding.
        const V start_size = MulAdd(Abs(w), span, Add(Abs(x), Abs(y)));
        const V along_size = MulAdd(Abs(dw), span, Add(Abs(dx), Abs(dy)));
        const V c = NegMulAdd(Mul(start_size, Set(d, 3e-7f)), along_size, MulSub(x, dy, Mul(y, dx)));
        area.add(Xor(own_counts, other_counts), MulSub(y, dw, Mul(w, dy)), MulSub(w, dx, Mul(x, dw)), c, placed.margin);
    }
    return any_counts;
}

/// Covers the cells that are within the hull's outline and all of `limits`.
HWY_INLINE void draw_hull(const PlacedHull& placed, std::span<const vec3> limits, CellRect cells, Coverage& coverage) {
    const WideFloats d;
    ConvexArea area;
    if (!add_outline(placed, coverage.size(), area)) return;
    for (const vec3& line : limits) {
        area.add(hn::FirstN(d, 1), hn::Set(d, line.x), hn::Set(d, line.y), hn::Set(d, line.z), placed.margin);
    }
    area.fill(coverage, cells);
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
