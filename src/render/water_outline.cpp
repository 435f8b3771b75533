#include "render/water_outline.hpp"

#include "scene/water_placement.hpp"

namespace keel {

WaterOutline::Corner WaterOutline::Corner::toward(const Corner& other, double share) const {
    const auto between = [&](auto from, auto to) { return from + (to - from) * share; };
    return {between(clip, other.clip), between(origin, other.origin), between(step, other.step),
            between(reach, other.reach), between(weight, other.weight)};
}

WaterOutline::WaterOutline(const View& view) : view_(&view) {
    const glm::dmat3 axes{mat3(view.camera_matrix())};
    const mat4 projection = view.projection_matrix();
    const bool perspective = view.lens().projection == Projection::Perspective;
    for (const glm::dvec2 clip : {glm::dvec2(-1, -1), glm::dvec2(1, -1), glm::dvec2(1, 1), glm::dvec2(-1, 1)}) {
        const glm::dvec3 aside = axes * glm::dvec3(clip.x / projection[0][0], clip.y / projection[1][1], 0);
        corners_.push_back({.clip = clip,
                            .origin = perspective ? glm::dvec3(0) : aside,
                            .step = perspective ? aside - axes[2] : -axes[2],
                            .reach = view.lens().near_plane});
    }
}

// Sutherland and Hodgman's clipping.
template <class Margin>
void WaterOutline::keep(const Margin& margin) {
    std::vector<Corner> kept;
    for (size_t i = 0; i < corners_.size(); ++i) {
        const Corner& next = corners_[(i + 1) % corners_.size()];
        const double here = margin(corners_[i]);
        const double there = margin(next);
        if (here > 0) kept.push_back(corners_[i]);
        if ((here > 0) != (there > 0)) kept.push_back(corners_[i].toward(next, here / (here - there)));
    }
    corners_ = std::move(kept);
}

WaterOutline WaterOutline::surface(const View& view, const PlacedWater& placed) {
    WaterOutline outline(view);
    const double height = double{placed.position.y} - view.eye().y;
    for (Corner& corner : outline.corners_) {
        corner.reach = corner.origin.y - height;
        corner.weight = -corner.step.y;
    }
    outline.keep([](const Corner& corner) { return corner.weight; });
    outline.keep([&](const Corner& corner) { return corner.reach - view.lens().near_plane * corner.weight; });
    outline.keep_within(placed);
    return outline;
}

WaterOutline WaterOutline::submerged(const View& view, const PlacedWater& placed) {
    WaterOutline outline(view);
    const glm::dvec3 surface = glm::dvec3(placed.position) - glm::dvec3(view.eye());
    outline.keep([&](const Corner& corner) { return -corner.weighted_point(surface).y; });
    outline.keep([&](const Corner& corner) { return corner.weighted_point(surface).y + placed.water.depth; });
    outline.keep_within(placed);
    return outline;
}

void WaterOutline::keep_within(const PlacedWater& placed) {
    if (placed.water.size) keep_column(placed.position, placed.yaw, *placed.water.size / 2.0f);
}

void WaterOutline::keep_column(vec3 center, Angle yaw, vec2 half_size) {
    const glm::dvec3 middle = glm::dvec3(center) - glm::dvec3(view_->eye());
    const glm::mat2 axes = level_axes(yaw);
    for (const int axis : {0, 1}) {
        for (const double side : {-1.0, 1.0}) {
            const glm::dvec3 outward = side * glm::dvec3(axes[axis].x, 0, axes[axis].y);
            keep([&](const Corner& corner) {
                return half_size[axis] * corner.weight - glm::dot(corner.weighted_point(middle), outward);
            });
        }
    }
}

std::vector<shader::WaterVertex> WaterOutline::triangles() const {
    std::vector<shader::WaterVertex> vertices;
    for (const double side : {1.0, -1.0}) {
        WaterOutline part = *this;
        part.keep(
            [&](const Corner& corner) { return side * (view_->lens().far_plane * corner.weight - corner.reach); });
        part.append_fan(side < 0, vertices);
    }
    return vertices;
}

void WaterOutline::append_fan(bool at_far_plane, std::vector<shader::WaterVertex>& vertices) const {
    const glm::dmat4 projection(view_->projection_matrix());
    const auto append = [&](const Corner& corner) {
        const glm::dvec4 projected = projection * glm::dvec4(0, 0, -corner.reach, corner.weight);
        const double depth = at_far_plane ? 0 : glm::clamp(projected.z / projected.w, 0.0, 1.0);
        vertices.push_back({vec3(corner.clip, depth), vec3(corner.origin), vec3(corner.step)});
    };
    for (size_t i = 2; i < corners_.size(); ++i) {
        for (const size_t index : {size_t{0}, i - 1, i}) append(corners_[index]);
    }
}

} // namespace keel
