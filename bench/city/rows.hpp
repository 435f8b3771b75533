#pragma once

#include "race.hpp"

namespace bench {

/// city/cull: building the draw list, against a flat frustum test.
void race_city_culling(Session& session);

} // namespace bench
