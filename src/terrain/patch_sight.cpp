// A patch that is not drawn lies wholly outside the view. So a point in view that is over one is above all of it or
// below all of it, and being higher than the lowest ground nearby settles which.
#include "terrain/patch_sight.hpp"

#include <keel/math/transform.hpp>

#include "terrain/patch_mesh.hpp"

namespace keel {
namespace {

constexpr int stretch_cells = DetailTree::span(0);

/// Whether the axes are so nearly in one plane that above and below cannot be told apart.
bool is_squashed(const glm::dmat3& axes) {
    constexpr double least_volume = 1e-3;
    const double square_volume = glm::length(axes[0]) * glm::length(axes[1]) * glm::length(axes[2]);
    return !(std::abs(glm::determinant(axes)) > least_volume * square_volume);
}

/// The near plane's rectangle, or a part of it.
class NearPolygon {
public:
    NearPolygon() = default;
    NearPolygon(const View& view, const glm::dmat4& to_grid) {
        const mat4 projection = view.projection_matrix();
        const double depth = view.lens().near_plane;
        const double scale = view.lens().projection == Projection::Perspective ? depth : 1;
        const glm::dvec2 half = scale / glm::dvec2(projection[0][0], projection[1][1]);
        const glm::dmat4 from_camera = to_grid * glm::dmat4(mat4(mat3(view.camera_matrix())));
        for (const glm::dvec2 corner : {glm::dvec2(-1, -1), glm::dvec2(1, -1), glm::dvec2(1, 1), glm::dvec2(-1, 1)}) {
            add(from_camera * glm::dvec4(corner * half, -depth, 1));
        }
    }

    std::span<const glm::dvec3> corners() const { return std::span(corners_).first(count_); }

    /// The part that is straight above or below a box.
    NearPolygon over(const Box& box) const {
        return cut(0, 1, box.min.x).cut(0, -1, box.max.x).cut(2, 1, box.min.z).cut(2, -1, box.max.z);
    }

    bool is_higher_than(double height) const {
        return std::ranges::all_of(corners(), [&](const glm::dvec3& corner) { return corner.y > height; });
    }

private:
    void add(const glm::dvec3& corner) {
        if (count_ < corners_.size()) corners_[count_++] = corner;
    }

    NearPolygon cut(int axis, double side, double limit) const {
        NearPolygon kept;
        for (size_t index = 0; index < count_; ++index) {
            const glm::dvec3& from = corners_[index];
            const glm::dvec3& to = corners_[(index + 1) % count_];
            const double from_inside = side * (from[axis] - limit);
            const double to_inside = side * (to[axis] - limit);
            if (from_inside >= 0) kept.add(from);
            if (from_inside * to_inside < 0) kept.add(glm::mix(from, to, from_inside / (from_inside - to_inside)));
        }
        return kept;
    }

