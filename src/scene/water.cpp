#include <keel/scene/scene.hpp>

#include "core/fail.hpp"
#include "scene/water_placement.hpp"

namespace keel {

void check_content(const Water& water) {
    const vec2 size = water.size.value_or(vec2(0));
    const vec4 amounts(water.depth, water.foam_depth, water.ripples, water.ripple_speed);
    if (!is_finite(vec4(size, water.clarity, water.ripple_length)) || !is_finite(amounts) ||
        !is_finite(water.shallow_color.to_vec4()) || !is_finite(water.deep_color.to_vec4())) {
        fail("Water: a value is NaN or infinite");
    }
    if (size.x < 0 || size.y < 0) fail("Water: the size is negative");
    if (water.depth < 0 || water.foam_depth < 0 || water.ripples < 0) {
        fail("Water: the depth, the foam depth and the ripples cannot be negative");
    }
    constexpr float shortest = 0.001f;
    if (water.clarity < shortest || water.ripple_length < shortest) {
        fail("Water: the clarity and the ripple length must be at least {} m", shortest);
    }
}

LevelPose::LevelPose(const mat4& world)
    : position(world[3]), yaw(to_yaw_pitch_roll(decompose(world).transform.rotation).yaw) {}

Node Node::add(const Water& water) const {
    check_content(water);
    return add_carrying(water);
}

std::optional<float> water_height(const Scene& scene, float x, float z) {
    if (!is_finite(vec2(x, z))) fail("water_height: the place is NaN or infinite");
    std::optional<float> highest;
    scene.each<Water>([&](Node node, const Water& water) {
        if (!node.is_visible()) return;
        const LevelPose pose(node.world_matrix());
        const vec2 from_center = vec2(x - pose.position.x, z - pose.position.z) * level_axes(pose.yaw);
        if (water.size && glm::any(glm::greaterThan(glm::abs(from_center), *water.size / 2.0f))) return;
        highest = std::max(highest.value_or(pose.position.y), pose.position.y);
    });
    return highest;
}

} // namespace keel
