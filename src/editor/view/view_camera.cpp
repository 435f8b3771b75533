#include "editor/view/view_camera.hpp"

#include <keel/gameplay/steering.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/view/surfaces.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr Angle three_quarter_yaw = 35_deg;
constexpr Angle three_quarter_pitch = -30_deg;
constexpr float nearest_pivot = 0.02f;
constexpr float farthest_pivot = 1e6f;

/// The corners of a terrain's box are empty air, and to hold them the view would stand far back.
Box without_corners(const Box& ground) {
    constexpr float kept_share = 0.7f;
    const vec3 half = ground.size() / 2.0f * vec3(kept_share, 1, kept_share);
    return {ground.center() - half, ground.center() + half};
}

/// What a view should hold.
struct FramedContent {
    Box surfaces;
    Box points;
    bool has_only_sprites = true;

    void include(Node node) {
        const ShownExtent extent = quick_extent(node);
        if (!extent.box.is_empty()) {
            surfaces.include(node.try_get<Terrain>() ? without_corners(extent.in_world()) : extent.in_world());
            has_only_sprites &= node.try_get<Sprite>() != nullptr;
            return;
        }
        points.include(node.world_position());
        if (const auto* route = node.try_get<Route>()) {
            for (const vec3 point : route->points) points.include(point);
        }
    }
};

Box with_room_around(Box points, float room) {
    if (points.is_empty()) points.include(vec3(0));
    return {points.min - room, points.max + room};
}

Box bounds_to_frame(std::span<const Node> nodes, const Scene& scene) {
    constexpr float room_around_point = 1.5f;
    Box bounds;
    for (const Node node : nodes) {
        if (!node || &node.scene() != &scene) continue;
        FramedContent content;
        each_shown_node(node, [&](Node part) { content.include(part); });
        bounds.include(content.surfaces.is_empty() ? with_room_around(content.points, room_around_point)
                                                   : content.surfaces);
    }
    return bounds;
}

} // namespace

ViewCamera::ViewCamera(Scene& scene)
    : camera_(scene.add("Editor camera")), yaw_(three_quarter_yaw), pitch_(three_quarter_pitch) {
    camera_.attach(Transient());
    // Narrower than a game's, so that things near the edges keep their shapes.
    camera_.lens().fov = 50_deg;
    place();
}

bool ViewCamera::update(const ToolContext& context) {
    const Input& input = context.input;
    const bool was_dragging = drag_.has_value();
    if (drag_) continue_drag(context);
    const bool may_begin = !drag_;
    if (may_begin) begin_drag(context);
    const bool has_begun = may_begin && drag_;
    if (has_begun) continue_drag(context);

    const bool is_wheel_free = !was_dragging && !has_begun && !input.held(MouseButton::Left);
    if (is_wheel_free && input.wheel().y != 0) dolly(context.scene_view, input.mouse_position(), input.wheel().y);
    place();
    return was_dragging || has_begun;
}

void ViewCamera::begin_drag(const ToolContext& context) {
    const Input& input = context.input;
    const SceneView& scene_view = context.scene_view;
    const View view(camera_.world_matrix(), camera_.lens(), scene_view.view.size());
    if (input.pressed(MouseButton::Left)) {
        const ButtonDrag drag(input, MouseButton::Left, scene_view.scale);
        if (drag.keys().alt) drag_ = drag;
        motion_ = Motion::Orbit;
    } else if (input.held(MouseButton::Left)) {
        return; // A tool is in the middle of a drag.
    } else if (input.pressed(MouseButton::Middle)) {
        drag_.emplace(input, MouseButton::Middle, scene_view.scale);
        motion_ = Motion::Pan;
        drag_depth_ = depth_at(view, drag_->start() - scene_view.area.min).value_or(distance_);
    } else if (input.pressed(MouseButton::Right)) {
        drag_.emplace(input, MouseButton::Right, scene_view.scale);
        motion_ = Motion::Look;
        // Near the ground, what is ahead may be the horizon, and the lower part of the view is the better guide.
        constexpr vec2 ahead(0.5f, 0.5f);
        constexpr vec2 below(0.5f, 0.85f);
        set_pivot_depth(depth_at(view, vec2(view.size()) * ahead).value_or(distance_));
        drag_depth_ = std::min(distance_, 2 * depth_at(view, vec2(view.size()) * below).value_or(distance_));
    }
}

void ViewCamera::continue_drag(const ToolContext& context) {
    const SceneView& scene_view = context.scene_view;
    const vec2 before = drag_->pointer();
    const bool is_down = drag_->follow(context.input);
    const vec2 motion = drag_->pointer() - before;
    // An orthographic view has no eye to turn on, and 2D editors pan with the right button.
    if (motion_ == Motion::Pan || (motion_ == Motion::Look && is_orthographic())) {
        pivot_ += rotation() * vec3(-motion.x, motion.y, 0) * metres_per_pixel(scene_view.view, drag_depth_);
    } else if (motion_ == Motion::Orbit) {
        turn(motion / scene_view.scale);
    } else {
        const vec3 ahead = forward();
        turn(motion / scene_view.scale);
        pivot_ += (forward() - ahead) * distance_;
        fly(context);
    }
    if (!is_down) drag_.reset();
}

