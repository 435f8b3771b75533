#include "visibility/occlusion/seam_areas.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr int most_area_cuts = 128;

double height_inside(const HalfPlane& side, glm::dvec2 point) {
    return side.x * point.x + side.y * point.y + side.z;
}

} // namespace

/// A convex one.
struct SeamAreas::Polygon {
    static constexpr size_t most_corners = 12;

    std::array<glm::dvec2, most_corners> corners;
    size_t count = 0;

    bool is_inside(const HalfPlane& side) const {
        return std::all_of(corners.begin(), corners.begin() + count,
                           [&](glm::dvec2 corner) { return height_inside(side, corner) >= 0; });
    }

    bool add(glm::dvec2 corner) {
        if (count == most_corners) return false;
        corners[count++] = corner;
        return true;
    }

    /// False if a part has too many corners.
    bool split(const HalfPlane& side, Polygon& inner, Polygon& outer) const {
        glm::dvec2 from = corners[count - 1];
        double from_height = height_inside(side, from);
        for (const glm::dvec2 to : std::span(corners).first(count)) {
            const double to_height = height_inside(side, to);
            if ((from_height >= 0) != (to_height >= 0)) {
                const glm::dvec2 crossing = from + (to - from) * (from_height / (from_height - to_height));
                if (!inner.add(crossing) || !outer.add(crossing)) return false;
            }
            if (!(to_height >= 0 ? inner : outer).add(to)) return false;
            from = to;
            from_height = to_height;
        }
        return true;
    }
};

void SeamAreas::clear() {
    sides_.clear();
    starts_.resize(1);
}

bool SeamAreas::finish_area() {
    const bool is_everything = starts_.back() == sides_.size();
    starts_.push_back(sides_.size());
    return is_everything;
}

std::span<const HalfPlane> SeamAreas::sides_of(size_t area) const {
    return std::span(sides_).subspan(starts_[area], starts_[area + 1] - starts_[area]);
}

bool SeamAreas::cover(CellRect cells) const {
    const glm::dvec2 low(cells.left, cells.top);
    const glm::dvec2 high(cells.right + 1, cells.bottom + 1);
    int cuts_left = most_area_cuts;
    return cover({{low, {high.x, low.y}, high, {low.x, high.y}}, 4}, 0, cuts_left);
}

// What is outside each side of the first area that meets the polygon is left to the later areas.
bool SeamAreas::cover(Polygon rest, size_t first_area, int& cuts_left) const {
    for (size_t area = first_area; area + 1 < starts_.size(); ++area) {
        const std::span<const HalfPlane> sides = sides_of(area);
        if (std::ranges::any_of(sides, [&](const HalfPlane& side) { return rest.is_inside(-side); })) continue;
        for (const HalfPlane& side : sides) {
            if (rest.is_inside(side)) continue;
            Polygon inner;
            Polygon outer;
            --cuts_left;
            if (cuts_left < 0 || !rest.split(side, inner, outer) || !cover(outer, area + 1, cuts_left)) return false;
            rest = inner;
        }
        return true;
    }
    return false;
}

} // namespace keel
