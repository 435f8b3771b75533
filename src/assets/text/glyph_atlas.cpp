#include "assets/text/glyph_atlas.hpp"

#include <algorithm>
#include <bit>

namespace keel {
namespace {

/// Clear texels around each glyph, so that filtering fades its edge and never reaches a neighbour.
constexpr int glyph_margin = 1;
/// A frame with several views is several pictures, and none of them should lose its pages to the others.
constexpr uint64_t pictures_until_idle = 10;
constexpr Pixel no_ink{255, 255, 255, 0};

/// The alpha that, blended in linear light over the opposite tone, looks like this much coverage.
float alpha_for(float coverage, InkTone tone) {
    // Full correction leaves thin strokes faint, so both tones are first made a little bolder.
    constexpr float boldness = 0.8f;
    const float seen = std::pow(coverage, boldness);
    if (tone == InkTone::Light) return srgb_to_linear(seen);
    if (tone == InkTone::Dark) return 1 - srgb_to_linear(1 - seen);
    return seen;
}

} // namespace

InkTone tone_of(Color color) {
    constexpr vec3 luminance_weights(0.2126f, 0.7152f, 0.0722f);
    constexpr float dark_below = 0.08f;
    constexpr float light_above = 0.4f;
    const float luminance = glm::dot(vec3(color.to_vec4()), luminance_weights);
    if (luminance < dark_below) return InkTone::Dark;
    return luminance > light_above ? InkTone::Light : InkTone::Middle;
}

size_t GlyphAtlas::KeyHash::operator()(const Key& key) const {
    constexpr size_t prime = 1000003;
    const size_t raster = std::bit_cast<uint32_t>(key.raster.size) * prime + std::bit_cast<uint32_t>(key.raster.shift);
    return (raster * prime + key.glyph) * prime + static_cast<size_t>(key.tone);
}

GlyphAtlas::GlyphAtlas() {
    for (const InkTone tone : {InkTone::Dark, InkTone::Middle, InkTone::Light}) {
        auto& alphas = alpha_of_coverage_[static_cast<size_t>(tone)];
        for (size_t i = 0; i < alphas.size(); ++i) {
            alphas[i] = static_cast<uint8_t>(std::lround(alpha_for(static_cast<float>(i) / 255, tone) * 255));
        }
    }
}

void GlyphAtlas::begin_picture() {
    ++picture_;
    drop_dead_fonts();
    drop_idle_pages();
}

void GlyphAtlas::drop_dead_fonts() {
    if (std::erase_if(fonts_, [](const auto& entry) { return entry.second.face.expired(); }) == 0) return;
    std::erase_if(glyphs_, [&](const auto& entry) { return !fonts_.contains(entry.first.face); });
}

void GlyphAtlas::drop_idle_pages() {
    if (pages_.size() <= pages_kept) return;
    const auto is_idle = [&](const auto& entry) { return entry.second.last_picture + pictures_until_idle < picture_; };
    if (std::erase_if(pages_, is_idle) == 0) return;
    std::erase_if(glyphs_, [&](const auto& entry) { return !pages_.contains(entry.second.page); });
}

const AtlasGlyph& GlyphAtlas::find(const std::shared_ptr<const FontFace>& face, uint32_t glyph,
                                   const GlyphRaster& raster, InkTone tone) {
    const Key key{face.get(), glyph, raster, tone};
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
    return glyphs_.emplace(key, make(outlines_of(face), key)).first->second;
}

const Texture& GlyphAtlas::texture(uint32_t page_number) {
    Page& page = pages_.at(page_number);
    page.last_picture = picture_;
    if (!page.texture) page.texture = {page.image, {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp, .mipmaps = false}};
    return page.texture;
}

OutlineFont& GlyphAtlas::outlines_of(const std::shared_ptr<const FontFace>& face) {
    auto found = fonts_.find(face.get());
    if (found == fonts_.end()) found = fonts_.emplace(face.get(), OpenFont{face, {face->bytes(), "Font"}}).first;
    return found->second.outlines;
}

AtlasGlyph GlyphAtlas::make(OutlineFont& font, const Key& key) {
    constexpr int max_side = page_side - 2 * glyph_margin;
    GlyphRaster raster = key.raster;
    GlyphBitmap bitmap = font.render(key.glyph, raster, max_side);
    while (std::max(bitmap.size.x, bitmap.size.y) > max_side && raster.size > 2) {
        raster = {.size = raster.size / 2, .rim = raster.rim};
        bitmap = font.render(key.glyph, raster, max_side);
    }
    if (bitmap.coverage.empty()) return {};

    const ivec2 size = bitmap.size + 2 * glyph_margin;
    const auto [page_number, corner] = reserve(size);
    Page& page = pages_.at(page_number);
    page.texture = {};
    page.last_picture = picture_;
    const auto& alphas = alpha_of_coverage_[static_cast<size_t>(key.tone)];
    for (int y = 0; y < bitmap.size.y; ++y) {
        Pixel* row = &page.image.at(corner.x + glyph_margin, corner.y + glyph_margin + y);
        for (int x = 0; x < bitmap.size.x; ++x) row[x].a = alphas[bitmap.coverage[y * bitmap.size.x + x]];
    }
    return {page_number, Rect::at(vec2(bitmap.corner - glyph_margin) / raster.size, vec2(size) / raster.size),
            Rect::at(vec2(corner) / float{page_side}, vec2(size) / float{page_side})};
}

// Only the newest page takes glyphs, so the others are never uploaded again.
std::pair<uint32_t, ivec2> GlyphAtlas::reserve(ivec2 size) {
    if (const auto newest = pages_.find(pages_made_); newest != pages_.end()) {
        if (const std::optional<ivec2> corner = newest->second.reserve(size)) return {pages_made_, *corner};
    }
    Page& page = pages_[++pages_made_];
    page.image = Image(page_side, page_side, no_ink);
    return {pages_made_, *page.reserve(size)};
}

std::optional<ivec2> GlyphAtlas::Page::reserve(ivec2 size) {
    constexpr int height_step = 4;
    for (Shelf& shelf : shelves) {
        const bool suits = size.y <= shelf.height && shelf.height <= size.y + size.y / 2 + height_step;
        if (!suits || shelf.used + size.x > page_side) continue;
        shelf.used += size.x;
        return ivec2(shelf.used - size.x, shelf.top);
    }
    const int top = shelves.empty() ? 0 : shelves.back().top + shelves.back().height;
    const int height = (size.y + height_step - 1) / height_step * height_step;
    if (top + height > page_side) return std::nullopt;
    shelves.push_back({top, height, size.x});
    return ivec2(0, top);
}

} // namespace keel
