#include "feature.hpp"

namespace sweep {

void add_simulation_features(Features& /*features*/) {}

} // namespace sweep
