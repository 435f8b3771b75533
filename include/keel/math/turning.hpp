#pragma once

#include <keel/math/rotation.hpp>

namespace keel {

// Each of these goes the short way round. Angles come back within -180..180 degrees.

/// `from` at 0, `to` at 1.
Angle lerp_angle(Angle from, Angle to, float amount);
/// `damp` for angles.
Angle damp_angle(Angle from, Angle to, float rate, float dt);
/// `from`, turned toward `to` by at most `step`. Throws if the step is negative.
Angle turned_toward(Angle from, Angle to, Angle step);
/// The same for unit quaternions. It gives exactly `to` once that is within reach.
quat turned_toward(quat from, quat to, Angle step);

mat4 to_matrix(const YawPitchRoll& angles);
/// The rotation in an affine matrix, whatever its scale. For its angles, pass it on to `to_yaw_pitch_roll`.
quat rotation_of(const mat4& matrix);

} // namespace keel
