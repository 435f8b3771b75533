#include "gameplay/camera/rig_step.hpp"

#include <keel/input/input.hpp>
#include <keel/scene/viewport.hpp>

namespace keel {

vec2 RigStep::half_extent() const {
    const vec2 size = glm::max(pixel_area(camera, picture_size).size(), 1.0f);
    const float half_height = lens.projection == Projection::Perspective ? tan(lens.fov / 2) : lens.height / 2;
    return {half_height * size.x / size.y, half_height};
}

bool RigStep::is_pointed_at() const {
    if (!camera.try_get<Viewport>()) return true;
    const Rect area = pixel_area(camera, picture_size);
    return glm::clamp(input.mouse_position(), area.min, area.max) == input.mouse_position();
}

vec2 RigStep::drag() const {
    // In the tick of the press, the motion is that which led up to it.
    const bool dragging = input.held(MouseButton::Right) && !input.pressed(MouseButton::Right);
    return dragging ? input.mouse_motion() : vec2(0);
}

CameraShot RigStep::centered_on(vec2 center) const {
    const vec3 position(center, now.position.z);
    return {position, now.rotation, position};
}

} // namespace keel
