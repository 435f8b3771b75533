#include "scene/paint/writer.hpp"

namespace keel {
namespace {

std::array<vec2, 4> corners_in_turn(const Rect& area) {
    return {area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y)};
}

} // namespace

PaintWriter::PaintWriter(PaintList& list, const Projector& projector, bool in_world)
    : list_(list), projector_(projector), in_world_(in_world) {
    list.clear();
}

void PaintWriter::begin_batch(const Texture& texture, uint32_t page) {
    const auto continues = [&] {
        return !list_.batches.empty() && page_of_batch_.back() == page && list_.batches.back().texture == texture &&
               list_.batches.back().clip == clip_;
    };
    if (continues()) return;
    end_batch();
    if (continues()) return;
    list_.batches.push_back({texture, clip_, static_cast<uint32_t>(list_.indices.size())});
    page_of_batch_.push_back(page);
}

void PaintWriter::end_batch() {
    if (list_.batches.empty()) return;
    PaintBatch& batch = list_.batches.back();
    batch.index_count = static_cast<uint32_t>(list_.indices.size()) - batch.first_index;
    if (batch.index_count > 0) return;
    list_.batches.pop_back();
    page_of_batch_.pop_back();
}

void PaintWriter::add_screen_rect(const Rect& area, const Rect& uvs, Pixel color) {
    const uint32_t first = vertex_count();
    const std::array pixels = corners_in_turn(area);
    const std::array texels = corners_in_turn(uvs);
    for (size_t i = 0; i < pixels.size(); ++i) add_vertex({pixels[i]}, color, texels[i]);
    add_quad(first, first + 1, first + 2, first + 3);
}

void PaintWriter::add_rect(const glm::dmat4& to_clip, const Rect& area, const Rect& uvs, Pixel color) {
    const std::array points = corners_in_turn(area);
    const std::array texels = corners_in_turn(uvs);
    corners_.clear();
    for (size_t i = 0; i < points.size(); ++i) corners_.push_back({to_clip * glm::dvec4(points[i], 0, 1), texels[i]});
    if (!projector_.may_show(corners_, 0)) return;
    projector_.clip_polygon(corners_);

    const uint32_t first = vertex_count();
    for (const ClipPoint& corner : corners_) add_vertex(Projector::to_screen(corner), color, corner.uv);
    for (uint32_t i = first + 2; i < vertex_count(); ++i) add_triangle(first, i - 1, i);
}

void PaintWriter::finish(GlyphAtlas& atlas) {
    end_batch();
    for (size_t i = 0; i < list_.batches.size(); ++i) {
        if (page_of_batch_[i] != AtlasGlyph::no_page) list_.batches[i].texture = atlas.texture(page_of_batch_[i]);
    }
}

} // namespace keel
