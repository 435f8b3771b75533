#include "visibility/occlusion/occluders.hpp"

#include "assets/shader_state.hpp"
#include "visibility/eye_anchor.hpp"
#include "visibility/occlusion/sweep_kernel.hpp"

namespace keel {
namespace {

/// A hull that is deeper than this many steps and larger than this many cells is drawn in slices as the sweep goes
/// along it, so that a long wall hides what is behind its near end.
constexpr uint32_t steps_per_slice = 8;
constexpr int fewest_cells_to_slice = 10000;
/// A shape's hulls come largest first, and a node that is larger in the picture may use more of them.
constexpr size_t hulls_always_tried = 4;
constexpr size_t cells_per_further_hull = 400;
/// Past these, the products of a hull's edges could overflow, or its margin leaves nothing.
constexpr float deepest_hull = 1e12f;
constexpr float widest_margin = 8;

bool hides_what_is_behind(const Material& material) {
    return !material.is_blended() && !material.is_masked() && !can_discard(material.shader);
}

/// Whether rounding could decide if the matrix is a mirror, and so which faces are drawn.
bool is_nearly_flat(const Affine& matrix) {
    const vec3 x = matrix.rows[0], y = matrix.rows[1], z = matrix.rows[2];
    const vec3 axis_squares = x * x + y * y + z * z;
    const float volume = glm::dot(glm::cross(x, y), z);
    return !(volume * volume > 1e-9f * axis_squares.x * axis_squares.y * axis_squares.z);
}

/// The cells that a hull's bounds touch. Nothing if they are outside the picture.
std::optional<CellRect> cells_of(const PlacedHull& placed, const CellView& view) {
    if (placed.farthest < view.near_plane || !(placed.nearest < view.far_plane)) return std::nullopt;
    const Box& box = placed.hull->bounds;
    const mat4 to_picture = glm::transpose(mat4(placed.x_row, placed.y_row, placed.w_row, vec4(0)));
    const vec3 size = box.size();
    std::array<vec3, 8> corners{vec3(to_picture * vec4(box.min, 1))};
    for (int axis = 0, known = 1; axis < 3; ++axis, known *= 2) {
        for (int i = 0; i < known; ++i) corners[known + i] = corners[i] + vec3(to_picture[axis]) * size[axis];
    }
    vec2 least(0), most(view.size);
    if (!view.is_perspective || placed.nearest > view.near_plane) {
        least = most = vec2(corners[0]) / corners[0].z;
        for (const vec3& corner : corners) {
            least = glm::min(least, vec2(corner) / corner.z);
            most = glm::max(most, vec2(corner) / corner.z);
        }
    }
    const vec2 last = view.size - 1;
    if (!(most.x >= 0 && most.y >= 0 && least.x <= last.x && least.y <= last.y)) return std::nullopt;
    const glm::u16vec2 from = glm::max(least, vec2(0)), to = glm::min(most, last);
    return CellRect{from.x, to.x, from.y, to.y};
}

/// Whether every line of sight starts outside the mesh's bounds, and where the shape needs it, above them.
bool is_seen_from_outside(const OccluderShape& shape, const Box& bounds, const Affine& matrix, const CellView& view) {
    const glm::dmat4 to_mesh = glm::inverse(glm::dmat4(matrix.matrix()));
    const double depth = view.near_plane;
    const glm::dmat4 rows(view.x_row, view.y_row, view.is_perspective ? view.w_row : view.depth_row, vec4(0, 0, 0, 1));
    const glm::dmat4 from_picture = to_mesh * glm::inverse(glm::transpose(rows));
    Box starts;
    for (const glm::dvec2 corner : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(0, 1), glm::dvec2(1, 1)}) {
        const glm::dvec2 cell = corner * glm::dvec2(view.size) * (view.is_perspective ? depth : 1.0);
        starts.include(vec3(from_picture * glm::dvec4(cell, depth, 1)));
    }
    const vec3 clearance = (glm::abs(bounds.min) + glm::abs(bounds.max) + starts.size()) * 1e-3f;
    if (shape.needs_view_from_above && !(starts.min.y > bounds.min.y + clearance.y)) return false;
    return glm::any(glm::greaterThan(starts.min, bounds.max + clearance)) ||
           glm::any(glm::lessThan(starts.max, bounds.min - clearance));
}

/// Lists the half-planes that keep a hull's outline to its part between its near limit and `far_limit`.
void list_depth_limits(const CellView& view, const PlacedHull& placed, std::optional<float> far_limit,
                       std::vector<vec3>& limits) {
    constexpr double surely_behind = -1e-4;
    const FaceDepths depths(view, placed);
    const auto add = [&](const HalfPlane& line) {
        limits.emplace_back(line / (std::abs(line.x) + std::abs(line.y) + std::abs(line.z) + 1e-300));
    };
    for (const Hull::Face& face : placed.hull->faces) {
        if (depths.facing(face) < surely_behind) continue;
        float nearest = std::numeric_limits<float>::infinity();
        float farthest = -nearest;
        for (const uint32_t corner : placed.hull->corners_of(face)) {
            const float depth = glm::dot(placed.depth_row, vec4(placed.hull->vertices[corner], 1));
            nearest = std::min(nearest, depth);
            farthest = std::max(farthest, depth);
        }
        if (nearest < placed.near_limit) add(depths.deeper_than(face, placed.near_limit));
        if (far_limit && farthest > *far_limit) add(depths.nearer_than(face, *far_limit));
    }
}

} // namespace

