#pragma once

#include "scene/scene_data.hpp"
#include "visibility/detail_choice.hpp"
#include "visibility/occlusion/depth_steps.hpp"
#include "visibility/occlusion/ground_occluders.hpp"
#include "visibility/occlusion/seams.hpp"
#include "visibility/occlusion/step_queue.hpp"

namespace keel {

/// What every strip of one view sweeps.
struct SweepJob {
    const SceneData& scene;
    const BoundsTree& tree;
    const DetailChoice& detail;
    const GroundOccluders& ground;
    DepthSteps steps;
    bool closes_seams;
    bool report;
};

/// Chooses the occluders of one strip from what the sweep finds visible, and draws each once the sweep is behind it.
class Occluders {
public:
    /// Anything smaller in the picture hides too little to repay drawing it. What the strip's edge cuts is taken to
    /// be square, or the last pieces of a wall would leave a gap along that edge.
    bool is_large_enough(CellRect cells) const {
        constexpr int fewest_cells = 48;
        const int width = cells.width() - 2, height = cells.height() - 2;
        const bool cut_at_side = (cells.left == 0) | (cells.right == view_->size.x - 1);
        const bool cut_at_end = (cells.top == 0) | (cells.bottom == view_->size.y - 1);
        const int longer = std::max(width, height);
        return (cut_at_side & cut_at_end) |
               ((cut_at_side ? longer : width) * (cut_at_end ? longer : height) >= fewest_cells);
    }

    void begin(const SweepJob& job, const CellView& view);

    /// Takes a visible node as an occluder, if it can be one.
    void consider(Slot slot, CellRect cells);
    /// Covers what is surely hidden from the start of `step` on.
    void advance_to(uint32_t step);
    bool has_seams() const { return seams_.any(); }
    bool has_seams_near(CellRect cells) const { return seams_.any_near(cells); }
    /// For cells that are not all covered: whether the joints between occluders hide the rest.
    bool hide_between_them(CellRect cells) {
        return has_seams_near(cells) && step_ > 0 && seams_.close(cells, job_->steps.start_of(step_), coverage_);
    }

    const Coverage& coverage() const { return coverage_; }
    std::span<const Slot> chosen_nodes() const { return chosen_nodes_; }
    size_t chosen_patches() const { return chosen_patches_; }

private:
    struct Chosen {
        PlacedHull placed;
        CellRect cells;
        uint32_t last_step; ///< The first that is wholly behind it.
    };
    struct WaitingPatch {
        uint32_t index;
        CellRect cells;
    };

    bool choose(const PlacedHull& placed, CellRect cells);
    bool choose_hulls(Slot slot, CellRect cells, const OccluderShape& shape);
    void queue_patches();
    void open_patch(const WaitingPatch& patch);
    void schedule(uint32_t chosen, uint32_t step);
    void draw(uint32_t chosen);

    const SweepJob* job_ = nullptr;
    const CellView* view_ = nullptr;
    const Hull cube_ = cube_hull();
    uint32_t step_ = 0;
    Coverage coverage_;
    Seams seams_;
    std::vector<Chosen> chosen_;
    StepQueue<uint32_t> to_draw_;
    StepQueue<WaitingPatch> patches_;
    std::vector<Slot> chosen_nodes_;
    size_t chosen_patches_ = 0;
    std::vector<Affine> blocks_;
    std::vector<vec3> limits_;
};

} // namespace keel
