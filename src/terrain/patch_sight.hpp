#pragma once

#include "terrain/patch_view.hpp"

#include <array>

namespace keel {

/// Which lines of sight start above a terrain as it is drawn. The ground is a sheet, so only those must cross it to
/// get beneath it: others may pass in under its rim, or begin under it on the near plane.
/// Points are in grid space less the anchor.
class GroundSight {
public:
    GroundSight(const PatchView& shown, const View& view);

    /// Whether all of the near plane that is over the terrain is clear above it. If not, nothing below holds.
    bool starts_above() const { return starts_above_; }
    /// Back along the line of sight through a point. In perspective it reaches the eye.
    vec3 toward_eye(const vec3& point) const { return vec3(eye_) - eye_.w * point; }
    /// The height above which, between two places, every line of sight has come in over the rim, if it came from
    /// beyond it. Their own heights are ignored.
    float lowest_in_sight(const vec3& first, const vec3& second) const;
    /// How far rounding may move the drawn ground up or down, at heights within `range`.
    float height_error(HeightRange range) const;

private:
    /// A side of the terrain that faces the eye.
    struct Rim {
        int across; ///< The axis that it is square to: 0 or 2.
        float place;
        float start;
        float end;
        /// For each stretch of 16 cells, a height over which a point in view is above the ground.
        std::vector<float> tops;
    };

    static Rim measure_rim(const PatchView& shown, int axis, bool is_far_side);
    float lowest_over(const Rim& rim, const vec3& first, const vec3& second) const;
    bool is_near_plane_above(const PatchView& shown, const View& view, const glm::dmat4& to_grid) const;

    /// A point in perspective, and otherwise a direction.
    vec4 eye_{0};
    float eye_height_;
    bool starts_above_ = false;
    std::vector<Rim> rims_;
};

} // namespace keel
