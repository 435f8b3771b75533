#include "gameplay/fields/field_kinds.hpp"

namespace keel {
namespace {

template <class Vector>
void describe_route(Fields& fields, BasicRoute<Vector>& route) {
    fields.choice("mode", route.mode, {"loop", "back_and_forth", "once"});
    fields("leg", route.leg, {.min = 0});
    fields("points", route.points);
}

void describe_turning_speed(Fields& fields, std::string_view name, Angle& speed) {
    field::null_for(fields, name, speed, at_once, 180_deg, field::turning_speed);
}

/// An endless side is spelt as the largest number.
void describe_box_corner(Fields& fields, std::string_view name, vec3& corner, float unset, float start) {
    constexpr float largest = std::numeric_limits<float>::max();
    const vec3 before = corner == vec3(unset) ? corner : glm::clamp(corner, -largest, largest);
    vec3 shown = before;
    field::null_for(fields, name, shown, vec3(unset), vec3(start));
    if (shown != before) corner = shown;
}

} // namespace

void describe(Fields& fields, Rect& rect) {
    fields("min", rect.min);
    fields("max", rect.max);
}

void describe(Fields& fields, Box& box) {
    describe_box_corner(fields, "min", box.min, field::infinity, -1);
    describe_box_corner(fields, "max", box.max, -field::infinity, 1);
}

void describe(Fields& fields, Transform& transform) {
    fields("position", transform.position);
    fields("rotation", transform.rotation);
    fields("scale", transform.scale, field::fine);
}

void describe(Fields& fields, Route& route) {
    describe_route(fields, route);
}

void describe(Fields& fields, Route2d& route) {
    describe_route(fields, route);
}

void describe(Fields& fields, Steering& steering) {
    fields("speed", steering.speed, field::amount);
    describe_turning_speed(fields, "turn_speed", steering.turn_speed);
    fields("stop_distance", steering.stop_distance, field::amount);
    fields("braking_seconds", steering.braking_seconds, field::fine_amount);
    fields("on_ground", steering.on_ground);
}

void describe(Fields& fields, Patrol& patrol) {
    fields("follows_ground", patrol.follows_ground);
    fields("steering", patrol.steering);
}

void describe(Fields& fields, GroundOptions& options) {
    fields("height", options.height);
    fields("tilt", options.tilt);
}

void describe(Fields& fields, TurretLimits& limits) {
    fields("min_yaw", limits.min_yaw, field::turn);
    fields("max_yaw", limits.max_yaw, field::turn);
    fields("min_pitch", limits.min_pitch, field::either_side_of_level);
    fields("max_pitch", limits.max_pitch, field::either_side_of_level);
    describe_turning_speed(fields, "yaw_speed", limits.yaw_speed);
    describe_turning_speed(fields, "pitch_speed", limits.pitch_speed);
    fields("tolerance", limits.tolerance, field::amount);
}

} // namespace keel
