#include <keel/render/renderer.hpp>

#include "core/fail.hpp"
#include "render/canvas.hpp"
#include "render/decal_mesh_pass.hpp"
#include "render/decal_pass.hpp"
#include "render/light_grid.hpp"
#include "render/mesh_pass.hpp"
#include "render/paint_pass.hpp"
#include "render/pass_meter.hpp"
#include "render/shadow_pass.hpp"
#include "render/sky_pass.hpp"
#include "render/sprite_pass.hpp"
#include "render/water_pass.hpp"

#include <algorithm>

namespace keel {
namespace {

/// A view, checked before anything is drawn so that a bad one leaves the last frame whole.
struct ViewJob {
    ViewJob(const DrawList& drawn, ivec2 corner, Texture picture)
        : list(drawn), area{corner, drawn.view.size()}, target(std::move(picture)), uniforms(view_uniforms(drawn)) {
        check_paint(list.paint.in_world);
        check_paint(list.paint.on_view);
    }

    const DrawList& list;
    gpu::Rectangle area;
    Texture target;
    shader::ViewUniforms uniforms;
};

bool has_same_target(std::span<const ViewJob> views, const ViewJob& view) {
    return std::ranges::any_of(views,
                               [&](const ViewJob& other) { return other.target.image() == view.target.image(); });
}

} // namespace

struct Renderer::State {
    explicit State(const RendererOptions& options)
        : device({.surface = options.surface, .vsync = options.vsync}),
          antialiasing(options.antialiasing.value_or(!device.info().is_cpu)),
          textures(device, options.anisotropy.value_or(!device.info().is_cpu)),
          shadows(device, textures, meshes, terrains, options.shadows) {}

    void drop_unused() {
        meshes.drop_unused();
        terrains.drop_unused();
        target_canvases.drop_unused();
    }

    void draw_opaque_meshes(const ViewFrame& frame) {
        meter.measure(frame.stats, "opaque", [&] { meshes.draw_opaque(frame); });
    }

    /// The sky follows all that is opaque, so it shades only what is left.
    void draw_after_opaque_meshes(const ViewFrame& frame) {
        std::vector<DrawnTerrain> ground;
        meter.measure(frame.stats, "terrain", [&] { ground = terrains.draw(frame); });
        meter.measure(frame.stats, "decals", [&] {
            draw_decals(frame, ground);
            draw_mesh_decals(frame, meshes);
        });
        meter.measure(frame.stats, "sky", [&] { draw_sky(frame); });
        if (frame.list.waters.empty()) draw_see_through(frame);
    }

    void draw_see_through(const ViewFrame& frame) {
        meter.measure(frame.stats, "blended", [&] { meshes.draw_blended(frame); });
        meter.measure(frame.stats, "sprites", [&] { draw_sprites(frame); });
        meter.measure(frame.stats, "shapes", [&] { draw_view_paint(frame); });
    }

    /// The frame's own counts stay those of the picture.
    ViewShadows draw_shadows(const DrawList& list, FrameStats& stats) {
        const std::pair counts(stats.draw_calls, stats.triangles);
        ViewShadows drawn;
        meter.measure(stats, "shadows", [&] { drawn = shadows.draw(list, stats); });
        std::tie(stats.draw_calls, stats.triangles) = counts;
        return drawn;
    }

    void draw_view(const ViewJob& view, const Canvas& onto, FrameStats& stats) {
        const Environment& environment = view.list.environment;
        terrains.upload(device, view.list);
        stats.culling += view.list.stats;
        const ViewShadows shade = draw_shadows(view.list, stats);
        meter.measure(stats, "opaque", [&] { meshes.prepare(device, view.list); });
        const LightBuffers lights(device, view.list);
        const bool has_water = !view.list.waters.empty();
        const auto draw_pass = [&](gpu::Targets targets, const auto& draw) {
            if (has_water && !targets.read_only_depth) targets = before_water(targets);
            device.draw(targets, [&](gpu::Pass& pass) {
                pass.set_uniforms(shader::view_binding, device.stream_copy(gpu::bytes_of(view.uniforms)));
                lights.bind(pass);
                shade.bind(pass);
                draw(ViewFrame{
                    {device, pass, textures, targets.format(), stats}, view.list, shade.cascades, shade.filter});
            });
        };

        const Color background = environment.background.value_or(environment.horizon);
        if (onto.prefers_raw() && meshes.has_opaque()) {
            draw_pass(onto.raw_targets(view.area, background),
                      [&](const ViewFrame& frame) { draw_opaque_meshes(frame); });
            draw_pass(onto.resumed_targets(view.area),
                      [&](const ViewFrame& frame) { draw_after_opaque_meshes(frame); });
        } else {
            draw_pass(onto.targets(view.area, background), [&](const ViewFrame& frame) {
                draw_opaque_meshes(frame);
                draw_after_opaque_meshes(frame);
            });
        }
        if (!has_water) return;
        const gpu::Targets targets = for_water(onto.resumed_targets(view.area));
        draw_pass(targets, [&](const ViewFrame& frame) {
            meter.measure(stats, "water", [&] { draw_waters(frame, targets.depth); });
            draw_see_through(frame);
        });
    }

