#include "gameplay/camera/shake.hpp"

#include "gameplay/camera/option_check.hpp"

namespace keel {

float Shake::strength_left() const {
    if (age_ >= options_.seconds) return 0;
    const float left = 1 - age_ / options_.seconds;
    return options_.strength * left * left;
}

void Shake::start(const ShakeOptions& options) {
    const OptionCheck check{"shake"};
    check.within("the strength", options.strength, 0, 1);
    check.within("the seconds", options.seconds, 0);
    check.within("the frequency", options.frequency, 0);
    if (options.strength < strength_left()) return;
    options_ = options;
    age_ = 0;
}

void Shake::advance(float dt) {
    // The two axes swing at rates that never fall into step.
    constexpr double second_axis_rate = std::numbers::phi - 1;
    age_ += dt;
    const float strength = strength_left();
    swings_ = strength > 0 ? swings_ + double{options_.frequency} * dt : 0;
    const double phase = 2 * std::numbers::pi * swings_;
    last_throw_ = throw_;
    throw_ = vec2(std::sin(phase * second_axis_rate), std::sin(phase)) * (strength / std::numbers::sqrt2_v<float>);
}

mat4 Shake::applied_to(const mat4& camera, const Lens& lens, float blend) const {
    const vec2 thrown = glm::mix(last_throw_, throw_, blend);
    if (thrown == vec2(0)) return camera;
    // In perspective a slide would leave distant things still, and could dip into the ground, so it turns instead.
    if (lens.projection == Projection::Orthographic) return camera * Transform{vec3(thrown * lens.height, 0)}.matrix();
    return camera * glm::mat4_cast(look_rotation(vec3(thrown * 2.0f * tan(lens.fov / 2), -1)));
}

} // namespace keel
