#include "visibility/occlusion/occlusion_culler.hpp"

#include <keel/core/parallel.hpp>

#include "visibility/tree_frustum_kernel.hpp"

namespace keel {
namespace {

/// By the last frame's work and not by the threads at hand, so that every machine culls the same.
int strips_for(size_t boxes_tested, ivec2 pixels) {
    constexpr size_t boxes_for_two = 1500;
    constexpr size_t boxes_for_four = 60'000;
    constexpr int narrowest_to_split = 64;
    if (boxes_tested < boxes_for_two || std::min(pixels.x, pixels.y) < narrowest_to_split) return 1;
    return boxes_tested < boxes_for_four ? 2 : 4;
}

Box bounds_of(const BoundsTree& tree) {
    Box bounds;
    for (size_t lane = 0; lane < BoundsTree::width; ++lane) bounds.include(tree.branches().front().box(lane));
    return bounds;
}

} // namespace

OcclusionCuller::Counts OcclusionCuller::cull(SceneData& scene, const BoundsTree& tree, const View& view,
                                              const Frustum& frustum, const DetailChoice& detail, bool report,
                                              DrawList& list, SlotSorter& found) {
    ground_.prepare(list, view);
    const bool closes_seams = report || !seam_pacing_.is_resting();
    const SweepJob job{scene, tree, detail, ground_, DepthSteps(view, bounds_of(tree)), closes_seams, report};
    const int strips = strips_for(boxes_tested_, view.size());
    while (std::ssize(strips_) < strips) strips_.emplace_back();

    Counts counts;
    parallel_for(strips + 1, strips == 1 ? 2 : 1, [&](size_t begin, size_t end) {
        for (auto task = static_cast<int>(begin); task < static_cast<int>(end); ++task) {
            if (task < strips) {
                sweep(job, CellView(view, task, strips), strips_[task]);
            } else {
                counts.in_frustum = walk_frustum(tree, frustum, nullptr);
            }
        }
    });

    boxes_tested_ = 0;
    size_t left = 0;
    size_t behind_seams = 0;
    for (int index = 0; index < strips; ++index) {
        const Strip& strip = strips_[index];
        found.add({strip.found.data(), strip.found_count});
        left += strip.found_count;
        behind_seams += strip.behind_seams;
        boxes_tested_ += strip.boxes_tested;
        counts.occluders += strip.occluders.chosen_nodes().size() + strip.occluders.chosen_patches();
    }
    if (closes_seams) {
        seam_pacing_.note_try(behind_seams, left);
    } else {
        seam_pacing_.note_rest(left);
    }
    if (report) report_to(scene, view, strips, list.occlusion);
    return counts;
}

std::vector<Slot> OcclusionCuller::all_chosen_nodes(int strips) const {
    std::vector<Slot> slots;
    for (int index = 0; index < strips; ++index) {
        const std::span chosen = strips_[index].occluders.chosen_nodes();
        slots.insert(slots.end(), chosen.begin(), chosen.end());
    }
    std::ranges::sort(slots);
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

void OcclusionCuller::report_to(SceneData& scene, const View& view, int strips, OcclusionReport& report) const {
    for (const Slot slot : all_chosen_nodes(strips)) report.occluders.push_back(scene.handle(slot));
    report.size = CellView(view).size;
    for (int row = 0; row < report.size.y; ++row) {
        for (int index = 0; index < strips; ++index) {
            const size_t width = strips_[index].occluders.coverage().size().x;
            const std::span cells = std::span(strips_[index].depths).subspan(row * width, width);
            report.depths.insert(report.depths.end(), cells.begin(), cells.end());
        }
    }
}

} // namespace keel
