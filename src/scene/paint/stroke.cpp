#include "scene/paint/outlines.hpp"

namespace keel {
namespace {

struct StrokeEdge {
    StrokeEdge(const OutlinePoint& from, const OutlinePoint& to)
        : length(glm::distance(from.pixel, to.pixel)),
          direction((to.pixel - from.pixel) / length),
          normal(quarter_turned(direction)) {}

    float length;
    vec2 direction;
    vec2 normal;
};

/// A stroke is a ladder. Each rung has four vertices across it: clear, solid, solid, clear.
class StrokeLadder {
public:
    StrokeLadder(PaintWriter& writer, Pixel color) : writer_(writer), color_(color), first_(writer.vertex_count()) {}

    /// `along` is 1 at the end of the edge and -1 at its start.
    void add_cap(const OutlinePoint& point, const StrokeEdge& edge, float along) {
        OutlinePoint inner = point;
        OutlinePoint outer = point;
        inner.pixel -= edge.direction * along * std::min(0.5f, edge.length / 2);
        outer.pixel += edge.direction * along * 0.5f;
        if (along < 0) add_rung(outer, edge.normal, -edge.normal, 0);
        add_rung(inner, edge.normal, -edge.normal);
        if (along > 0) add_rung(outer, edge.normal, -edge.normal, 0);
    }

    void add_join(const OutlinePoint& point, const StrokeEdge& before, const StrokeEdge& after) {
        // A corner sharper than about 60 degrees has its point cut off.
        constexpr float sharpest_mitre = 0.24f;
        const vec2 mean = (before.normal + after.normal) / 2.0f;
        const float cosine_squared = glm::dot(mean, mean);
        if (cosine_squared >= sharpest_mitre) {
            add_rung(point, mean / cosine_squared, -mean / cosine_squared);
            return;
        }
        const float cosine = std::sqrt(cosine_squared);
        const float sine = std::sqrt(1 - cosine_squared);
        const float inward = glm::dot(before.normal, after.direction) > 0 ? 1.0f : -1.0f;
        const bool sides_meet = (point.width + 1) / 2 * sine < std::min(before.length, after.length) * cosine;
        const auto add_side = [&](const StrokeEdge& edge, float along) {
            const vec2 inner = (sides_meet ? mean / cosine_squared : edge.normal) * inward;
            const vec2 outer = edge.direction * (along * sine / (1 + cosine)) - edge.normal * inward;
            add_rung(point, inward > 0 ? inner : outer, inward > 0 ? outer : inner);
        };
        add_side(before, 1);
        add_side(after, -1);
    }

    void close() { link(writer_.vertex_count() - rung_vertices, first_); }

private:
    static constexpr uint32_t rung_vertices = 4;

    void add_rung(const OutlinePoint& point, vec2 one_side, vec2 other_side, float opacity = 1) {
        // A line thinner than a pixel is one pixel wide, and fainter.
        const float half = std::max(point.width, 1.0f) / 2;
        const Pixel solid = faded(color_, opacity * std::min(point.width, 1.0f));
        const Pixel clear{color_.r, color_.g, color_.b, 0};
        const uint32_t rung = writer_.vertex_count();
        writer_.set_lift(2 * half + 2);
        writer_.add_vertex_beside(point, one_side * (half + 0.5f), clear);
        writer_.add_vertex_beside(point, one_side * (half - 0.5f), solid);
        writer_.add_vertex_beside(point, other_side * (half - 0.5f), solid);
        writer_.add_vertex_beside(point, other_side * (half + 0.5f), clear);
        if (rung != first_) link(rung - rung_vertices, rung);
    }

    void link(uint32_t from, uint32_t to) {
        for (uint32_t i = 0; i + 1 < rung_vertices; ++i) writer_.add_quad(from + i, from + i + 1, to + i + 1, to + i);
    }

    PaintWriter& writer_;
    Pixel color_;
    uint32_t first_;
};

} // namespace

void stroke_shape(PaintWriter& writer, std::span<const OutlinePoint> points, bool closed, Pixel color) {
    if (points.size() < 2) return;
    closed = closed && points.size() > 2;
    StrokeLadder ladder(writer, color);
    StrokeEdge edge(points[0], points[1]);
    if (closed) {
        ladder.add_join(points[0], {points.back(), points[0]}, edge);
    } else {
        ladder.add_cap(points[0], edge, -1);
    }
    for (size_t i = 1; i < points.size() - (closed ? 0 : 1); ++i) {
        const StrokeEdge after(points[i], points[(i + 1) % points.size()]);
        ladder.add_join(points[i], edge, after);
        edge = after;
    }
    if (closed) {
        ladder.close();
    } else {
        ladder.add_cap(points.back(), edge, 1);
    }
}

} // namespace keel
