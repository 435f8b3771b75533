#pragma once

#include <keel/scene/node.hpp>

namespace keel {

/// Colours the sky for this hour, and aims and colours the scene's oldest directional light as the sun, or by night the
/// moon. If there is none it adds one. Returns that light's node, which may be turned to move the compass.
///
/// The sun rises along +X at 6, stands toward +Z at 12 and sets at 18. Hours wrap at 24, and the light changes
/// smoothly. It sets the environment's `sky`, `horizon`, `ground` and `stars`, and nothing else there. Throws unless
/// finite.
Node set_time_of_day(Scene& scene, float hour);

} // namespace keel
