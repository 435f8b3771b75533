#include "visibility/occlusion/ground_blocks.hpp"

#include "terrain/patch_crests.hpp"

#include <utility>

namespace keel {
namespace {

// These five are in cells of the occlusion buffer.
/// How far a block's top may fall below the skyline before the block is split.
constexpr float skyline_tolerance = 1;
/// How far a block passes each end of its edges, so that no cell is left between it and the next.
constexpr float block_overlap = 1.3f;
/// Edges that are together narrower than this are left to the overlap of their neighbours.
constexpr float narrowest_crest = 1;
/// How far a block that bridges a gap reaches to each side of it.
constexpr float bridge_reach = 2;
/// How much lower a block hangs than it must.
constexpr float spare_depth = 4;

/// A block hangs to the lowest ground, to hide a valley behind it. To hide what is buried, it also hangs low enough to
/// be seen behind the ground this many patches nearer, which has blocks of its own.
constexpr float patches_reached = 2;
/// As a slope. From any higher, upright blocks hide next to nothing.
constexpr float steepest_sight = 2;
/// Of the angle between a line of sight and the side of a patch.
constexpr float end_on_sine = 0.1f;
/// As a share of its distance.
constexpr float block_thickness = 1e-3f;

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

/// Hangs blocks from the crests of one patch. It works in grid space less the anchor, where they are upright.
class BlockFitter {
public:
    BlockFitter(const BlockView& view, const HidingGround& ground, const Patch& patch, std::vector<Affine>& blocks)
        : view_(view),
          surface_(ground.surface),
          sight_(ground.sight),
          patch_(patch),
          box_(patch.box(ground.shown->field.tiles().cells(), ground.shown->placement.anchor)),
          lowest_ground_(ground.shown->field.pyramid().range().low),
          to_eye_(ground.shown->placement.to_eye),
          depth_row_(vec4(view.ahead, 0) * to_eye_),
          axis_lengths_(glm::length(to_eye_[0]), glm::length(to_eye_[1]), glm::length(to_eye_[2])),
          blocks_(blocks) {}

    void fit(const Crest& crest) {
        const vec3& from = crest.line[crest.first];
        const vec3& to = crest.line[crest.last];
        const float length = to[crest.along] - from[crest.along];
        const float nearer = std::min(depth_of(from), depth_of(to));
        const float farther = std::max(depth_of(from), depth_of(to));
        if (length <= 0 || farther <= view_.near_plane) return;

        const float cell = cell_at((nearer + farther) / 2);
        if (crest.last - crest.first > 1) {
            const CrestGap gap(crest, from, to);
            const bool is_deep = nearer <= view_.near_plane || (view_.is_perspective && farther > 2 * nearer);
            if (is_deep || (gap.above + gap.below) * axis_lengths_.y > skyline_tolerance * cell) return split(crest);
        }
        const float length_of_cell = cell / breadth_of_axis(crest.along, (from + to) / 2.0f);
        if (!(length >= narrowest_crest * length_of_cell)) return;
        const float overlap = block_overlap * length_of_cell;
        hang(crest, point_along(crest, from[crest.along] - overlap), point_along(crest, to[crest.along] + overlap),
             cell);
    }

    /// A block cannot pass the end of its line. Where no other block spans the gap that leaves, this adds one.
    void bridge_ends(const Crest& crest) {
        if (crest.first == 0) bridge_end(crest.line.front(), crest.along);
        if (crest.last + 1 == std::ssize(crest.line)) bridge_end(crest.line.back(), crest.along);
    }

private:
    float cell_at(float depth) const { return view_.cell_size * (view_.is_perspective ? depth : 1); }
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