void ViewCamera::turn(vec2 motion) {
    constexpr Angle per_pixel = 0.25_deg;
    yaw_ = wrapped(yaw_ - per_pixel * motion.x);
    pitch_ = std::clamp(pitch_ - per_pixel * motion.y, -90_deg, 90_deg);
}

void ViewCamera::fly(const ToolContext& context) {
    constexpr float faster_per_notch = 1.25f;
    constexpr float widest_factor = 100;
    constexpr float depths_per_second = 0.6f;
    constexpr float slowest_depth = 1;
    constexpr float hurry = 4;
    constexpr float longest_step = 1;
    const Input& input = context.input;
    speed_factor_ =
        std::clamp(speed_factor_ * std::pow(faster_per_notch, input.wheel().y), 1 / widest_factor, widest_factor);
    const vec3 level = rotation() * vec3(input.axis(Key::A, Key::D), 0, input.axis(Key::W, Key::S));
    const vec3 direction = normalized(level + vec3(0, input.axis(Key::Q, Key::E), 0));
    const float speed = std::max(drag_depth_, slowest_depth) * depths_per_second * speed_factor_;
    pivot_ += direction * speed * (drag_->keys().shift ? hurry : 1) * std::min(context.seconds, longest_step);
}

void ViewCamera::dolly(const SceneView& scene_view, vec2 pixel, float notches) {
    constexpr float left_per_notch = 0.85f;
    const View view(camera_.world_matrix(), camera_.lens(), scene_view.view.size());
    pixel -= scene_view.area.min;
    set_pivot_depth(depth_at(view, pixel).value_or(distance_));
    const vec2 off_center = (pixel - vec2(view.size()) / 2.0f) * metres_per_pixel(view, distance_);
    const float distance = std::clamp(distance_ * std::pow(left_per_notch, notches), nearest_pivot, farthest_pivot);
    pivot_ += rotation() * vec3(off_center.x, -off_center.y, 0) * (1 - distance / distance_);
    distance_ = distance;
}

std::optional<float> ViewCamera::depth_at(const View& view, vec2 pixel) const {
    constexpr float most_pivot_distances = 8;
    if (is_orthographic()) return std::nullopt;
    const std::optional<Hit> hit = first_surface(camera_.scene(), view.ray_through(pixel));
    if (!hit) return std::nullopt;
    return std::clamp(view_depth(view, hit->point), nearest_pivot, distance_ * most_pivot_distances);
}

void ViewCamera::set_pivot_depth(float depth) {
    pivot_ += forward() * (depth - distance_);
    distance_ = depth;
}

void ViewCamera::frame(std::span<const Node> nodes, float aspect) {
    Box bounds = bounds_to_frame(nodes, camera_.scene());
    if (bounds.is_empty()) {
        constexpr float room_in_empty_level = 4;
        FramedContent level;
        each_shown_node(camera_.scene(), [&](Node node) { level.include(node); });
        bounds = level.surfaces.is_empty() ? with_room_around(level.points, room_in_empty_level) : level.surfaces;
        if (!level.surfaces.is_empty() && level.has_only_sprites) {
            camera_.lens().projection = Projection::Orthographic;
            look_along({0, 0, -1});
        } else if (!is_orthographic()) {
            yaw_ = three_quarter_yaw;
            pitch_ = three_quarter_pitch;
        }
    }
    fit(bounds, aspect);
}

void ViewCamera::fit(const Box& bounds, float aspect) {
    constexpr float filled_share = 0.8f;
    constexpr float narrowest_aspect = 0.1f;
    if (!is_finite(bounds.size())) return;
    const vec2 slope =
        vec2(aspect > narrowest_aspect ? aspect : narrowest_aspect, 1) * tan(camera_.lens().fov / 2) * filled_share;
    float distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const vec3 seen = glm::inverse(rotation()) * (corner_of(bounds, corner) - bounds.center());
        const vec2 needed = glm::abs(vec2(seen)) / slope;
        distance = std::max(distance, std::max(needed.x, needed.y) + (is_orthographic() ? 0 : seen.z));
    }
    pivot_ = bounds.center();
    if (distance > 0) distance_ = std::clamp(distance, nearest_pivot, farthest_pivot);
    reach_ = std::max(reach_, std::min(glm::length(bounds.size()), farthest_pivot));
    place();
}

void ViewCamera::look_along(vec3 direction) {
    if (direction == vec3(0) || !is_finite(direction)) return;
    yaw_ = direction_to_yaw(direction);
    pitch_ = direction_to_pitch(direction);
    place();
}

void ViewCamera::toggle_orthographic() {
    camera_.lens().projection = is_orthographic() ? Projection::Perspective : Projection::Orthographic;
    place();
}

void ViewCamera::place() {
    constexpr float near_share = 0.01f;
    constexpr float far_multiple = 20;
    constexpr float least_orthographic_reach = 1000;
    const Lens usual;
    Lens& lens = camera_.lens();
    const float deepest = distance_ * far_multiple + 2 * reach_;
    lens.height = 2 * distance_ * tan(lens.fov / 2);
    lens.far_plane = std::max(deepest, is_orthographic() ? least_orthographic_reach : usual.far_plane);
    lens.near_plane = is_orthographic() ? -lens.far_plane : std::min(distance_ * near_share, usual.near_plane);
    camera_.set_local_pose(eye(), rotation()).teleport();
}

} // namespace keel
