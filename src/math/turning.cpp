#include <keel/math/turning.hpp>

#include <keel/math/damping.hpp>
#include <keel/math/transform.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

void check_turning_step(Angle step) {
    if (!(step.radians() >= 0)) fail("turned_toward: the step must be 0 or more, not {} degrees", step.degrees());
}

} // namespace

Angle lerp_angle(Angle from, Angle to, float amount) {
    return wrapped(from + wrapped(to - from) * amount);
}

Angle damp_angle(Angle from, Angle to, float rate, float dt) {
    return lerp_angle(from, to, damping_share(rate, dt));
}

Angle turned_toward(Angle from, Angle to, Angle step) {
    check_turning_step(step);
    const Angle gap = wrapped(to - from);
    if (abs(gap) <= step) return wrapped(to);
    return wrapped(gap > 0_deg ? from + step : from - step);
}

quat turned_toward(quat from, quat to, Angle step) {
    check_turning_step(step);
    if (step >= 180_deg) return to;
    // Half-angle sines are compared, since a cosine cannot tell small angles apart.
    const quat gap = glm::conjugate(from) * (glm::dot(from, to) < 0 ? -to : to);
    const vec3 axis(gap.x, gap.y, gap.z);
    const float gap_sine = glm::length(axis);
    const float step_sine = sin(step / 2);
    if (gap_sine <= step_sine) return to;
    return glm::normalize(from * quat(cos(step / 2), axis * (step_sine / gap_sine)));
}

mat4 to_matrix(const YawPitchRoll& angles) {
    return glm::mat4_cast(to_rotation(angles));
}

quat rotation_of(const mat4& matrix) {
    return decompose(matrix).transform.rotation;
}

} // namespace keel