    /// The gaps are where a line bends, at a corner of the patch, and at a side of it that is seen almost end on.
    void bridge_end(const vec3& joint, int along) {
        const int side = 2 - along;
        const auto is_on_side = [&](int axis) {
            return joint[axis] == box_.min[axis] || joint[axis] == box_.max[axis];
        };
        const float side_sine = breadth_of_axis(side, joint) / axis_lengths_[side];
        if (is_on_side(along) && is_on_side(side)) {
            bool& is_bridged = bridged_corners_[joint.x == box_.max.x ? 1 : 0][joint.z == box_.max.z ? 1 : 0];
            if (!std::exchange(is_bridged, true)) bridge(joint, side_sine > std::sqrt(0.5f) ? side : along);
        } else if (!is_on_side(along) || side_sine < end_on_sine) {
            bridge(joint, along);
        }
    }

    void bridge(const vec3& joint, int along) {
        if (depth_of(joint) <= view_.near_plane) return;
        const float cell = cell_at(depth_of(joint));
        const float reach = bridge_reach * cell / breadth_of_axis(along, joint);
        const std::optional<vec3> before = surface_.reach_under(joint, along, -reach);
        const std::optional<vec3> after = surface_.reach_under(joint, along, reach);
        if (!before || !after) return;
        const std::array line{*before, joint, *after};
        hang({line, along, 0, 2}, *before, *after, cell);
    }

    float useful_bottom(const vec3& top, float cell) const {
        const vec3 back = sight_.toward_eye(top);
        const float cells_reached = patches_reached * static_cast<float>(patch_.step * DetailTree::patch_cells);
        const float steepest = steepest_sight * axis_lengths_.x / axis_lengths_.y;
        const float descent = std::clamp(back.y / glm::length(vec2(back.x, back.z)), 0.0f, steepest);
        const float spare = spare_depth * cell / axis_lengths_.y;
        return std::min(lowest_ground_, patch_.range.low - descent * cells_reached) - spare;
    }

    void hang(const Crest& crest, vec3 from, vec3 to, float cell) {
        const float sink = CrestGap(crest, from, to).below + sight_.height_error(patch_.range);
        from.y -= sink;
        to.y -= sink;
        float height = std::min(std::max(from.y, to.y) - useful_bottom(from, cell),
                                std::min(from.y, to.y) - sight_.lowest_in_sight(from, to));
        const float room = std::min(depth_of(from), depth_of(to)) - view_.near_plane - cell;
        if (depth_row_.y > 0) height = std::min(height, room / depth_row_.y);
        if (!(room > 0 && height * axis_lengths_.y > cell)) return;

        const vec3 corner = transform_point(to_eye_, from);
        const vec3 across = mat3(to_eye_) * (to - from);
        const vec3 down = vec3(to_eye_[1]) * -height;
        // Thickened away from the eye along the line of sight through its middle, it stays in its own shadow.
        const vec3 away = view_.is_perspective ? corner + (across + down) / 2.0f
                                               : glm::normalize(mat3(to_eye_) * sight_.toward_eye(from)) * -cell;
        blocks_.push_back(cube_placing(corner, across, down, away * block_thickness));
    }

    const BlockView& view_;
    const DrawnSurface& surface_;
    const GroundSight& sight_;
    const Patch& patch_;
    Box box_;
    float lowest_ground_;
    const mat4& to_eye_;
    vec4 depth_row_;
    vec3 axis_lengths_;
    std::vector<Affine>& blocks_;
    std::array<std::array<bool, 2>, 2> bridged_corners_{};
};

} // namespace

Affine cube_placing(const vec3& corner, const vec3& x, const vec3& y, const vec3& z) {
    return to_affine(mat4(vec4(x, 0), vec4(y, 0), vec4(z, 0), vec4(corner + (x + y + z) / 2.0f, 1)));
}

void append_ground_blocks(const BlockView& view, const HidingGround& ground, const Patch& patch,
                          std::vector<Affine>& blocks) {
    BlockFitter fitter(view, ground, patch, blocks);
    visit_crests(PatchMesh(*ground.shown, patch), ground.sight, [&](const Crest& crest) {
        fitter.fit(crest);
        fitter.bridge_ends(crest);
    });
}

} // namespace keel
