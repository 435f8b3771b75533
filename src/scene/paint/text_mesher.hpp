#pragma once

#include "scene/paint/commands.hpp"
#include "scene/paint/writer.hpp"

namespace keel {

/// Turns recorded text into quads for one picture, with glyphs rendered at about the size they have there.
class TextMesher {
public:
    TextMesher(GlyphAtlas& atlas, ivec2 picture_size, bool is_hud)
        : atlas_(atlas), picture_size_(picture_size), is_hud_(is_hud) {}

    void add(PaintWriter& writer, const mat4& matrix, const TextCommand& text);

private:
    /// Where text goes. Its own space is in ems from its anchor, with +Y down.
    struct Placement {
        glm::dmat4 to_clip;
        float pixels_per_em = 0;
        float raster_size = 0;
        /// It is level and its glyphs are copied texel for pixel. Only then is `origin` set.
        bool crisp = false;
        vec2 origin{0};
    };
    struct Ink {
        Color color;
        bool rim = false;
        float offset_ems = 0;
    };

    std::optional<Placement> place(const Projector& projector, const mat4& matrix, const TextCommand& text) const;
    void find_glyphs(const Projector& projector, const TextCommand& text, const Placement& placement, const Ink& ink);
    bool may_show(const Projector& projector, const Placement& placement, vec2 pen);
    void add_ink(PaintWriter& writer, const TextCommand& text, const Placement& placement, const Ink& ink);

    GlyphAtlas& atlas_;
    vec2 picture_size_;
    bool is_hud_;
    std::vector<AtlasGlyph> quads_;
    std::vector<ClipPoint> corners_;
};

} // namespace keel
