#include "visibility/occlusion/ground_occluders.hpp"

#include "terrain/patch_crests.hpp"
#include "visibility/occlusion/cell_view.hpp"

namespace keel {
namespace {

// These three are in cells of the occlusion buffer.
/// How far a block's top may fall below the skyline before the block is split.
constexpr float skyline_tolerance = 1;
/// How far a block passes each end of its edges, so that no cell is left between it and the next.
constexpr float block_overlap = 1;
/// Edges that are together narrower than this are left to the overlap of their neighbours.
constexpr float narrowest_crest = 0.5f;
/// A block hangs low enough to be seen behind the ground this many patches nearer, which has blocks of its own.
constexpr float patches_reached = 2;
constexpr float steepest_sight = 2;
/// As a share of its distance.
constexpr float block_thickness = 1e-3f;

Affine cube_placing(const vec3& corner, const vec3& x, const vec3& y, const vec3& z) {
    return to_affine(mat4(vec4(x, 0), vec4(y, 0), vec4(z, 0), vec4(corner + (x + y + z) / 2.0f, 1)));
}

bool is_same_view(const View& first, const View& second) {
    return first.camera_matrix() == second.camera_matrix() && first.size() == second.size() &&
           first.projection_matrix() == second.projection_matrix();
}

/// Where a line of vertices is at `place` along it, or its nearer end.
vec3 point_along(const Crest& crest, float place) {
    const auto next = std::ranges::find_if(crest.line, [&](const vec3& point) { return point[crest.along] > place; });
    if (next == crest.line.begin()) return crest.line.front();
    if (next == crest.line.end()) return crest.line.back();
    const vec3& from = *(next - 1);
    return from + (*next - from) * ((place - from[crest.along]) / ((*next)[crest.along] - from[crest.along]));
}

/// How far a line of vertices strays from the straight line between two points on it, between them.
struct CrestGap {
    CrestGap(const Crest& crest, const vec3& from, const vec3& to) {
        const float slope = (to.y - from.y) / (to[crest.along] - from[crest.along]);
        for (const vec3& point : crest.line) {
            if (point[crest.along] <= from[crest.along]) continue;
            if (point[crest.along] >= to[crest.along]) break;
            const float rise = point.y - from.y - slope * (point[crest.along] - from[crest.along]);
            above = std::max(above, rise);
            below = std::max(below, -rise);
        }
    }

    float above = 0;
    float below = 0;
};

} // namespace

/// Hangs blocks from the crests of one patch. It works in grid space less the anchor, where they are upright.
class GroundOccluders::BlockFitter {
public:
    BlockFitter(const GroundOccluders& owner, const Ground& ground, const Patch& patch, std::vector<Affine>& blocks)
        : owner_(owner),
          sight_(ground.sight),
          patch_(patch),
          to_eye_(ground.shown->placement.to_eye),
          depth_row_(vec4(owner.ahead_, 0) * to_eye_),
          axis_lengths_(glm::length(to_eye_[0]), glm::length(to_eye_[1]), glm::length(to_eye_[2])),
          blocks_(blocks) {}

    void fit(const Crest& crest) {
        const vec3& from = crest.line[crest.first];
        const vec3& to = crest.line[crest.last];
        const float length = to[crest.along] - from[crest.along];
        const float nearer = std::min(depth_of(from), depth_of(to));
        const float farther = std::max(depth_of(from), depth_of(to));
        if (length <= 0 || farther <= owner_.near_plane_) return;

        const float cell = owner_.cell_size_ * (owner_.is_perspective_ ? (nearer + farther) / 2 : 1);
        if (crest.last - crest.first > 1) {
            const CrestGap gap(crest, from, to);
            const bool is_deep = nearer <= owner_.near_plane_ || (owner_.is_perspective_ && farther > 2 * nearer);
            if (is_deep || (gap.above + gap.below) * axis_lengths_.y > skyline_tolerance * cell) return split(crest);
        }
        const float length_of_cell = cell / breadth_of_axis(crest.along, (from + to) / 2.0f);
        if (!(length >= narrowest_crest * length_of_cell)) return;
        const float overlap = block_overlap * length_of_cell;
        hang(crest, point_along(crest, from[crest.along] - overlap), point_along(crest, to[crest.along] + overlap),
             cell);
    }

private:
    float depth_of(const vec3& point) const { return glm::dot(depth_row_, vec4(point, 1)); }

