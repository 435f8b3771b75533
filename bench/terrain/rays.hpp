#pragma once

#include "race.hpp"

namespace bench {

/// The rows terrain/pick and terrain/sight.
void race_terrain_rays(Session& session);

} // namespace bench
