#pragma once

#include <keel/math/types.hpp>

#include <optional>

// Each of these throws unless the speed is above 0 and every value is finite. A target at the muzzle itself is met at
// once, by a shot straight up. If shots inherit the shooter's velocity, subtract that from the target's.
namespace keel {

/// How to hit a target.
template <class Vector>
struct Shot {
    Vector direction{0}; ///< The unit vector to fire along.
    Vector point{0};     ///< Where the shot meets the target.
    float seconds = 0;   ///< How long it flies.
};

/// The quickest flight, or the slowest: a mortar's.
enum class Arc { Low, High };

template <class Vector>
struct Ballistics {
    float speed = 0;       ///< At the muzzle.
    float gravity = 9.81f; ///< Along -Y.
    Arc arc = Arc::Low;
    Vector target_velocity{0};
};

/// For a shot that flies straight. Nothing if the target outruns it.
std::optional<Shot<vec3>> lead_aim(vec3 from, vec3 target, vec3 target_velocity, float speed);
std::optional<Shot<vec2>> lead_aim_2d(vec2 from, vec2 target, vec2 target_velocity, float speed);

/// For a shot that falls, with no drag. Nothing if the target is out of range.
std::optional<Shot<vec3>> ballistic_aim(vec3 from, vec3 target, const Ballistics<vec3>& ballistics);
std::optional<Shot<vec2>> ballistic_aim_2d(vec2 from, vec2 target, const Ballistics<vec2>& ballistics);

} // namespace keel
