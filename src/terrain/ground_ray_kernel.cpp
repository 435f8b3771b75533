// Walks the pyramid front to back in single precision, with a margin that covers its rounding, and settles each cell
// that is left in double precision.
#include "terrain/ground_ray.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/ground_ray_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Ranges = HeightPyramid::Node;

constexpr int fan = HeightPyramid::fan;
constexpr int children = HeightPyramid::children;
alignas(64) constexpr float child_columns[children] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
alignas(64) constexpr float child_rows[children] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};

// In cells: several float roundings at the far side of the largest grid.
constexpr float side_margin = 1.0f / 128;
// As shares of the largest height: several float roundings, and what double ones come to on the steepest cell.
constexpr double height_margin = 1e-6;
constexpr double touching_gap = 1e-10;
// Stands in for no travel, so that its inverse is finite.
constexpr double least_travel = 1e-30;

/// The segment along one of the grid's two axes.
struct Axis {
    Axis(double from, double by)
        : start(from),
          travel(by),
          is_still(std::abs(by) < least_travel),
          is_backward(by <= -least_travel),
          inverse(1 / (is_still ? least_travel : by)) {}

    /// Narrows a range of fractions to those within a column or row. Neighbours get the same fraction for their edge.
    HWY_INLINE bool clip(int cell, double& enter, double& leave) const {
        if (is_still) return start >= cell && start <= cell + 1;
        const double first = (cell - start) * inverse;
        const double second = (cell + 1 - start) * inverse;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
        return enter <= leave;
    }

    /// Where the segment enters and leaves the squares at `steps` times `size` from `origin`, margin included.
    template <class Tag, class Vector>
    HWY_INLINE void cross(Tag tag, Vector steps, int origin, float size, Vector& enter, Vector& leave) const {
        const auto scale = hn::Set(tag, static_cast<float>(inverse));
        const auto offset = hn::Set(tag, static_cast<float>(origin - start));
        const auto edge = hn::MulAdd(steps, hn::Set(tag, size), offset);
        const auto first = hn::Mul(hn::Sub(edge, hn::Set(tag, side_margin)), scale);
        const auto second = hn::Mul(hn::Add(edge, hn::Set(tag, size + side_margin)), scale);
        enter = hn::Max(enter, hn::Min(first, second));
        leave = hn::Min(leave, hn::Max(first, second));
    }

    double start;
    double travel;
    bool is_still;
    bool is_backward;
    double inverse;
};

HWY_INLINE Ranges cell_ranges(const float* corner) {
    const hn::CappedTag<float, fan> tag;
    Ranges ranges;
    for (size_t child = 0; child < children; child += hn::Lanes(tag)) {
        const float* north = corner + child / fan * HeightTiles::tile_samples + child % fan;
        const float* south = north + HeightTiles::tile_samples;
        const auto north_west = hn::LoadU(tag, north);
        const auto north_east = hn::LoadU(tag, north + 1);
        const auto south_west = hn::LoadU(tag, south);
        const auto south_east = hn::LoadU(tag, south + 1);
        hn::Store(hn::Min(hn::Min(north_west, north_east), hn::Min(south_west, south_east)), tag, ranges.low + child);
        hn::Store(hn::Max(hn::Max(north_west, north_east), hn::Max(south_west, south_east)), tag, ranges.high + child);
    }
    return ranges;
}

class Walk {
public:
    Walk(const Heightfield& field, const GridSegment& segment)
        : field_(field),
          x_(segment.start.x, segment.travel.x),
          z_(segment.start.z, segment.travel.z),
          start_height_(segment.start.y),
          rise_(segment.travel.y),
          flip_((x_.is_backward ? fan - 1 : 0) | (z_.is_backward ? (fan - 1) * fan : 0)) {
        const HeightRange range = field.pyramid().range();
        const double magnitude = std::abs(start_height_) + std::abs(rise_) + std::max(-range.low, range.high);
        margin_ = static_cast<float>(magnitude * height_margin);
        touching_ = magnitude * touching_gap;
    }