    void draw_overlay(const PaintList& list, const Canvas& onto, FrameStats& stats) {
        if (list.batches.empty()) return;
        const gpu::Targets targets = onto.overlay_targets();
        device.draw(targets, [&](gpu::Pass& pass) {
            draw_screen_paint({device, pass, textures, targets.format(), stats}, list, onto.picture().size());
        });
    }

    void clear(const Canvas& cleared) {
        gpu::Targets targets = cleared.overlay_targets();
        targets.clear_color = vec4(0, 0, 0, 1);
        device.draw(targets, [](gpu::Pass&) {});
    }

    const Canvas& canvas_of(const Texture& target) {
        return target_canvases.get(target.image(),
                                   [&] { return Canvas(device, target.image()->size(), antialiasing); });
    }

    // A texture is copied from its canvas once that is finished, so no pass reads what it draws into.
    void draw_views(std::span<const ViewJob> views, const Canvas& screen, FrameStats& stats) {
        if (std::ranges::all_of(views, [](const ViewJob& view) { return bool(view.target); })) clear(screen);
        for (size_t i = 0; i < views.size(); ++i) {
            const ViewJob& view = views[i];
            const Canvas& onto = view.target ? canvas_of(view.target) : screen;
            if (!has_same_target(views.first(i), view) && view.area.size != onto.picture().size()) clear(onto);
            draw_view(view, onto, stats);
            if (view.target && !has_same_target(views.subspan(i + 1), view))
                textures.replace(view.target, onto.picture());
        }
    }

    FrameStats draw_frame(ivec2 size, std::span<const ViewJob> views, std::span<const PaintList* const> overlays) {
        for (const PaintList* overlay : overlays) check_paint(*overlay);
        const bool fits = canvas && canvas->picture().size() == size;
        const Canvas screen = fits ? *canvas : Canvas(device, size, antialiasing);
        drop_unused();
        textures.begin_frame();
        meter.begin_frame();
        shadows.begin_frame();

        FrameStats stats;
        draw_views(views, screen, stats);
        for (const PaintList* overlay : overlays) {
            meter.measure(stats, "hud", [&] { draw_overlay(*overlay, screen, stats); });
        }
        device.end_frame(screen.picture());
        meter.end_frame(stats);
        canvas = screen;
        stats.gpu_bytes = device.memory_use().bytes;
        last_stats = stats;
        return stats;
    }

    gpu::Device device; // First, so that it outlives what the others hold.
    bool antialiasing;
    TextureCache textures;
    PassMeter meter{device};
    MeshPass meshes;
    TerrainPass terrains;
    ShadowPass shadows;
    SharedCache<Image, Canvas> target_canvases;
    std::optional<Canvas> canvas;
    FrameStats last_stats;
};

Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}

Renderer::~Renderer() = default;

FrameStats Renderer::draw(const FrameList& frame) {
    std::vector<ViewJob> views;
    views.reserve(frame.views.size());
    for (const FrameView& view : frame.views) views.emplace_back(view.list, view.corner, view.target);
    std::vector overlays{&frame.hud};
    if (frame.panels) overlays.push_back(frame.panels);
    return state_->draw_frame(frame.size, views, overlays);
}

FrameStats Renderer::draw(const DrawList& list) {
    const ViewJob view(list, {0, 0}, {});
    return state_->draw_frame(list.view.size(), {&view, 1}, {});
}

Image Renderer::screenshot() {
    if (!state_->canvas) fail("Renderer::screenshot: no frame has been drawn");
    return state_->canvas->read(state_->device);
}

void Renderer::wait() {
    state_->device.wait();
}

void Renderer::time_passes(bool on) {
    state_->meter.set_gpu_timing(on);
}

FrameStats Renderer::last_stats() const {
    FrameStats stats = state_->last_stats;
    state_->meter.fill_gpu_times(stats);
    return stats;
}

Image Renderer::render(const Scene& scene, const View& view, const CullOptions& options) {
    FrameList frame;
    build_frame_list(scene, view, frame, options);
    draw(frame);
    return screenshot();
}

Image Renderer::render(const Scene& scene, Node camera, ivec2 size, const CullOptions& options) {
    FrameList frame;
    build_frame_list(scene, camera, size, frame, options);
    draw(frame);
    return screenshot();
}

std::vector<std::string> Renderer::reload_saved_files() {
    return state_->textures.reloader().poll();
}

std::string Renderer::device_name() const {
    return state_->device.info().name;
}

size_t Renderer::memory_in_use() const {
    return state_->device.memory_use().bytes;
}

} // namespace keel
