#include <keel/gameplay/steering.hpp>

#include <keel/math/direction.hpp>
#include <keel/scene/scene.hpp>

#include <algorithm>

namespace keel {
namespace {

void tilt_to_ground(const Node& node, const vec3& ground) {
    const vec3 above = ground + vec3(0, 1 + std::abs(ground.y), 0);
    const auto hit = node.scene().raycast_ground({above, {0, -1, 0}});
    if (!hit) return;
    const vec3 right = yaw_to_direction(to_yaw_pitch_roll(node.world_rotation()).yaw - 90_deg);
    node.set_world_rotation(look_rotation(cross(hit->normal, right), hit->normal));
}

} // namespace

bool keep_to_ground(Node node, const GroundOptions& options) {
    const vec3 position = node.world_position();
    const auto ground = node.scene().ground_height(position.x, position.z);
    if (!ground) return false;
    node.set_world_position({position.x, *ground + options.height, position.z});
    if (options.tilt) tilt_to_ground(node, {position.x, *ground, position.z});
    return true;
}

bool keep_to_ground_2d(Node node, std::span<const vec2> outline, const GroundOptions& options) {
    const float x = node.position_2d().x;
    std::optional<float> ground;
    vec2 slope(1, 0);
    for (size_t i = 1; i < outline.size(); ++i) {
        const auto [left, right] = std::minmax(outline[i - 1], outline[i], [](vec2 a, vec2 b) { return a.x < b.x; });
        if (!(left.x <= x && x <= right.x && left.x < right.x)) continue;
        const float height = std::lerp(left.y, right.y, (x - left.x) / (right.x - left.x));
        if (ground && height <= *ground) continue;
        ground = height;
        slope = right - left;
    }
    if (!ground) return false;
    node.set_position_2d({x, *ground + options.height});
    if (options.tilt) node.set_heading_2d(direction_to_heading(slope, ZeroAlong::X));
    return true;
}

} // namespace keel
