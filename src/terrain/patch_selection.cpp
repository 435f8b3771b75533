// Continuous level of detail in the manner of Strugar's CDLOD, but led by each patch's own error rather than by
// distance alone, with errors saturated up the tree as in Lindstrom and Pascucci's SOAR.
#include "terrain/patch_selection.hpp"

namespace keel {
namespace {

Box grid_box(GridRect cells, HeightRange range) {
    return {vec3(cells.begin.x, range.low, cells.begin.y), vec3(cells.end.x, range.high, cells.end.y)};
}

Frustum frustum_from_eye(const View& view) {
    return View(mat4(mat3(view.camera_matrix())), view.lens(), view.size()).frustum();
}

/// Pixels up the picture for a metre: in perspective, one metre from the eye.
float pixels_per_metre(const View& view) {
    const float scale = view.projection_matrix()[1][1] * static_cast<float>(view.size().y) / 2;
    if (view.lens().projection == Projection::Perspective) return scale;
    return scale / glm::length(vec3(view.camera_matrix()[1]));
}

class PatchSelector {
public:
    PatchSelector(const Heightfield& field, const GroundPlacement& placement, const View& view, float pixel_error,
                  std::vector<Patch>& patches)
        : tree_(field.detail()),
          cells_(field.tiles().cells()),
          placement_(placement),
          frustum_(frustum_from_eye(view)),
          axis_lengths_(glm::length(placement.to_eye[0]), glm::length(placement.to_eye[1]),
                        glm::length(placement.to_eye[2])),
          error_scale_(axis_lengths_.y * pixels_per_metre(view) / pixel_error),
          is_perspective_(view.lens().projection == Projection::Perspective),
          patches_(patches) {}

    void visit(int level, ivec2 place, float collapse, vec4 edge_collapse) {
        if (!tree_.level(level).contains(place)) return;
        const Patch patch{place * DetailTree::span(level), 1 << level, collapse, edge_collapse,
                          tree_.level(level)[place].range};
        if (!frustum_.may_see(patch.box(cells_, placement_.anchor), placement_.to_eye)) return;
        const float collapse_within = children_collapse(level, place);
        if (collapse_within < 1) {
            visit_children(level, place, collapse_within);
        } else {
            patches_.push_back(patch);
        }
    }

private:
    void visit_children(int level, ivec2 place, float collapse) {
        const auto beside = [&](ivec2 step) { return std::max(collapse, children_collapse(level, place + step)); };
        const vec4 outer(beside({-1, 0}), beside({1, 0}), beside({0, -1}), beside({0, 1}));
        const vec2 middle((place * 2 + 1) * DetailTree::span(level - 1) - placement_.anchor);
        const ivec2 nearest(placement_.eye.x > middle.x, placement_.eye.z > middle.y);
        for (const ivec2 order : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
            const ivec2 child = order ^ nearest;
            vec4 edges(collapse);
            edges[child.x] = outer[child.x];
            edges[2 + child.y] = outer[2 + child.y];
            visit(level - 1, place * 2 + child, collapse, edges);
        }
    }

    /// 1 for a patch that is not split, falling to 0 as its children grow. Off the grid it holds nothing back.
    float children_collapse(int level, ivec2 place) const {
        if (level == 0) return 1;
        if (!tree_.level(level).contains(place)) return 0;
        const DetailTree::Node& node = tree_.level(level)[place];
        const GridRect whole = single_place(place).refined(DetailTree::span(level));
        const GridRect cells{whole.begin - placement_.anchor, whole.end - placement_.anchor};
        const Box inherited = grid_box(cells.grown(DetailTree::inherited_margin(level)), node.inherited_range);
        const float ratio = std::max(error_ratio(node.error, grid_box(cells, node.range)),
                                     error_ratio(node.inherited_error, inherited));
        return std::clamp((DetailTree::grown_ratio - ratio) / (DetailTree::grown_ratio - 1), 0.0f, 1.0f);
    }

    /// The error on screen, as a share of the tolerance.
    float error_ratio(float error, const Box& box) const {
        if (error == 0) return 0;
        if (!is_perspective_) return error * error_scale_;
        const vec3 gap = glm::clamp(placement_.eye, box.min, box.max) - placement_.eye;
        return error * error_scale_ / std::max(glm::length(gap * axis_lengths_), std::numeric_limits<float>::min());
    }

    const DetailTree& tree_;
    ivec2 cells_;
    const GroundPlacement& placement_;
    Frustum frustum_;
    vec3 axis_lengths_;
    float error_scale_;
    bool is_perspective_;
    std::vector<Patch>& patches_;
};

} // namespace

GroundPlacement::GroundPlacement(const Heightfield& field, const mat4& world, vec3 world_eye) {
    const glm::dvec2 first = field.from_grid({0, 0});
    const glm::dvec2 spacing = field.from_grid({1, 1}) - first;
    glm::dmat4 grid_to_eye = glm::dmat4(world) * glm::dmat4({spacing.x, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, spacing.y, 0},
                                                            {first.x, 0, first.y, 1});
    grid_to_eye[3] -= glm::dvec4(world_eye, 0);

    glm::dvec3 grid_eye = glm::inverse(grid_to_eye)[3];
    // Ground that is scaled flat has no inverse, and no use for detail either.
    if (!is_finite(vec3(grid_eye))) grid_eye = glm::dvec3(0);
    anchor = glm::clamp(glm::dvec2(grid_eye.x, grid_eye.z), glm::dvec2(0), glm::dvec2(field.tiles().cells()));
    const glm::dvec3 shift(anchor.x, 0, anchor.y);
    grid_to_eye[3] = grid_to_eye * glm::dvec4(shift, 1);
    to_eye = grid_to_eye;
    eye = grid_eye - shift;
}

Box Patch::box(ivec2 cells, ivec2 anchor) const {
    return grid_box({origin - anchor, glm::min(origin + step * DetailTree::patch_cells, cells) - anchor}, range);
}

void select_patches(const Heightfield& field, const GroundPlacement& placement, const View& view, float pixel_error,
                    std::vector<Patch>& patches) {
    PatchSelector(field, placement, view, pixel_error, patches).visit(field.detail().top_level(), {0, 0}, 0, vec4(0));
}

} // namespace keel
