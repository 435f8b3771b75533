#include "inspector/fly_camera.hpp"

#include <utility>

namespace keel {

FlyCamera::FlyCamera(Camera start) {
    if (start.is_2d()) camera_.set_2d();
    camera_.lens() = start.lens();
    camera_.set_local_pose(start.world_position(), start.world_rotation());
}

bool FlyCamera::take(const InputEvent& event) {
    input_.feed(event);
    const auto* button = std::get_if<MouseButtonEvent>(&event);
    if (button && button->button == MouseButton::Right) return std::exchange(is_flying_, button->down) || button->down;
    if (std::holds_alternative<FocusLostEvent>(event)) is_flying_ = false;
    // The game hears every release, since it may have heard the press.
    if (const auto* key = std::get_if<KeyEvent>(&event)) return is_flying_ && key->down;
    return is_flying_ && (std::holds_alternative<MouseMoveEvent>(event) || std::holds_alternative<WheelEvent>(event));
}

View FlyCamera::advance(ivec2 size, float seconds) {
    camera_.fly({.speed = speed});
    input_.begin_tick();
    scene_.begin_tick();
    update_cameras(scene_, input_, size, seconds);
    return camera_.view(size);
}

} // namespace keel
