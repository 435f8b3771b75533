#include "render/sprite_tiles.hpp"

namespace keel {
namespace {

using glm::dvec2;
using glm::dvec3;

constexpr int frustum_corners = 8;

/// The corners of the view, in multiples of the sprite's sides and of its normal. Each bit of an index picks a side.
std::array<dvec3, frustum_corners> view_corners_from(const SpriteQuad& quad, const View& view) {
    // A little wider than the view, so that rounding leaves no gap at its edge.
    constexpr double edge = 1.01;
    const dvec3 across(quad.across);
    const dvec3 down(quad.down);
    const glm::dmat3 to_sprite = glm::inverse(glm::dmat3(across, down, glm::cross(across, down)));
    const glm::dmat4 from_clip = glm::inverse(glm::dmat4(view.eye_relative_matrix()));
    std::array<dvec3, frustum_corners> corners{};
    for (int i = 0; i < frustum_corners; ++i) {
        const glm::dvec4 point = from_clip * glm::dvec4(i & 1 ? edge : -edge, i & 2 ? edge : -edge, i & 4 ? 1 : 0, 1);
        corners[i] = to_sprite * (dvec3(point) / point.w - dvec3(quad.corner));
    }
    return corners;
}

} // namespace

std::optional<SpriteTiles> tiles_in_view(const SpriteQuad& quad, Repeat repeat, const View& view) {
    const auto corners = view_corners_from(quad, view);
    dvec2 low(std::numeric_limits<double>::infinity());
    dvec2 high = -low;
    for (int i = 0; i < frustum_corners; ++i) {
        for (int side = 1; side < frustum_corners; side *= 2) {
            const dvec3 from = corners[i];
            const dvec3 to = corners[i ^ side];
            if (!(from.z <= 0 && to.z >= 0 && from.z != to.z)) continue;
            const dvec2 crossing = glm::mix(from, to, from.z / (from.z - to.z));
            low = glm::min(low, crossing);
            high = glm::max(high, crossing);
        }
    }
    if (low.x > high.x) return std::nullopt;

    SpriteTiles tiles{quad, {{0, 0}, {1, 1}}};
    dvec3 corner(quad.corner);
    for (int axis = 0; axis < 2; ++axis) {
        if (!repeats_along(repeat, axis)) continue;
        // An even number, which keeps a mirrored texture in step.
        const double skipped = 2 * std::round((low[axis] + high[axis]) / 4);
        corner += dvec3(axis == 0 ? quad.across : quad.down) * skipped;
        tiles.range.min[axis] = static_cast<float>(low[axis] - skipped);
        tiles.range.max[axis] = static_cast<float>(high[axis] - skipped);
    }
    tiles.quad.corner = corner;
    return tiles;
}

} // namespace keel
