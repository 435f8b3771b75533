#include <keel/gameplay/camera.hpp>

#include <keel/scene/viewport.hpp>

#include "gameplay/camera/bounds.hpp"
#include "gameplay/camera/camera_state.hpp"
#include "gameplay/camera/option_check.hpp"

#include <algorithm>

namespace keel {

CameraState& state_of(Camera camera) {
    auto* state = camera.try_get<CameraState>();
    return state ? *state : camera.attach(CameraState());
}

Camera::Camera(Node node) : Node(node) {
    if (!try_get<Lens>()) attach(Lens());
}

Camera Camera::set_2d(float height) const {
    constexpr float depth_each_way = 1000;
    OptionCheck{"set_2d"}.positive("the height", height);
    set_world_position(vec3(0)).set_world_rotation(no_rotation).teleport();
    lens() = {.projection = Projection::Orthographic,
              .height = height,
              .near_plane = -depth_each_way,
              .far_plane = depth_each_way};
    CameraState& state = state_of(*this);
    state.set_for_2d = true;
    state.unzoomed_height = height;
    cut();
    return state.running.can_run() ? set_rig(rig()) : *this;
}

bool Camera::is_2d() const {
    const auto* state = try_get<CameraState>();
    return state && state->set_for_2d && lens().projection == Projection::Orthographic;
}

Camera Camera::set_zoom(float zoom) const {
    OptionCheck{"set_zoom"}.positive("the zoom", zoom);
    if (lens().projection != Projection::Orthographic) {
        fail("Camera::set_zoom: the lens is not orthographic; call set_2d, or change lens().fov");
    }
    lens().height = state_of(*this).unzoomed_height / zoom;
    return *this;
}

float Camera::zoom() const {
    const auto* state = try_get<CameraState>();
    if (!state) return Lens().height / lens().height;
    return state->unzoomed_height / (state->running.tracks_nodes() ? state->own_height(lens()) : lens().height);
}

Camera Camera::set_bounds(const CameraBounds& bounds) const {
    check_camera_bounds(bounds);
    state_of(*this).bounds = bounds;
    return *this;
}

CameraBounds Camera::bounds() const {
    const auto* state = try_get<CameraState>();
    return state ? state->bounds : CameraBounds();
}

Camera Camera::shake(const ShakeOptions& options) const {
    state_of(*this).shake.start(options);
    return *this;
}

Camera Camera::show_in(const Rect& area) const {
    if (!is_finite(vec4(area.min, area.max)) || area.min.x > area.max.x || area.min.y > area.max.y) {
        fail("Camera::show_in: the area is NaN or infinite, or its min is past its max");
    }
    constexpr float rounding = 1e-4f;
    if (std::min(area.min.x, area.min.y) < -rounding || std::max(area.max.x, area.max.y) > 1 + rounding) {
        fail("Camera::show_in: the area is in fractions of the picture, 0..1, not ({}, {}) to ({}, {})", area.min.x,
             area.min.y, area.max.x, area.max.y);
    }
    detach<RenderTarget>();
    auto* viewport = try_get<Viewport>();
    (viewport ? *viewport : attach(Viewport())).area = area;
    return *this;
}

Texture Camera::render_to(ivec2 size) const {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_image_side) {
        fail("Camera::render_to: the size is {} x {}; each side must be 1..{}", size.x, size.y, max_image_side);
    }
    Texture texture = attach(RenderTarget{blank_texture(size)}).texture;
    detach<Viewport>();
    return texture;
}

View Camera::view(ivec2 size, float blend) const {
    const ivec2 own_size(pixel_area(*this, size).size());
    const auto* state = try_get<CameraState>();
    if (!state) return {drawn_matrix(blend), lens(), own_size};

    // Bounded again here, because a shake, a zoom, a turn or a resize can show between ticks.
    mat4 matrix = state->shake.applied_to(drawn_matrix(blend), lens(), blend);
    matrix[3] += vec4(push_within(state->bounds, {matrix, lens(), own_size}), 0);
    return {matrix, lens(), own_size};
}

Ray Camera::screen_to_ray(vec2 pixel, ivec2 size, float blend) const {
    return view(size, blend).ray_through(pixel - pixel_area(*this, size).min);
}

std::optional<vec2> Camera::world_to_screen(vec3 point, ivec2 size, float blend) const {
    const std::optional<vec2> pixel = view(size, blend).to_pixel(point);
    return pixel ? std::optional(*pixel + pixel_area(*this, size).min) : std::nullopt;
}

vec2 Camera::screen_to_world_2d(vec2 pixel, ivec2 size, float blend) const {
    const Ray ray = screen_to_ray(pixel, size, blend);
    const float distance = -ray.origin.z / ray.direction.z;
    return {ray.at(std::isfinite(distance) ? std::max(distance, 0.0f) : 0)};
}

} // namespace keel
