#pragma once

#include <keel/scene/water.hpp>

namespace keel {

/// Throws for a value that cannot be drawn.
void check_content(const Water& water);

/// Where a node with this world matrix holds a level sheet, such as water or a decal.
struct LevelPose {
    explicit LevelPose(const mat4& world);

    vec3 position;
    Angle yaw;
};

/// The unit directions, on the world's X and Z, of the +X and +Z of something that is turned by `yaw`.
inline glm::mat2 level_axes(Angle yaw) {
    const vec2 right(cos(yaw), -sin(yaw));
    return {right, vec2(-right.y, right.x)};
}

} // namespace keel
