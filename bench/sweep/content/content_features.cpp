#include "feature.hpp"

namespace sweep {

void add_content_features(Features& /*features*/) {}

} // namespace sweep
