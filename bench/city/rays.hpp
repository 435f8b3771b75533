#pragma once

#include "race.hpp"

namespace bench {

/// city/rays: closest hits through random pixels of the views. city/rays/scattered: from anywhere, in any direction.
void run_city_rays(Session& session);

} // namespace bench
