#pragma once

#include "race.hpp"

namespace bench {

/// The rows under models/load.
void race_model_loading(Session& session);

} // namespace bench
