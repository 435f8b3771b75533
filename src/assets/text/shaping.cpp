#include "assets/text/shaping.hpp"

#include "assets/text/outline_font.hpp"

#include <hb.h>

namespace keel {
namespace {

using ShapingBuffer = std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)>;

ShapingBuffer new_shaping_buffer() {
    return {hb_buffer_create(), hb_buffer_destroy};
}

std::span<const hb_glyph_info_t> items_of(const ShapingBuffer& buffer) {
    return {hb_buffer_get_glyph_infos(buffer.get(), nullptr), hb_buffer_get_length(buffer.get())};
}

std::vector<hb_codepoint_t> decode_characters(std::string_view text) {
    const ShapingBuffer buffer = new_shaping_buffer();
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    std::vector<hb_codepoint_t> characters;
    for (const hb_glyph_info_t& item : items_of(buffer)) characters.push_back(item.codepoint);
    return characters;
}

/// Characters of one script. HarfBuzz picks its rules by script, and composing Korean letters is one of them.
struct ScriptRun {
    size_t begin = 0;
    size_t end = 0;
    hb_script_t script = HB_SCRIPT_COMMON;
};

ScriptRun script_run_from(std::span<const hb_codepoint_t> characters, size_t begin) {
    ScriptRun run{begin, begin};
    for (; run.end < characters.size(); ++run.end) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[run.end]);
        if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) continue;
        if (run.script != HB_SCRIPT_COMMON && script != run.script) break;
        run.script = script;
    }
    return run;
}

struct ParagraphShaper {
    std::vector<hb_codepoint_t> characters;
    const FontFace& fallback;
    std::vector<ShapedGlyph> glyphs{};

    void shape(const ScriptRun& run, const FontFace& face) {
        const ShapingBuffer buffer = new_shaping_buffer();
        hb_buffer_add_codepoints(buffer.get(), characters.data(), static_cast<int>(characters.size()),
                                 static_cast<unsigned>(run.begin), static_cast<int>(run.end - run.begin));
        hb_buffer_set_script(buffer.get(), run.script);
        hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
        hb_shape(face.shaper(), buffer.get(), nullptr, 0);

        const std::span items = items_of(buffer);
        const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        for (size_t first = 0; first < items.size();) {
            size_t end = first;
            bool lacking = false;
            for (; end < items.size() && items[end].cluster == items[first].cluster; ++end) {
                lacking = lacking || items[end].codepoint == 0;
            }
            if (lacking && &face != &fallback) {
                // Neighbours that are also lacking go along, so that the fallback can kern them.
                while (end < items.size() &&
                       (items[end].codepoint == 0 || items[end].cluster == items[end - 1].cluster))
                    ++end;
                shape({items[first].cluster, end < items.size() ? items[end].cluster : run.end, run.script}, fallback);
            } else {
                for (size_t i = first; i < end; ++i) add(items[i], positions[i], face, i == first);
            }
            first = end;
        }
    }

    void add(const hb_glyph_info_t& item, const hb_glyph_position_t& position, const FontFace& face, bool first) {
        ShapedGlyph glyph{replacement_glyph, &face == &fallback, first, characters[item.cluster], 1};
        if (item.codepoint != 0) {
            glyph.glyph = item.codepoint;
            glyph.advance = static_cast<float>(position.x_advance) * face.unit();
            glyph.offset = vec2(position.x_offset, -position.y_offset) * face.unit();
        }
        glyphs.push_back(glyph);
    }
};

} // namespace

std::vector<ShapedGlyph> shape_paragraph(std::string_view text, const FontFace& face, const FontFace& fallback) {
    if (text.empty()) return {};
    ParagraphShaper shaper{decode_characters(text), fallback};
    for (size_t begin = 0; begin < shaper.characters.size();) {
        const ScriptRun run = script_run_from(shaper.characters, begin);
        shaper.shape(run, face);
        begin = run.end;
    }
    return std::move(shaper.glyphs);
}

} // namespace keel
