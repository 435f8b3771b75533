#include <keel/scene/scene.hpp>

#include "scene/paint/layer.hpp"
#include "scene/paint/path_mesher.hpp"
#include "scene/paint/text_mesher.hpp"

namespace keel {
namespace {

/// Enough to show over a surface that a flat shape lies on.
constexpr float flat_lift_pixels = 1;

struct SceneGlyphs {
    std::unique_ptr<GlyphAtlas> atlas = std::make_unique<GlyphAtlas>();
};

void add_painted_image(PaintWriter& writer, const mat4& matrix, const ImageCommand& image) {
    // Triangles in pixels are not textured in perspective, so there it takes small ones to keep the picture straight.
    constexpr int perspective_cuts = 16;
    const int cuts = image.on_top && writer.projector().is_perspective() ? perspective_cuts : 1;
    const glm::dmat4 to_clip = writer.projector().clip_matrix(matrix);
    const Pixel tint = to_pixel(image.tint);
    writer.use(image.texture);
    for (int i = 0; i < cuts * cuts; ++i) {
        const ivec2 cell(i % cuts, i / cuts);
        const auto part_of = [&](const Rect& whole) {
            return Rect{glm::mix(whole.min, whole.max, vec2(cell) / static_cast<float>(cuts)),
                        glm::mix(whole.min, whole.max, vec2(cell + 1) / static_cast<float>(cuts))};
        };
        writer.add_rect(to_clip, part_of(image.area), part_of(image.uvs), tint);
    }
}

/// On the HUD the two writers are one.
void tessellate_layer(const PaintLayer& layer, ivec2 size, PaintWriter& hidable, PaintWriter& on_top) {
    if (layer.of_tick.commands.empty() && layer.of_frame.commands.empty()) return;
    GlyphAtlas& atlas = *layer.scene.shared<SceneGlyphs>().atlas;
    atlas.begin_picture();
    PathMesher paths(on_top.projector(), layer.is_hud);
    TextMesher texts(atlas, size, layer.is_hud);
    for (const PaintRecord* record : {&layer.of_tick, &layer.of_frame}) {
        for (const PaintCommand& command : record->commands) {
            const auto writer = [&](bool is_on_top) -> PaintWriter& {
                PaintWriter& chosen = is_on_top ? on_top : hidable;
                chosen.set_clip(command.clip);
                chosen.set_lift(flat_lift_pixels);
                return chosen;
            };
            if (const auto* path = std::get_if<PathCommand>(&command.what)) {
                const auto pieces = std::span(record->pieces).subspan(path->first_piece, path->piece_count);
                paths.add(writer(path->style.on_top), command.matrix, *path, pieces);
            } else if (const auto* text = std::get_if<TextCommand>(&command.what)) {
                texts.add(writer(text->is_label || text->style.on_top), command.matrix, *text);
            } else {
                const auto& image = std::get<ImageCommand>(command.what);
                add_painted_image(writer(image.on_top), command.matrix, image);
            }
        }
    }
    hidable.finish(atlas);
    if (&on_top != &hidable) on_top.finish(atlas);
}

} // namespace

void collect_world_paint(const Scene& scene, const View& view, WorldPaint& paint) {
    const PaintLayer& layer = world_layer_of(scene);
    paint.meshes = layer.of_tick.meshes;
    paint.meshes.insert(paint.meshes.end(), layer.of_frame.meshes.begin(), layer.of_frame.meshes.end());
    const Projector projector(view);
    PaintWriter in_world(paint.in_world, projector, true);
    PaintWriter on_view(paint.on_view, projector, false);
    tessellate_layer(layer, view.size(), in_world, on_view);
}

void collect_hud_paint(const Scene& scene, ivec2 size, PaintList& list) {
    const Projector projector(size);
    PaintWriter writer(list, projector, false);
    tessellate_layer(hud_layer_of(scene), size, writer, writer);
}

} // namespace keel
