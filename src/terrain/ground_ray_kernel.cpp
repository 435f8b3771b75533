// Walks the pyramid front to back in single precision, with a margin that covers its rounding, and settles each cell
// that is left in double precision. It goes a level at a time rather than depth first, so that the memory of many nodes
// is fetched at once: waiting for it is most of a ray's time.
#include "terrain/ground_ray.hpp"

#include <array>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/ground_ray_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "core/transpose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {
namespace {

using Ranges = HeightPyramid::Node;
using Floats = hn::Vec<WideFloats>;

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

    /// Narrows ranges of fractions to those within the squares at `steps` times `size` from `origin`, grown by
    /// `margin`.
    HWY_INLINE void cross(Floats steps, int origin, float size, float margin, Floats& enter, Floats& leave) const {
        const WideFloats d;
        const auto scale = static_cast<float>(inverse);
        const float middle = static_cast<float>(origin - start) + size / 2;
        const Floats at_middle = hn::Mul(hn::MulAdd(steps, hn::Set(d, size), hn::Set(d, middle)), hn::Set(d, scale));
        const Floats half = hn::Set(d, (size / 2 + margin) * std::abs(scale));
        enter = hn::Max(enter, hn::Sub(at_middle, half));
        leave = hn::Min(leave, hn::Add(at_middle, half));
    }

    double start;
    double travel;
    bool is_still;
    bool is_backward;
    double inverse;
};

/// One height for each of a block's cells from `child` on.
HWY_INLINE Floats load_cell_corners(const float* corner, size_t child) {
    const float* first = corner + child / fan * HeightTiles::tile_samples + child % fan;
#if HWY_TARGET == HWY_SCALAR
    return hn::LoadU(WideFloats(), first);
#else
    const float* rows[hn::MaxLanes(WideFloats()) / fan];
    unrolled<hn::MaxLanes(WideFloats()) / fan>(
        [&](size_t row) { rows[row] = first + row * HeightTiles::tile_samples; });
    return load_blocks(WideFloats(), rows, 0);
#endif
}

HWY_INLINE Ranges cell_ranges(const float* corner) {
    const WideFloats d;
    Ranges ranges;
    for (size_t child = 0; child < children; child += hn::Lanes(d)) {
        const Floats north_west = load_cell_corners(corner, child);
        const Floats north_east = load_cell_corners(corner + 1, child);
        const Floats south_west = load_cell_corners(corner + HeightTiles::tile_samples, child);
        const Floats south_east = load_cell_corners(corner + HeightTiles::tile_samples + 1, child);
        hn::Store(hn::Min(hn::Min(north_west, north_east), hn::Min(south_west, south_east)), d, ranges.low + child);
        hn::Store(hn::Max(hn::Max(north_west, north_east), hn::Max(south_west, south_east)), d, ranges.high + child);
    }
    return ranges;
}

/// For each way that a line can run, and each half of a mask of children, the same children with the lowest bit
/// nearest. A line toward +X and +Z meets them in the order they are stored; the others flip the bits of a child's
/// index.
constexpr std::array<int, 4> index_flips{0, fan - 1, (fan - 1) * fan, children - 1};
constexpr auto nearest_first = [] {
    std::array<std::array<std::array<uint16_t, 256>, 2>, 4> table{};
    for (size_t way = 0; way < table.size(); ++way) {
        for (int child = 0; child < children; ++child) {
            for (int bits = 0; bits < 256; ++bits) {
                table[way][child / 8][bits] |=
                    static_cast<uint16_t>((bits >> child % 8 & 1) << (child ^ index_flips[way]));
            }
        }
    }
    return table;
}();

enum class Goal {
    FirstTouch, ///< The nearest point of the surface, from above or below.
    AnyBuried,  ///< Any point under the surface.
};

template <Goal Wanted>
class Walk {
public:
    Walk(const Heightfield& field, const GridSegment& segment)
        : field_(field),
          x_(segment.start.x, segment.travel.x),
          z_(segment.start.z, segment.travel.z),
          start_height_(segment.start.y),
          rise_(segment.travel.y),
          way_(int{x_.is_backward} | int{z_.is_backward} << 1) {
        const HeightRange range = field.pyramid().range();
        const double magnitude = std::abs(start_height_) + std::abs(rise_) + std::max(-range.low, range.high);
        margin_ = static_cast<float>(magnitude * height_margin);
        touching_ = magnitude * touching_gap;
    }

    bool run() {
        // From the smallest node that holds both ends.
        const auto cell_at = [&](double x, double z) { return glm::min(ivec2(x, z), field_.tiles().cells() - 1); };
        const ivec2 first = cell_at(x_.start, z_.start);
        const ivec2 differing = first ^ cell_at(x_.start + x_.travel, z_.start + z_.travel);
        const int level =
            std::max(static_cast<int>(std::bit_width(static_cast<unsigned>(differing.x | differing.y))) - 3, 0) / 2;
        const ivec2 node = first / HeightPyramid::node_cells(level);
        return visit_nodes(level, {&node, 1});
    }

    const GridHit& hit() const { return hit_; }

private:
    /// Stands for the mask of a node where the segment is plainly under the ground.
    static constexpr unsigned buried = ~0u;

