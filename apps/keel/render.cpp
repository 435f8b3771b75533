#include "commands.hpp"
#include "input_file.hpp"
#include "moment.hpp"

#include <keel/core/files.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include <fmt/core.h>

namespace keel::cli {
namespace {

std::string passes_json(const std::vector<PassStats>& passes) {
    std::string json;
    for (const PassStats& pass : passes) {
        json += fmt::format(R"({}"{}": {{"draw_calls": {}, "triangles": {}, "cpu_ms": {:.3f}, "gpu_ms": {}}})",
                            json.empty() ? "" : ", ", pass.name, pass.draw_calls, pass.triangles, pass.cpu_ms,
                            pass.gpu_ms ? fmt::format("{:.3f}", *pass.gpu_ms) : "null");
    }
    return json;
}

std::string stats_json(const FrameStats& stats) {
    const CullStats& culling = stats.culling;
    return fmt::format(R"({{"objects": {}, "frustum_culled": {}, "occlusion_culled": {}, "drawn": {}, )"
                       R"("draw_calls": {}, "triangles": {}, "occluders": {}, "poses_ms": {:.3f}, )"
                       R"("tree_ms": {:.3f}, "culling_ms": {:.3f}, "listing_ms": {:.3f}, "passes": {{{}}}}})"
                       "\n",
                       culling.objects, culling.frustum_culled, culling.occlusion_culled, culling.drawn,
                       stats.draw_calls, stats.triangles, culling.occluders, culling.poses_ms, culling.tree_ms,
                       culling.culling_ms, culling.listing_ms, passes_json(stats.passes));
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
    const View view = stage_moment(scene, request);
    FrameList list;
    build_frame_list(scene, view, list, {.culling = request.culling, .detail_error = request.detail_error});

    Renderer renderer;
    if (request.stats) {
        // The first frame also uploads and compiles, so it is the second that is timed.
        renderer.draw(list);
        renderer.wait();
        renderer.time_passes();
    }
    renderer.draw(list);
    save_png(renderer.screenshot(), request.output);
    if (request.stats) write_file(*request.stats, stats_json(renderer.last_stats()));
}

} // namespace keel::cli
