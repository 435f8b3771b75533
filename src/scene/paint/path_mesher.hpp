#pragma once

#include "scene/paint/commands.hpp"
#include "scene/paint/outlines.hpp"

namespace keel {

/// Turns recorded paths into triangles for one picture: flattens arcs to suit their size there, clips and projects.
class PathMesher {
public:
    PathMesher(const Projector& projector, bool is_hud) : projector_(projector), is_hud_(is_hud) {}

    void add(PaintWriter& writer, const mat4& matrix, const PathCommand& path, std::span<const PathPiece> pieces);

private:
    void flatten(const glm::dmat4& to_clip, const PathPiece& piece);
    OutlinePoint project(const ClipPoint& point) const;
    vec2 slope_of_outline() const;
    void fill(PaintWriter& writer);
    void stroke(PaintWriter& writer, bool closed);
    void stroke_clipped(PaintWriter& writer);
    void arrow(PaintWriter& writer);
    void center_on_pixels();

    const Projector& projector_;
    bool is_hud_;
    // Of the path in hand.
    LineStyle style_;
    Pixel color_;
    float stretch_ = 1;
    std::vector<ClipPoint> points_;
    std::vector<OutlinePoint> outline_;
};

} // namespace keel