    std::optional<GridHit> run() {
        if (visit_node(field_.pyramid().top_level(), {0, 0})) return hit_;
        return std::nullopt;
    }

private:
    /// A bit for each child whose box the segment may touch, lowest bit nearest.
    HWY_INLINE unsigned touched_children(const Ranges& ranges, ivec2 origin, int child_cells) const {
        const hn::CappedTag<float, children> tag;
        const auto start = hn::Set(tag, static_cast<float>(start_height_));
        const auto rise = hn::Set(tag, static_cast<float>(rise_));
        const auto margin = hn::Set(tag, margin_);
        const auto size = static_cast<float>(child_cells);
        unsigned touched = 0;
        for (size_t child = 0; child < children; child += hn::Lanes(tag)) {
            auto enter = hn::Zero(tag);
            auto leave = hn::Set(tag, 1);
            x_.cross(tag, hn::Load(tag, child_columns + child), origin.x, size, enter, leave);
            z_.cross(tag, hn::Load(tag, child_rows + child), origin.y, size, enter, leave);
            const auto entering = hn::MulAdd(enter, rise, start);
            const auto leaving = hn::MulAdd(leave, rise, start);
            const auto dips = hn::Le(hn::Sub(hn::Min(entering, leaving), margin), hn::Load(tag, ranges.high + child));
            const auto rises = hn::Ge(hn::Add(hn::Max(entering, leaving), margin), hn::Load(tag, ranges.low + child));
            uint8_t bits[8] = {};
            hn::StoreMaskBits(tag, hn::And(hn::Le(enter, leave), hn::And(dips, rises)), bits);
            touched |= static_cast<unsigned>(bits[0] | bits[1] << 8) << child;
        }
        return nearest_first(touched);
    }

    /// Moves bit `i` to `i ^ flip_`. A line that runs toward +X and +Z meets children in the order they are stored.
    HWY_INLINE unsigned nearest_first(unsigned bits) const {
        const auto swap_runs = [&](unsigned lower, int length) {
            bits = (bits & lower) << length | (bits >> length & lower);
        };
        if (x_.is_backward) {
            swap_runs(0x5555, 1);
            swap_runs(0x3333, 2);
        }
        if (z_.is_backward) {
            swap_runs(0x0f0f, 4);
            swap_runs(0x00ff, 8);
        }
        return bits;
    }

    HWY_INLINE ivec2 nearest_child(ivec2 parent, unsigned touched) const {
        const int child = std::countr_zero(touched) ^ flip_;
        return {parent.x * fan + child % fan, parent.y * fan + child / fan};
    }

    bool visit_node(int level, ivec2 place) {
        const int cells = HeightPyramid::node_cells(level);
        unsigned touched = touched_children(field_.pyramid().node(level, place), place * cells, cells / fan);
        for (; touched != 0; touched &= touched - 1) {
            const ivec2 child = nearest_child(place, touched);
            if (level > 0 ? visit_node(level - 1, child) : visit_block(child)) return true;
        }
        return false;
    }

    HWY_INLINE bool visit_block(ivec2 place) {
        unsigned touched = touched_children(cell_ranges(field_.tiles().corner(place * fan)), place * fan, 1);
        for (; touched != 0; touched &= touched - 1) {
            if (visit_cell(nearest_child(place, touched))) return true;
        }
        return false;
    }

    /// The gap between segment and ground is linear on each side of the diagonal, so a hit is a change of its sign.
    bool visit_cell(ivec2 place) {
        const ivec2 cells = field_.tiles().cells();
        double enter = 0;
        double leave = 1;
        if (place.x >= cells.x || place.y >= cells.y) return false;
        if (!x_.clip(place.x, enter, leave) || !z_.clip(place.y, enter, leave)) return false;

        const Cell cell = field_.tiles().cell(place);
        const glm::dvec2 start(x_.start - place.x, z_.start - place.y);
        const glm::dvec2 travel(x_.travel, z_.travel);
        const auto gap_at = [&](double at) { return start_height_ + rise_ * at - cell.height_at(start + travel * at); };
        const double closing = travel.x - travel.y;
        const double diagonal = closing == 0 ? enter : std::clamp((start.y - start.x) / closing, enter, leave);

        std::optional<double> fraction = find_zero(enter, gap_at(enter), diagonal, gap_at(diagonal));
        if (!fraction) fraction = find_zero(diagonal, gap_at(diagonal), leave, gap_at(leave));
        if (fraction) hit_ = {*fraction, place, start + travel * *fraction};
        return fraction.has_value();
    }

    HWY_INLINE std::optional<double> find_zero(double from, double from_gap, double to, double to_gap) const {
        if (std::abs(from_gap) <= touching_) return from;
        if ((from_gap < 0) != (to_gap < 0)) return from + (to - from) * from_gap / (from_gap - to_gap);
        if (std::abs(to_gap) <= touching_) return to;
        return std::nullopt;
    }

    const Heightfield& field_;
    Axis x_;
    Axis z_;
    double start_height_;
    double rise_;
    int flip_;
    float margin_;
    double touching_;
    GridHit hit_{};
};

} // namespace

void walk_pyramid(const Heightfield& field, const GridSegment& segment, std::optional<GridHit>& hit) {
    hit = Walk(field, segment).run();
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(walk_pyramid);

std::optional<GridHit> first_ground_hit(const Heightfield& field, const GridSegment& segment) {
    std::optional<GridHit> hit;
    HWY_DYNAMIC_DISPATCH(walk_pyramid)(field, segment, hit);
    return hit;
}

} // namespace keel
#endif
