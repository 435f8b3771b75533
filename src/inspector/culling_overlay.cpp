#include "inspector/culling_overlay.hpp"

#include <keel/scene/painter.hpp>

#include <algorithm>

namespace keel {
namespace {

constexpr size_t most_outlined_bounds = 4000;
constexpr uint32_t drawn_bounds_color = 0x50ff90;
constexpr uint32_t occluder_color = 0xff7a20;
constexpr uint32_t frozen_frustum_color = 0x2878ff;

void outline_mesh(Painter& painter, const Mesh& mesh, const mat4& world, const LineStyle& style) {
    if (mesh.bounds().is_empty()) return;
    const auto scope = painter.push();
    painter.multiply(world).box(mesh.bounds(), style);
}

void outline_nearest_drawn(Painter& painter, const DrawList& list) {
    std::vector<std::pair<float, const Instance*>> nearest;
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) {
            const float distance = glm::distance(instance.world.position(), list.view.eye());
            if (std::isfinite(distance)) nearest.emplace_back(distance, &instance);
        }
    }
    if (nearest.size() > most_outlined_bounds) {
        std::ranges::nth_element(nearest, nearest.begin() + most_outlined_bounds);
        nearest.resize(most_outlined_bounds);
    }
    for (const auto& [distance, instance] : nearest) {
        outline_mesh(painter, list.look(instance->look).mesh, instance->world.matrix(),
                     {.color = rgb(drawn_bounds_color), .width = 1});
    }
}

/// As far as the last thing drawn, because the far plane is seldom near enough to be of any help.
void outline_frustum(Painter& painter, const View& view, const DrawList& list) {
    constexpr float least_depth = 10;
    const mat4 to_camera = view.view_matrix();
    float depth = least_depth;
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) {
            depth = std::max(depth, -transform_point(to_camera, instance.world.position()).z);
        }
    }
    const Lens& lens = view.lens();
    const mat4 projection = view.projection_matrix();
    const auto corner_at = [&](vec2 side, float ahead) {
        const float spread = lens.projection == Projection::Perspective ? ahead : 1;
        return transform_point(view.camera_matrix(),
                               {side / vec2(projection[0][0], projection[1][1]) * spread, -ahead});
    };
    depth = std::clamp(depth, lens.near_plane, lens.far_plane);
    const LineStyle style{.color = rgb(frozen_frustum_color), .on_top = true};
    for (const vec2 side : {vec2(1, 1), vec2(-1, 1), vec2(-1, -1), vec2(1, -1)}) {
        const vec2 next(-side.y, side.x);
        painter.polyline({corner_at(next, lens.near_plane), corner_at(side, lens.near_plane), corner_at(side, depth),
                          corner_at(next, depth)},
                         style);
    }
}

/// Near is light and far is dark, by ratio. Cells that hide nothing are black.
Image occlusion_picture(const OcclusionReport& report) {
    constexpr float least_ratio = 2;
    constexpr float least_depth = 0.1f;
    float nearest = std::numeric_limits<float>::infinity();
    float farthest = 0;
    for (const float depth : report.depths) {
        nearest = std::min(nearest, depth);
        if (std::isfinite(depth)) farthest = std::max(farthest, depth);
    }
    // Orthographic depths may be negative.
    const float shift = std::max(least_depth - nearest, 0.0f);
    const float span = std::log(std::max((farthest + shift) / (nearest + shift), least_ratio));
    Image image(report.size.x, report.size.y);
    std::ranges::transform(report.depths, image.pixels().begin(), [&](float depth) {
        if (!std::isfinite(depth)) return Pixel{0, 0, 0};
        const float share = std::min(std::log((depth + shift) / (nearest + shift)) / span, 1.0f);
        const vec3 shade = glm::mix(vec3(255, 226, 170), vec3(70, 50, 130), share);
        return Pixel{static_cast<uint8_t>(shade.r), static_cast<uint8_t>(shade.g), static_cast<uint8_t>(shade.b)};
    });
    return image;
}

void show_occlusion_buffer(Painter& hud, const OcclusionReport& report, vec2 view_size) {
    constexpr float margin = 6;
    const vec2 size = view_size / 4.0f;
    const Rect area = Rect::at({size.x, margin}, size);
    if (report.depths.empty()) {
        hud.rect(area, {.color = {0, 0, 0}});
    } else {
        hud.image(Texture(occlusion_picture(report), {.wrap_u = Wrap::Clamp, .wrap_v = Wrap::Clamp, .mipmaps = false}),
                  area);
    }
    hud.rect(area, {.color = rgb(occluder_color), .outline = 1});
}

void append_paint(const PaintList& from, PaintList& to) {
    const auto first_vertex = static_cast<uint32_t>(to.vertices.size());
    for (PaintBatch batch : from.batches) {
        batch.first_index += static_cast<uint32_t>(to.indices.size());
        to.batches.push_back(std::move(batch));
    }
    to.vertices.insert(to.vertices.end(), from.vertices.begin(), from.vertices.end());
    for (const uint32_t index : from.indices) to.indices.push_back(first_vertex + index);
}

} // namespace

void CullingOverlay::add_to(DrawList& list, const CullOptions& options) {
    sketch_.begin_tick();
    if (bounds) outline_nearest_drawn(sketch_.draw(), list);
    if (occluders) {
        for (const Node node : list.occlusion.occluders) {
            outline_mesh(sketch_.draw(), node.mesh(), node.drawn_matrix(options.blend),
                         {.color = rgb(occluder_color), .width = 1.5f});
        }
    }
    if (options.culling_view) outline_frustum(sketch_.draw(), *options.culling_view, list);
    if (buffer) show_occlusion_buffer(sketch_.hud(), list.occlusion, list.view.size());

    collect_world_paint(sketch_, list.view, world_paint_);
    collect_hud_paint(sketch_, list.view.size(), flat_paint_);
    append_paint(world_paint_.in_world, list.paint.in_world);
    append_paint(world_paint_.on_view, list.paint.on_view);
    append_paint(flat_paint_, list.paint.on_view);
}

} // namespace keel
