#include "cases.hpp"
#include "models/load.hpp"
#include "models/pose.hpp"

namespace bench {

void run_models(Session& session) {
    race_model_loading(session);
    run_pose(session);
}

} // namespace bench
