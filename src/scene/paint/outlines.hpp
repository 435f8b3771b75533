#pragma once

#include "scene/paint/writer.hpp"

#include <span>

namespace keel {

// Shapes in pixels, as triangles. Every edge fades out over one pixel, centred on it, which is the anti-aliasing.

/// A corner of a shape. Neighbours must differ.
struct OutlinePoint : ScreenPoint {
    float width = 0; ///< Of a stroke here, in pixels.
};

/// Adds the point, unless it is too close to the last one to give a direction.
void extend_outline(std::vector<OutlinePoint>& points, const OutlinePoint& point);
/// Drops the last point if it is back at the first. Returns whether it was.
bool close_outline(std::vector<OutlinePoint>& points);

void fill_shape(PaintWriter& writer, std::span<const OutlinePoint> points, Pixel color);
/// Neighbouring segments share their vertices, so a translucent stroke does not darken at its corners.
void stroke_shape(PaintWriter& writer, std::span<const OutlinePoint> points, bool closed, Pixel color);

/// Covers the polygon with triangles among the vertices `first + i * stride`. `winding` is the sign of its area.
void triangulate_shape(PaintWriter& writer, std::span<const OutlinePoint> points, float winding, uint32_t first,
                       uint32_t stride);

inline vec2 quarter_turned(vec2 direction) {
    return {-direction.y, direction.x};
}

inline Pixel faded(Pixel color, float share) {
    color.a = static_cast<uint8_t>(std::lround(static_cast<float>(color.a) * share));
    return color;
}

} // namespace keel