    /// A bit for each child that has to be looked into, lowest bit nearest.
    HWY_INLINE unsigned touched_children(const Ranges& ranges, ivec2 origin, int child_cells) const {
        const WideFloats d;
        const Floats rise = hn::Set(d, static_cast<float>(rise_));
        const Floats lowered = hn::Set(d, static_cast<float>(start_height_) - margin_);
        const Floats raised = hn::Set(d, static_cast<float>(start_height_) + margin_);
        uint64_t touched = 0;
        for (size_t child = 0; child < children; child += hn::Lanes(d)) {
            // Whether it passes over each square, and how much it has risen at its lowest and highest there.
            const auto passes = [&](float margin, Floats& least, Floats& most) HWY_ATTR {
                Floats enter = hn::Zero(d);
                Floats leave = hn::Set(d, 1);
                x_.cross(hn::Load(d, child_columns + child), origin.x, static_cast<float>(child_cells), margin, enter,
                         leave);
                z_.cross(hn::Load(d, child_rows + child), origin.y, static_cast<float>(child_cells), margin, enter,
                         leave);
                least = hn::Min(hn::Mul(enter, rise), hn::Mul(leave, rise));
                most = hn::Max(hn::Mul(enter, rise), hn::Mul(leave, rise));
                return hn::Le(enter, leave);
            };
            const Floats low = hn::Load(d, ranges.low + child);
            Floats least, most;
            if constexpr (Wanted == Goal::AnyBuried) {
                const auto well_within = passes(-side_margin, least, most);
                if (!hn::AllFalse(d, hn::And(well_within, hn::Lt(hn::Add(raised, least), low)))) return buried;
            }
            auto close = passes(side_margin, least, most);
            close = hn::And(close, hn::Le(hn::Add(lowered, least), hn::Load(d, ranges.high + child)));
            if constexpr (Wanted == Goal::FirstTouch) close = hn::And(close, hn::Ge(hn::Add(raised, most), low));
            touched |= bits_of(d, close) << child;
        }
        return nearest_first[way_][0][touched & 0xFF] | nearest_first[way_][1][touched >> 8];
    }

    HWY_INLINE ivec2 nearest_child(ivec2 parent, unsigned touched) const {
        const auto child = static_cast<unsigned>(std::countr_zero(touched) ^ index_flips[way_]);
        return parent * fan + ivec2(child % fan, child / fan);
    }

    /// `level` is -1 for a block of cells.
    HWY_INLINE void prefetch(int level, ivec2 place) const {
        if (level >= 0) {
            hwy::Prefetch(field_.pyramid().node(level, place).low);
            hwy::Prefetch(field_.pyramid().node(level, place).high);
            return;
        }
        const float* corner = field_.tiles().corner(place * fan);
        HWY_UNROLL(5)
        for (int row = 0; row <= fan; ++row) {
            hwy::Prefetch(corner + row * HeightTiles::tile_samples);
            hwy::Prefetch(corner + row * HeightTiles::tile_samples + fan);
        }
    }

    HWY_FLATTEN bool visit_nodes(int level, std::span<const ivec2> places) {
        // Any more, and a long ray would fetch much that lies past its hit.
        constexpr size_t most_waiting = 12;
        std::array<ivec2, most_waiting + children> below;
        size_t count = 0;
        const int cells = HeightPyramid::node_cells(level);
        for (const ivec2& place : places) {
            unsigned touched = touched_children(field_.pyramid().node(level, place), place * cells, cells / fan);
            if (touched == buried) return true;
            for (; touched != 0; touched &= touched - 1)
                prefetch(level - 1, below[count++] = nearest_child(place, touched));
            if (count == 0 || (count <= most_waiting && &place != &places.back())) continue;
            const std::span<const ivec2> waiting(below.data(), std::exchange(count, 0));
            if (level > 0 ? visit_nodes(level - 1, waiting) : visit_blocks(waiting)) return true;
        }
        return false;
    }

    HWY_NOINLINE HWY_FLATTEN bool visit_blocks(std::span<const ivec2> places) {
        for (const ivec2 place : places) {
            unsigned touched = touched_children(cell_ranges(field_.tiles().corner(place * fan)), place * fan, 1);
            if (touched == buried) return true;
            for (; touched != 0; touched &= touched - 1) {
                if (visit_cell(nearest_child(place, touched))) return true;
            }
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

        if constexpr (Wanted == Goal::AnyBuried) return std::min({gap_at(enter), gap_at(diagonal), gap_at(leave)}) < 0;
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
    int way_;
    float margin_;
    double touching_;
    GridHit hit_{};
};

} // namespace

void walk_pyramid(const Heightfield& field, const GridSegment& segment, std::optional<GridHit>& hit) {
    Walk<Goal::FirstTouch> walk(field, segment);
    if (walk.run()) hit = walk.hit();
}

bool find_buried_point(const Heightfield& field, const GridSegment& segment) {
    return Walk<Goal::AnyBuried>(field, segment).run();
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(walk_pyramid);
HWY_EXPORT(find_buried_point);

std::optional<GridHit> first_ground_hit(const Heightfield& field, const GridSegment& segment) {
    std::optional<GridHit> hit;
    HWY_DYNAMIC_DISPATCH(walk_pyramid)(field, segment, hit);
    return hit;
}

bool passes_under_ground(const Heightfield& field, const GridSegment& segment) {
    return HWY_DYNAMIC_DISPATCH(find_buried_point)(field, segment);
}

} // namespace keel
#endif