    /// Metres across the line of sight through a point, for one step along an axis.
    float breadth_of_axis(int axis, const vec3& point) const {
        const vec3 back = sight_.toward_eye(point) * axis_lengths_;
        return axis_lengths_[axis] * std::abs(back[2 - axis]) / glm::length(vec2(back.x, back.z));
    }

    void split(const Crest& crest) {
        const int middle = (crest.first + crest.last) / 2;
        fit({crest.line, crest.along, crest.first, middle});
        fit({crest.line, crest.along, middle, crest.last});
    }

    float useful_bottom(const vec3& top, float cell) const {
        const vec3 back = sight_.toward_eye(top);
        const float cells_reached = patches_reached * static_cast<float>(patch_.step * DetailTree::patch_cells);
        const float steepest = steepest_sight * axis_lengths_.x / axis_lengths_.y;
        const float descent = std::clamp(back.y / glm::length(vec2(back.x, back.z)), 0.0f, steepest);
        return patch_.range.low - descent * cells_reached - 4 * block_overlap * cell / axis_lengths_.y;
    }

    void hang(const Crest& crest, vec3 from, vec3 to, float cell) {
        const float sink = CrestGap(crest, from, to).below + sight_.height_error(patch_.range);
        from.y -= sink;
        to.y -= sink;
        float height = std::min(std::max(from.y, to.y) - useful_bottom(from, cell),
                                std::min(from.y, to.y) - sight_.lowest_in_sight(from, to));
        const float room = std::min(depth_of(from), depth_of(to)) - owner_.near_plane_ - cell;
        if (depth_row_.y > 0) height = std::min(height, room / depth_row_.y);
        if (!(room > 0 && height * axis_lengths_.y > cell)) return;

        const vec3 corner = transform_point(to_eye_, from);
        const vec3 across = mat3(to_eye_) * (to - from);
        const vec3 down = vec3(to_eye_[1]) * -height;
        // Thickened away from the eye along the line of sight through its middle, it stays in its own shadow.
        const vec3 away = owner_.is_perspective_ ? corner + (across + down) / 2.0f
                                                 : glm::normalize(mat3(to_eye_) * sight_.toward_eye(from)) * -cell;
        blocks_.push_back(cube_placing(corner, across, down, away * block_thickness));
    }

    const GroundOccluders& owner_;
    const GroundSight& sight_;
    const Patch& patch_;
    const mat4& to_eye_;
    vec4 depth_row_;
    vec3 axis_lengths_;
    std::vector<Affine>& blocks_;
};

void GroundOccluders::prepare(const DrawList& list, const View& view) {
    grounds_.clear();
    bounds_.clear();
    if (list.terrains.empty()) return;
    const CellView cells(view);
    ahead_ = cells.depth_row;
    near_plane_ = cells.near_plane;
    is_perspective_ = cells.is_perspective;
    const float height = 2 * glm::length(view.camera_matrix()[1]) / view.projection_matrix()[1][1];
    cell_size_ = height / static_cast<float>(cells.size.y);

    for (const PlacedTerrain& placed : list.terrains) {
        std::shared_ptr<const PatchView> shown = placed.shown;
        if (!is_same_view(view, list.view)) {
            shown =
                std::make_shared<PatchView>(shown->field, placed.world, view, placed.terrain.look().pixel_error, true);
        }
        GroundSight sight(*shown, view);
        if (!sight.starts_above()) continue;
        grounds_.push_back({shown, std::move(sight), bounds_.size()});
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
    const Ground& ground = *(std::ranges::upper_bound(grounds_, patch, {}, &Ground::first_patch) - 1);
    const Patch& chosen = ground.shown->patches[patch - ground.first_patch];
    BlockFitter fitter(*this, ground, chosen, blocks);
    visit_crests(PatchMesh(*ground.shown, chosen), ground.sight, [&](const Crest& crest) { fitter.fit(crest); });
}

} // namespace keel
