#include <keel/gameplay/camera.hpp>

#include "gameplay/fields/field_kinds.hpp"

namespace keel {
namespace {

constexpr FieldOptions mouse_sensitivity{.step = 0.002f};

void describe_rig_rate(Fields& fields, float& rate) {
    field::null_for(fields, "rate", rate, field::infinity, FollowOptions().rate, field::amount);
}

void describe_rig_clearance(Fields& fields, std::optional<float>& clearance) {
    field::starting_at(fields, "clearance", clearance, 0.5f, field::fine_amount);
}

template <class Options>
void describe_tracking(Fields& fields, Options& options) {
    describe_rig_rate(fields, options.rate);
    fields("blend", options.blend, field::fine_amount);
    describe_rig_clearance(fields, options.clearance);
    fields("walls", options.walls);
}

} // namespace

void describe(Fields& fields, WallOptions& options) {
    fields("layers", options.layers);
    fields("least_size", options.least_size, field::fine_amount);
    describe_rig_rate(fields, options.rate);
}

void describe(Fields& fields, FreeOptions& options) {
    fields("speed", options.speed, field::amount);
    fields("boost", options.boost, field::amount);
    fields("needs_button", options.needs_button);
    fields("sensitivity", options.sensitivity, mouse_sensitivity);
    fields("min_zoom", options.min_zoom, {.step = 0.002f, .min = 0.001f});
    fields("max_zoom", options.max_zoom, field::above_zero);
    describe_rig_clearance(fields, options.clearance);
}

void describe(Fields& fields, FollowOptions& options) {
    fields("offset", options.offset);
    fields("aim", options.aim);
    fields("turn_with_target", options.turn_with_target);
    fields("dead_zone", options.dead_zone, field::amount);
    fields("look_ahead", options.look_ahead, field::fine_amount);
    describe_tracking(fields, options);
}

void describe(Fields& fields, OrbitOptions& options) {
    fields("distance", options.distance, field::above_zero);
    fields("yaw", options.yaw, field::turn);
    fields("pitch", options.pitch, field::either_side_of_level);
    fields("aim", options.aim);
    fields("spin", options.spin, field::turn);
    fields("sensitivity", options.sensitivity, mouse_sensitivity);
    fields("min_distance", options.min_distance, field::above_zero);
    fields("max_distance", options.max_distance, field::above_zero);
    describe_tracking(fields, options);
}

void describe(Fields& fields, LockOnOptions& options) {
    fields("offset", options.offset);
    fields("margin", options.margin, field::amount);
    describe_tracking(fields, options);
}

void describe(Fields& fields, ShakeOptions& options) {
    fields("strength", options.strength, {.step = 0.001f, .min = 0, .max = 1});
    fields("seconds", options.seconds, field::fine_amount);
    fields("frequency", options.frequency, field::amount);
}

} // namespace keel
