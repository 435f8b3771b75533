#include "scene/query/ground_search.hpp"

#include "terrain/heightfield.hpp"

namespace keel {
namespace {

/// Goes down a terrain's height pyramid to the cells that a probe wants, from the lowest level that spans its region.
/// A square of level 0 is a cell, and one of the next level is 4 x 4 of them.
class GroundSearch {
public:
    GroundSearch(const Heightfield& field, const SurfacePlacement& placement, Slot slot, Probe& probe)
        : field_(field), placement_(placement), slot_(slot), probe_(probe) {}

    void run() {
        const precise::Block region = narrow_to_region();
        if (level_that_spans() > 0) {
            // The ground in the middle often ends the search, or shrinks it to a few cells.
            test_cell(cell_at(region.center, 0));
            if (probe_.limit == Probe::finished) return;
            narrow_to_region();
        }
        const int level = level_that_spans();
        search(level, square_of(first_cell_, level));
    }

private:
    static constexpr int fan = HeightPyramid::fan;

    static int cells_along(int level) { return 1 << (2 * level); }
    static ivec2 square_of(ivec2 cell, int level) { return cell >> (2 * level); }

    ivec2 cell_at(const precise::Point& local, double cells_further) const {
        const ivec2 cell(field_.to_grid({local.x, local.z}) + cells_further);
        return glm::min(cell, field_.tiles().cells() - 1);
    }

    precise::Block narrow_to_region() {
        constexpr double rounding = 1e-6;
        const precise::Block region = placement_.local_block(probe_.region());
        first_cell_ = cell_at(region.center - region.half, -rounding);
        last_cell_ = cell_at(region.center + region.half, rounding);
        return region;
    }

    int level_that_spans() const {
        for (int level = 0;; ++level) {
            const ivec2 span = square_of(last_cell_, level) - square_of(first_cell_, level);
            if (span.x < fan && span.y < fan) return level;
        }
    }

    std::pair<double, double> heights_in(int level, ivec2 square) const {
        if (level == 0) {
            const Cell cell = field_.tiles().cell(square);
            const auto [north_low, north_high] = std::minmax(cell.north_west, cell.north_east);
            const auto [south_low, south_high] = std::minmax(cell.south_west, cell.south_east);
            return {std::min(north_low, south_low), std::max(north_high, south_high)};
        }
        const HeightPyramid::Node& node = field_.pyramid().node(level - 1, square / fan);
        const int child = square.y % fan * fan + square.x % fan;
        return {node.low[child], node.high[child]};
    }

    /// Looks at those of the 4 x 4 squares from `corner` on that are in the region.
    void search(int level, ivec2 corner) const {
        const ivec2 first = glm::max(corner, square_of(first_cell_, level));
        const ivec2 count = glm::min(corner + fan, square_of(last_cell_, level) + 1) - first;
        std::array<glm::dvec2, fan + 1> edges;
        for (int step = 0; step <= std::max(count.x, count.y); ++step) {
            edges[step] = field_.from_grid(glm::min((first + step) * cells_along(level), field_.tiles().cells()));
        }
        Shortlist<HeightPyramid::children> shortlist(probe_);
        for (int row = 0; row < count.y; ++row) {
            for (int column = 0; column < count.x; ++column) {
                const auto [low, high] = heights_in(level, first + ivec2(column, row));
                const auto local = precise::Block::between({edges[column].x, low, edges[row].y},
                                                           {edges[column + 1].x, high, edges[row + 1].y});
                shortlist.consider(placement_.block(local), row * fan + column);
            }
        }
        shortlist.each([&](uint32_t child) {
            const ivec2 square = first + ivec2(child % fan, child / fan);
            level > 0 ? search(level - 1, square * fan) : test_cell(square);
        });
    }

    void test_cell(ivec2 place) const {
        const Cell cell = field_.tiles().cell(place);
        const glm::dvec2 low = field_.from_grid(place);
        const glm::dvec2 high = field_.from_grid(place + 1);
        const precise::Point north_west(low.x, cell.north_west, low.y);
        const precise::Point south_east(high.x, cell.south_east, high.y);
        probe_.test(placement_.face(north_west, south_east, {high.x, cell.north_east, low.y}), slot_);
        probe_.test(placement_.face(north_west, {low.x, cell.south_west, high.y}, south_east), slot_);
    }

    const Heightfield& field_;
    const SurfacePlacement& placement_;
    Slot slot_;
    Probe& probe_;
    ivec2 first_cell_{0};
    ivec2 last_cell_{0};
};

} // namespace

void search_ground(const Heightfield& field, const SurfacePlacement& placement, Slot slot, Probe& probe) {
    GroundSearch(field, placement, slot, probe).run();
}

} // namespace keel