void Occluders::begin(const SweepJob& job, const CellView& view) {
    job_ = &job;
    view_ = &view;
    step_ = 0;
    coverage_.reset(view.size);
    seams_.begin(view);
    chosen_.clear();
    chosen_nodes_.clear();
    chosen_patches_ = 0;
    to_draw_.reset(job.steps.count);
    queue_patches();
}

void Occluders::queue_patches() {
    const std::span bounds = job_->ground.patch_bounds();
    patches_.reset(job_->steps.count);
    patches_.make_room(bounds.size());
    for (uint32_t index = 0; index < bounds.size(); ++index) {
        const PlacedHull placed(*view_, cube_, bounds[index], cube_.bounds, false);
        const auto cells = cells_of(placed, *view_);
        if (cells) patches_.add(std::max(job_->steps.step_of(placed.nearest), 1u), {index, *cells});
    }
}

void Occluders::open_patch(const WaitingPatch& patch) {
    if (are_cells_covered(coverage_, patch.cells)) return;
    ++chosen_patches_;
    blocks_.clear();
    job_->ground.append_blocks(patch.index, blocks_);
    for (const Affine& block : blocks_) {
        const PlacedHull placed(*view_, cube_, block, cube_.bounds, block.is_mirrored());
        const auto cells = cells_of(placed, *view_);
        if (cells && !is_nearly_flat(block) && !are_cells_covered(coverage_, *cells)) choose(placed, *cells);
    }
}

void Occluders::consider(Slot slot, CellRect cells) {
    const LookId id = job_->scene.appearances[slot].look;
    const Look& look = job_->scene.looks[id];
    const Affine& world = job_->scene.poses.worlds()[slot];
    if (!hides_what_is_behind(look.material) || is_nearly_flat(world)) return;
    if (look.mesh.deforms()) return;
    if (job_->scene.tints.of(slot).a < 1) return;
    const OccluderShape* const shape = job_->detail.occluder_of(id, look.mesh, world);
    if (shape && choose_hulls(slot, cells, *shape)) chosen_nodes_.push_back(slot);
}

bool Occluders::choose_hulls(Slot slot, CellRect cells, const OccluderShape& shape) {
    const Look& look = job_->scene.looks[job_->scene.appearances[slot].look];
    const Affine& world = job_->scene.poses.worlds()[slot];
    const Affine matrix = relative_to(view_->eye, world);
    std::optional<bool> from_outside;
    bool any = false;
    const size_t affordable = hulls_always_tried + cells.area() / cells_per_further_hull;
    for (const Hull& hull : std::span(shape.hulls).first(std::min(shape.hulls.size(), affordable))) {
        if (hull.is_inner && !from_outside)
            from_outside = is_seen_from_outside(shape, look.mesh.bounds(), matrix, *view_);
        if (hull.is_inner && !*from_outside) continue;
        PlacedHull placed(*view_, hull, matrix, look.mesh.bounds(), world.is_mirrored());
        const auto own_cells = shape.hulls.size() == 1 ? cells : cells_of(placed, *view_);
        if (!own_cells || !is_large_enough(*own_cells)) continue;
        const bool shows_back =
            look.material.double_sided && !hull.is_inner && (!hull.is_closed || placed.nearest < placed.near_limit);
        for (int side = 0; side < (shows_back ? 2 : 1); ++side, placed.handedness = -placed.handedness) {
            if (!choose(placed, *own_cells)) continue;
            if (job_->closes_seams) seams_.note(placed, world, *own_cells);
            any = true;
        }
    }
    return any;
}

bool Occluders::choose(const PlacedHull& placed, CellRect cells) {
    if (!(placed.farthest > placed.near_limit && placed.farthest < deepest_hull && placed.margin < widest_margin)) {
        return false;
    }
    const DepthSteps& steps = job_->steps;
    const uint32_t last_step = steps.step_of(placed.deepest_seeming(placed.farthest)) + 1;
    const bool sliced = cells.area() >= fewest_cells_to_slice;
    chosen_.push_back({placed, cells, last_step});
    schedule(static_cast<uint32_t>(chosen_.size() - 1),
             sliced ? std::min(last_step, steps.step_of(placed.nearest) + steps_per_slice) : last_step);
    return true;
}

void Occluders::schedule(uint32_t chosen, uint32_t step) {
    if (step <= step_) return draw(chosen);
    if (step >= job_->steps.count) return;
    to_draw_.make_room(1);
    to_draw_.add(step, chosen);
}

void Occluders::draw(uint32_t chosen) {
    const auto& [placed, cells, last_step] = chosen_[chosen];
    std::optional<float> far_limit;
    if (step_ < last_step) {
        far_limit = placed.surely_nearer_than(job_->steps.start_of(step_));
        schedule(chosen, std::min(last_step, step_ + steps_per_slice));
        if (!(*far_limit > placed.near_limit)) return;
    }
    limits_.clear();
    if (far_limit || placed.nearest < placed.near_limit) list_depth_limits(*view_, placed, far_limit, limits_);
    cover_hull(placed, limits_, cells, coverage_);
}

// Steps in which nothing waits to be tested are passed together, so a long wall is not sliced for nothing.
void Occluders::advance_to(uint32_t step) {
    for (uint32_t passed = std::exchange(step_, step) + 1; passed <= step; ++passed) {
        to_draw_.take_all(passed, [&](uint32_t chosen) { draw(chosen); });
        patches_.take_all(passed, [&](const WaitingPatch& patch) { open_patch(patch); });
    }
}

} // namespace keel