    std::array<glm::dvec3, 12> corners_;
    size_t count_ = 0;
};

bool clears_patch(const NearPolygon& polygon, const PatchView& shown, const Patch& patch, float error) {
    const Box box = patch.box(shown.field.tiles().cells(), shown.placement.anchor);
    const NearPolygon within = polygon.over(box);
    if (within.is_higher_than(box.max.y + error)) return true;
    Box around;
    for (const glm::dvec3& corner : within.corners()) around.include(vec3(corner));
    bool is_clear = true;
    const auto check = [&](const GroundTriangle& triangle, const Box& bounds, const glm::dvec3& up) {
        if (!is_clear) return;
        const NearPolygon part = within.over(bounds);
        const auto is_over = [&](const glm::dvec3& corner) {
            return up.y > 0 && glm::dot(corner - glm::dvec3(triangle[0]), up) > error * up.y;
        };
        is_clear = part.is_higher_than(bounds.max.y + error) || std::ranges::all_of(part.corners(), is_over);
    };
    visit_triangles_near(shown, patch, around, check);
    return is_clear;
}

} // namespace

GroundSight::GroundSight(const PatchView& shown, const View& view) : eye_height_(std::abs(shown.placement.eye.y)) {
    const glm::dmat4 to_eye = shown.placement.to_eye;
    if (is_squashed(to_eye)) return;
    const glm::dmat4 to_grid = glm::inverse(to_eye);
    const bool is_perspective = view.lens().projection == Projection::Perspective;
    eye_ = is_perspective ? vec4(vec3(to_grid[3]), 1) : vec4(to_grid * glm::dvec4(view.camera_matrix()[2]));
    if (!is_finite(vec3(eye_))) return;
    starts_above_ = shown.shows_only_top || is_near_plane_above(shown, view, to_grid);
    if (!starts_above_ || shown.shows_only_top) return;

    const ivec2 first = -shown.placement.anchor;
    const ivec2 last = first + shown.field.tiles().cells();
    for (const int axis : {0, 1}) {
        if (toward_eye(vec3(first.x, 0, first.y))[2 * axis] < 0) rims_.push_back(measure_rim(shown, axis, false));
        if (toward_eye(vec3(last.x, 0, last.y))[2 * axis] > 0) rims_.push_back(measure_rim(shown, axis, true));
    }
}

// The part over the terrain is in one piece. It is above the ground if it meets none and one point of it is above.
bool GroundSight::is_near_plane_above(const PatchView& shown, const View& view, const glm::dmat4& to_grid) const {
    const vec3 anchor(shown.placement.anchor.x, 0, shown.placement.anchor.y);
    const ivec2 cells = shown.field.tiles().cells();
    const NearPolygon polygon = NearPolygon(view, to_grid).over({-anchor, vec3(cells.x, 0, cells.y) - anchor});
    if (polygon.corners().empty()) return true;

    const glm::dvec3 point = polygon.corners().front() + glm::dvec3(anchor);
    const ivec2 cell = glm::clamp(ivec2(point.x, point.z), ivec2(0), cells - 1);
    if (!(point.y > shown.field.detail().level(0)[cell / stretch_cells].range.low)) return false;
    return std::ranges::all_of(shown.patches, [&](const Patch& patch) {
        return clears_patch(polygon, shown, patch, height_error(patch.range));
    });
}

GroundSight::Rim GroundSight::measure_rim(const PatchView& shown, int axis, bool is_far_side) {
    const int along = 1 - axis;
    const ivec2 cells = shown.field.tiles().cells();
    const vec2 start = -shown.placement.anchor;
    const vec2 end = start + vec2(cells);
    Rim rim{2 * axis, is_far_side ? end[axis] : start[axis], start[along], end[along], {}};

    const Grid<DetailTree::Node>& nodes = shown.field.detail().level(0);
    ivec2 node = is_far_side ? nodes.size() - 1 : ivec2(0);
    for (node[along] = 0; node[along] < nodes.size()[along]; ++node[along]) rim.tops.push_back(nodes[node].range.low);

    const auto stretch_of = [&](const vec3& point) {
        return static_cast<int>(point[2 * along] - rim.start) / stretch_cells;
    };
    for (const Patch& patch : shown.patches) {
        const Box box = patch.box(cells, shown.placement.anchor);
        if ((is_far_side ? box.max : box.min)[rim.across] != rim.place) continue;
        ivec2 vertex(is_far_side ? DetailTree::patch_cells : 0);
        vertex[along] = 0;
        for (vec3 from = drawn_vertex(shown, patch, vertex); ++vertex[along] <= DetailTree::patch_cells;) {
            const vec3 to = drawn_vertex(shown, patch, vertex);
            const int last = std::min(stretch_of(to), nodes.size()[along] - 1);
            for (int i = stretch_of(from); i <= last; ++i) rim.tops[i] = std::max({rim.tops[i], from.y, to.y});
            from = to;
        }
    }
    return rim;
}

float GroundSight::lowest_over(const Rim& rim, const vec3& first, const vec3& second) const {
    // How much of `toward_eye` leads from each place to the rim's upright plane, and where along the rim that is.
    glm::dvec2 shares;
    glm::dvec2 crossings;
    for (const int end : {0, 1}) {
        const glm::dvec3 point = end == 0 ? first : second;
        const glm::dvec3 back = glm::dvec3(eye_) - double{eye_.w} * point;
        shares[end] = (rim.place - point[rim.across]) / back[rim.across];
        crossings[end] = (point + back * shares[end])[2 - rim.across] - rim.start;
    }
    const double from = std::max(std::min(crossings.x, crossings.y) - 1, 0.0);
    const double to = std::min(std::max(crossings.x, crossings.y) + 1, rim.end - rim.start - 0.5);
    if (from > to) return -std::numeric_limits<float>::infinity();
    const float top = *std::max_element(rim.tops.begin() + static_cast<int>(from) / stretch_cells,
                                        rim.tops.begin() + static_cast<int>(to) / stretch_cells + 1);
    const double clear = top + height_error({top, top});
    const glm::dvec2 heights = (clear - shares * double{eye_.y}) / (1.0 - shares * double{eye_.w});
    return static_cast<float>(std::max(heights.x, heights.y));
}

float GroundSight::lowest_in_sight(const vec3& first, const vec3& second) const {
    float lowest = -std::numeric_limits<float>::infinity();
    for (const Rim& rim : rims_) lowest = std::max(lowest, lowest_over(rim, first, second));
    return lowest;
}

float GroundSight::height_error(HeightRange range) const {
    constexpr float rounding = 4e-6f;
    return rounding * (eye_height_ + std::max(std::abs(range.low), std::abs(range.high)));
}

} // namespace keel
