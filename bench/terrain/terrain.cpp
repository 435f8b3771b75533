#include "cases.hpp"

namespace bench {

void run_terrain([[maybe_unused]] Session& session) {}

} // namespace bench
