#include <keel/render/frame_list.hpp>

#include <keel/gameplay/camera.hpp>
#include <keel/scene/scene.hpp>
#include <keel/scene/viewport.hpp>

#include <algorithm>

namespace keel {
namespace {

struct PlannedView {
    View view;
    ivec2 corner{0};
    Texture target{};
    int order = 0;
    bool is_main = false;
};

void plan_view(Node camera, ivec2 picture_size, float blend, std::vector<PlannedView>& plan) {
    const Rect area = pixel_area(camera, picture_size);
    const ivec2 size = area.size();
    if (size.x == 0 || size.y == 0) return;
    const auto* target = camera.try_get<RenderTarget>();
    const auto* viewport = camera.try_get<Viewport>();
    plan.push_back({.view = Camera(camera).view(picture_size, blend),
                    .corner = area.min,
                    .target = target ? target->texture : Texture(),
                    .order = viewport ? viewport->order : 0});
}

/// `plan` holds the main view, which is that of `main` if it is a node.
void finish_frame_list(const Scene& scene, Node main, std::vector<PlannedView>& plan, FrameList& frame,
                       const CullOptions& options) {
    for (PlannedView& view : plan) view.is_main = true;
    const auto plan_other = [&](Node camera) {
        if (camera != main && camera.is_visible()) plan_view(camera, frame.size, options.blend, plan);
    };
    scene.each<RenderTarget>([&](Node camera, const RenderTarget&) {
        if (!camera.try_get<Viewport>()) plan_other(camera);
    });
    scene.each<Viewport>([&](Node camera, const Viewport&) { plan_other(camera); });
    std::ranges::stable_sort(plan, {}, [](const PlannedView& view) { return std::pair(!view.target, view.order); });

    CullOptions for_others = options;
    for_others.culling_view.reset();
    frame.views.resize(plan.size());
    for (size_t i = 0; i < plan.size(); ++i) {
        frame.views[i].corner = plan[i].corner;
        frame.views[i].target = plan[i].target;
        frame.views[i].is_main = plan[i].is_main;
        build_draw_list(scene, plan[i].view, frame.views[i].list, plan[i].is_main ? options : for_others);
    }
    collect_hud_paint(scene, frame.size, frame.hud);
}

} // namespace

void build_frame_list(const Scene& scene, Node camera, ivec2 size, FrameList& frame, const CullOptions& options) {
    frame.size = glm::max(size, 1);
    std::vector<PlannedView> plan;
    plan_view(camera, frame.size, options.blend, plan);
    finish_frame_list(scene, camera, plan, frame, options);
}

void build_frame_list(const Scene& scene, const View& view, FrameList& frame, const CullOptions& options) {
    frame.size = view.size();
    std::vector<PlannedView> plan{{.view = view}};
    finish_frame_list(scene, Node(), plan, frame, options);
}

} // namespace keel
