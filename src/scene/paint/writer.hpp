#pragma once

#include <keel/scene/paint_list.hpp>

#include "assets/text/glyph_atlas.hpp"
#include "scene/paint/projector.hpp"

namespace keel {

/// Fills a PaintList from points in pixels, starting a batch only where the texture or clip rectangle changes.
class PaintWriter {
public:
    /// Empties the list. With `in_world`, points are taken back from pixels to the world.
    PaintWriter(PaintList& list, const Projector& projector, bool in_world);

    const Projector& projector() const { return projector_; }

    void set_clip(const std::optional<Rect>& clip) { clip_ = clip; }
    /// See `Projector::to_eye_relative`.
    void set_lift(float pixels) { lift_ = pixels; }
    /// See `Projector::beside`. Without it, the soft edge of a shape on the ground would sink into the ground.
    void set_slope(vec2 slope) { slope_ = slope; }
    /// One of these comes before any triangles.
    void use(const Texture& texture) { begin_batch(texture, AtlasGlyph::no_page); }
    void use_page(uint32_t page) { begin_batch({}, page); }

    uint32_t vertex_count() const { return static_cast<uint32_t>(list_.vertices.size()); }
    void add_vertex(const ScreenPoint& point, Pixel color, vec2 uv = {0, 0}) {
        // In place, because copying a struct that was just built a float at a time stalls the processor.
        PaintVertex& vertex = list_.vertices.emplace_back();
        vertex.position = in_world_ ? projector_.to_eye_relative(point, lift_) : vec3(point.pixel, 0);
        vertex.uv = uv;
        vertex.color = color;
    }
    void add_vertex_beside(const ScreenPoint& point, vec2 offset, Pixel color) {
        add_vertex(projector_.beside(point, offset, slope_), color);
    }
    void add_triangle(uint32_t a, uint32_t b, uint32_t c) {
        for (const uint32_t index : {a, b, c}) list_.indices.push_back(index);
    }
    void add_quad(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
        add_triangle(a, b, c);
        add_triangle(a, c, d);
    }
    /// A textured rectangle that is in pixels already.
    void add_screen_rect(const Rect& area, const Rect& uvs, Pixel color);
    /// A textured rectangle in the XY plane of the space that `to_clip` starts from.
    void add_rect(const glm::dmat4& to_clip, const Rect& area, const Rect& uvs, Pixel color);

    /// Closes the batches, and gives those of glyphs their page as it now is.
    void finish(GlyphAtlas& atlas);

private:
    void begin_batch(const Texture& texture, uint32_t page);
    void end_batch();

    PaintList& list_;
    const Projector& projector_;
    bool in_world_;
    float lift_ = 0;
    vec2 slope_{0};
    std::optional<Rect> clip_;
    std::vector<uint32_t> page_of_batch_;
    std::vector<ClipPoint> corners_;
};

} // namespace keel
