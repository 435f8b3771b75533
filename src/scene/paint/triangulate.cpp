// Ear clipping (Meisters, 1975). It tolerates the edges that clipping leaves lying on top of each other.

#include "scene/paint/outlines.hpp"

#include <keel/core/function_ref.hpp>

#include <algorithm>

namespace keel {
namespace {

using TriangleSink = FunctionRef<void(uint32_t, uint32_t, uint32_t)>;

// Halving the ring each round gives fatter triangles than a fan, and those rasterise faster.
void cover_convex(uint32_t count, TriangleSink emit) {
    for (uint32_t step = 1; step < count; step *= 2) {
        for (uint32_t i = 0; i + step < count; i += 2 * step) {
            const uint32_t end = i + 2 * step < count ? i + 2 * step : 0;
            if (end != i) emit(i, i + step, end);
        }
    }
}

class EarClipper {
public:
    EarClipper(std::span<const OutlinePoint> points, float winding)
        : points_(points), count_(static_cast<uint32_t>(points.size())), winding_(winding) {
        for (uint32_t i = 0; i < count_; ++i) {
            const uint32_t before = (i + count_ - 1) % count_;
            const uint32_t after = (i + 1) % count_;
            if (side(before, i, after) > 0) continue;
            hollows_.push_back(i);
            const bool doubles_back =
                glm::dot(points[i].pixel - points[before].pixel, points[after].pixel - points[i].pixel) < 0;
            convex_ = convex_ && side(before, i, after, 0) >= 0 && !doubles_back;
        }
    }

    bool is_convex() const { return convex_; }

    void cover(TriangleSink emit) {
        std::vector<uint32_t> next(count_);
        for (uint32_t i = 0; i < count_; ++i) next[i] = (i + 1) % count_;
        for (uint32_t a = 0, left = count_, misses = 0; left >= 3 && misses <= 2 * left; a = next[a]) {
            const uint32_t b = next[a];
            const uint32_t c = next[b];
            const int turn = side(a, b, c);
            if (turn < 0 || (turn > 0 && is_blocked(a, b, c))) {
                // A whole lap with no ear means that the polygon crosses itself. Finish it as well as may be.
                if (++misses > left) hollows_.clear();
                continue;
            }
            emit(a, b, c);
            next[a] = c;
            std::erase(hollows_, b);
            --left;
            misses = 0;
        }
    }

private:
    /// Above zero if `point` is on the inner side of the edge, below if on the outer, and zero if too close to tell.
    int side(uint32_t from, uint32_t to, uint32_t point, double tolerance_pixels = 0.002) const {
        const glm::dvec2 start = points_[from].pixel;
        const glm::dvec2 edge = glm::dvec2(points_[to].pixel) - start;
        const glm::dvec2 offset = glm::dvec2(points_[point].pixel) - start;
        const double area = (edge.x * offset.y - edge.y * offset.x) * winding_;
        const double reach = std::max(glm::dot(edge, edge), glm::dot(offset, offset));
        if (area * area <= tolerance_pixels * tolerance_pixels * reach) return 0;
        return area > 0 ? 1 : -1;
    }

    /// Only a corner that is not convex can be the first to reach into an ear.
    bool is_blocked(uint32_t a, uint32_t b, uint32_t c) const {
        const vec2 low = glm::min(points_[a].pixel, glm::min(points_[b].pixel, points_[c].pixel)) - 1.0f;
        const vec2 high = glm::max(points_[a].pixel, glm::max(points_[b].pixel, points_[c].pixel)) + 1.0f;
        return std::ranges::any_of(hollows_, [&](uint32_t other) {
            const vec2 at = points_[other].pixel;
            if (at.x < low.x || at.x > high.x || at.y < low.y || at.y > high.y) return false;
            if (at == points_[a].pixel || at == points_[b].pixel || at == points_[c].pixel) return false;
            return side(a, b, other) >= 0 && side(b, c, other) >= 0 && side(c, a, other) >= 0;
        });
    }

    std::span<const OutlinePoint> points_;
    uint32_t count_;
    float winding_;
    std::vector<uint32_t> hollows_;
    bool convex_ = true;
};

} // namespace

void triangulate_shape(PaintWriter& writer, std::span<const OutlinePoint> points, float winding, uint32_t first,
                       uint32_t stride) {
    const auto emit = [&](uint32_t a, uint32_t b, uint32_t c) {
        writer.add_triangle(first + a * stride, first + b * stride, first + c * stride);
    };
    EarClipper clipper(points, winding);
    if (clipper.is_convex()) {
        cover_convex(static_cast<uint32_t>(points.size()), emit);
    } else {
        clipper.cover(emit);
    }
}

} // namespace keel
