#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

namespace keel {

/// Yaw about +Y (positive turns left), then pitch about X (positive looks up), then roll about Z.
struct YawPitchRoll {
    Angle yaw;
    Angle pitch;
    Angle roll;
};

/// Counter-clockwise by `angle`, seen from the tip of `axis`. Throws if the axis is zero.
quat rotation_about(vec3 axis, Angle angle);

quat to_rotation(const YawPitchRoll& angles);

/// Pitch is within -90..90 degrees. Straight up or down, roll is zero and yaw carries the turn.
/// The quaternion need not be of unit length.
YawPitchRoll to_yaw_pitch_roll(quat rotation);

/// The rotation that points -Z along `direction`, with +Y as close to `up` as it can be.
/// Along `up` itself there is still an answer; a zero direction gives no rotation.
quat look_rotation(vec3 direction, vec3 up = {0, 1, 0});

} // namespace keel
