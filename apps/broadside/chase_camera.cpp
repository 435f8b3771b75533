#include "chase_camera.hpp"

#include <algorithm>

namespace broadside {

ChaseCamera::ChaseCamera(keel::Camera camera, keel::Node ship) : camera_(camera), ship_(ship) {
    camera_.lens() = {.fov = keel::degrees(50), .near_plane = 1};
    zoom(0);
}

void ChaseCamera::zoom(float wheel_notches) {
    constexpr keel::vec3 usual_offset(13, 24, 40);
    constexpr float treetops = 10;
    reach_ = std::clamp(reach_ * std::pow(0.88f, wheel_notches), 0.6f, 4.0f);
    // There are no walls at sea, and the camera should not jump in for smoke or a tentacle.
    camera_.follow(ship_, {.offset = usual_offset * reach_,
                           .aim = {0, 8, -16 * reach_},
                           .rate = 3,
                           .clearance = treetops,
                           .walls = std::nullopt});
}

} // namespace broadside
