#include "commands.hpp"
#include "input_file.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

namespace keel::cli {
namespace {

namespace fs = std::filesystem;

/// Catches the common mistakes before the slow work.
void check_output(const fs::path& output, const fs::path& input) {
    std::error_code ignored;
    if (fs::equivalent(output, input, ignored)) throw UsageError(to_utf8(output) + ": would overwrite the input");
    if (fs::is_directory(output, ignored)) throw Error(to_utf8(output) + ": cannot be written: it is a folder");
    if (output.has_parent_path() && !fs::is_directory(output.parent_path(), ignored)) {
        throw Error(to_utf8(output) + ": cannot be written: its folder does not exist");
    }
}

Subject add_model(Scene& scene, const RenderRequest& request) {
    MeasuredModel measured = load_measured_model(request.file);
    if (request.terrain.height || request.terrain.cell_size) {
        throw UsageError("--height and --cell-size are for heightmaps, not models");
    }
    scene.add(measured.model);
    return model_subject(std::move(measured.model), measured.bounds);
}

Subject add_terrain(Scene& scene, const RenderRequest& request) {
    const Terrain terrain = load_terrain(request.file, request.terrain);
    scene.add(terrain);
    return box_subject(terrain.bounds(), glm::normalize(vec3(0.3f, 0.7f, 1)));
}

/// A key light over the camera's left shoulder and a cool fill from its right, so that any view is lit.
void light_studio(Scene& scene, const View& view) {
    const mat3 camera(view.camera_matrix());
    scene.add(DirectionalLight{
        .direction = camera * vec3(0.45f, -0.75f, -0.7f), .color = {1, 0.97f, 0.92f}, .intensity = 0.85f});
    scene.add(
        DirectionalLight{.direction = camera * vec3(-1, 0.1f, -0.4f), .color = {0.8f, 0.88f, 1}, .intensity = 0.2f});
    scene.environment() = {.ambient = {0.2f, 0.21f, 0.23f}, .background = rgb(0x6A7C92)};
}

/// A low sun from the west brings out relief.
void light_landscape(Scene& scene) {
    scene.add(DirectionalLight{.direction = {1, -0.8f, -0.15f}, .color = {1, 0.96f, 0.88f}});
}

View stage(Scene& scene, const RenderRequest& request) {
    const bool is_model = kind_of(request.file) == FileKind::Model;
    const Subject subject = is_model ? add_model(scene, request) : add_terrain(scene, request);
    View view;
    try {
        view = frame(subject, request.shot);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: cannot be framed: {}", to_utf8(request.file), error.what()));
    }
    if (is_model) {
        light_studio(scene, view);
    } else {
        light_landscape(scene);
    }
    return view;
}

std::string stats_json(const FrameStats& stats) {
    const CullStats& culling = stats.culling;
    return fmt::format(R"({{"objects": {}, "frustum_culled": {}, "occlusion_culled": {}, "drawn": {}, )"
                       R"("draw_calls": {}, "triangles": {}}})"
                       "\n",
                       culling.objects, culling.frustum_culled, culling.occlusion_culled, culling.drawn,
                       stats.draw_calls, stats.triangles);
}

} // namespace

void run_render(const RenderRequest& request) {
    check_output(request.output, request.file);
    if (request.stats) {
        check_output(*request.stats, request.file);
        if (request.stats->lexically_normal() == request.output.lexically_normal()) {
            throw UsageError("--stats: would overwrite the picture");
        }
    }

    Scene scene;
    const View view = stage(scene, request);
    DrawList list;
    build_draw_list(scene, view, list, {.culling = request.culling});

    Renderer renderer;
    const FrameStats stats = renderer.draw(list);
    save_png(renderer.screenshot(), request.output);
    if (request.stats) write_file(*request.stats, stats_json(stats));
}

} // namespace keel::cli
