#include <keel/render/renderer.hpp>

#include "core/fail.hpp"
#include "render/canvas.hpp"
#include "render/decal_pass.hpp"
#include "render/mesh_pass.hpp"
#include "render/sky_pass.hpp"

namespace keel {

struct Renderer::State {
    explicit State(const RendererOptions& options)
        : device({.surface = options.surface, .vsync = options.vsync}),
          antialiasing(options.antialiasing.value_or(!device.info().is_cpu)),
          textures(device, options.anisotropy.value_or(!device.info().is_cpu)) {}

    void drop_unused() {
        textures.drop_unused();
        meshes.drop_unused();
        terrains.drop_unused();
    }

    /// Draws one view into the pass's viewport. The sky follows all that is opaque, so it shades only what is left.
    void draw_view(const ViewFrame& frame) {
        meshes.prepare(frame);
        meshes.draw_opaque(frame);
        const std::vector<DrawnTerrain> ground = terrains.draw(frame);
        draw_decals(frame, ground);
        draw_sky(frame);
        meshes.draw_blended(frame);
    }

    gpu::Device device; // First, so that it outlives what the others hold.
    bool antialiasing;
    TextureCache textures;
    MeshPass meshes;
    TerrainPass terrains;
    std::optional<Canvas> canvas;
};

Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}

Renderer::~Renderer() = default;

FrameStats Renderer::draw(const DrawList& list) {
    State& state = *state_;
    gpu::Device& device = state.device;
    const shader::ViewUniforms uniforms = view_uniforms(list);
    const bool fits = state.canvas && state.canvas->picture().size() == list.view.size();
    const Canvas canvas = fits ? *state.canvas : Canvas(device, list.view.size(), state.antialiasing);
    state.drop_unused();
    state.terrains.upload(device, list);

    FrameStats stats{.culling = list.stats};
    const gpu::Targets targets = canvas.targets(list.environment.background.value_or(list.environment.horizon));
    device.draw(targets, [&](gpu::Pass& pass) {
        pass.set_uniforms(shader::view_binding, device.stream_copy(gpu::bytes_of(uniforms)));
        state.draw_view({device, pass, state.textures, list, targets.format(), stats});
    });
    device.end_frame(canvas.picture());
    state.canvas = canvas;
    return stats;
}

Image Renderer::screenshot() {
    if (!state_->canvas) fail("Renderer::screenshot: no frame has been drawn");
    return state_->canvas->read(state_->device);
}

void Renderer::wait() {
    state_->device.wait();
}

Image Renderer::render(const Scene& scene, const View& view, const CullOptions& options) {
    DrawList list;
    build_draw_list(scene, view, list, options);
    draw(list);
    return screenshot();
}

std::string Renderer::device_name() const {
    return state_->device.info().name;
}

size_t Renderer::memory_in_use() const {
    return state_->device.memory_use().bytes;
}

} // namespace keel
