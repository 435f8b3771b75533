#pragma once

#include <keel/visibility/draw_list.hpp>

#include "water_shared.h"

namespace keel {

/// A convex part of a view's picture. Water is drawn as these, so it needs no mesh and has no end.
class WaterOutline {
public:
    /// Where the surface shows from above.
    static WaterOutline surface(const View& view, const PlacedWater& placed);
    /// Where the view starts under the surface.
    static WaterOutline submerged(const View& view, const PlacedWater& placed);

    /// Keeps what lies in an upright column, whose middle is at `center` in the world.
    void keep_column(vec3 center, Angle yaw, vec2 half_size);

    bool is_empty() const { return corners_.size() < 3; }
    /// A list of triangles. Those of a surface have its depth, which stays at the farthest beyond the far plane.
    std::vector<shader::WaterVertex> triangles() const;

private:
    /// The ray through a point of the picture is at `origin + depth * step` from the eye. What it shows is at a depth
    /// of `reach / weight`. All of these are linear across the picture, so each limit is a straight line.
    struct Corner {
        glm::dvec2 clip;
        glm::dvec3 origin;
        glm::dvec3 step;
        double reach = 0;
        double weight = 1;

        Corner toward(const Corner& other, double share) const;
        /// The point that it shows, less `from`, times `weight`.
        glm::dvec3 weighted_point(glm::dvec3 from) const { return (origin - from) * weight + step * reach; }
    };

    explicit WaterOutline(const View& view);
    /// Keeps where `margin(corner)` is above zero.
    template <class Margin>
    void keep(const Margin& margin);
    void keep_within(const PlacedWater& placed);
    void append_fan(bool at_far_plane, std::vector<shader::WaterVertex>& vertices) const;

    const View* view_;
    std::vector<Corner> corners_;
};

} // namespace keel
