#include "feature.hpp"

namespace sweep {

void add_tool_features(Features& /*features*/) {}

} // namespace sweep
