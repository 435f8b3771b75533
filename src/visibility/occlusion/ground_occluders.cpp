#include "visibility/occlusion/ground_occluders.hpp"

#include "assets/shader_state.hpp"
#include "visibility/occlusion/cell_view.hpp"

namespace keel {
namespace {

bool is_same_view(const View& first, const View& second) {
    return first.camera_matrix() == second.camera_matrix() && first.size() == second.size() &&
           first.projection_matrix() == second.projection_matrix();
}

BlockView block_view_of(const View& view) {
    const CellView cells(view);
    const float height = 2 * glm::length(view.camera_matrix()[1]) / view.projection_matrix()[1][1];
    return {cells.depth_row, cells.near_plane, cells.is_perspective, height / static_cast<float>(cells.size.y)};
}

} // namespace

void GroundOccluders::prepare(const DrawList& list, const View& view) {
    grounds_.clear();
    first_patches_.clear();
    bounds_.clear();
    if (list.terrains.empty()) return;
    view_ = block_view_of(view);
    for (const PlacedTerrain& placed : list.terrains) {
        if (can_discard(placed.terrain.look().shader)) continue;
        std::shared_ptr<const PatchView> shown = placed.shown;
        if (!is_same_view(view, list.view)) {
            shown =
                std::make_shared<PatchView>(shown->field, placed.world, view, placed.terrain.look().pixel_error, true);
        }
        GroundSight sight(*shown, view);
        if (!sight.starts_above()) continue;
        grounds_.push_back({shown, std::move(sight), DrawnSurface(*shown)});
        first_patches_.push_back(bounds_.size());
        const mat4& to_eye = shown->placement.to_eye;
        for (const Patch& patch : shown->patches) {
            const Box box = patch.box(shown->field.tiles().cells(), shown->placement.anchor);
            const vec3 size = box.size();
            bounds_.push_back(cube_placing(transform_point(to_eye, box.min), to_eye[0] * size.x, to_eye[1] * size.y,
                                           to_eye[2] * size.z));
        }
    }
}

void GroundOccluders::append_blocks(size_t patch, std::vector<Affine>& blocks) const {
    const size_t index = std::ranges::upper_bound(first_patches_, patch) - first_patches_.begin() - 1;
    const HidingGround& ground = grounds_[index];
    append_ground_blocks(view_, ground, ground.shown->patches[patch - first_patches_[index]], blocks);
}

} // namespace keel
