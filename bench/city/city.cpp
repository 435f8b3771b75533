#include "cases.hpp"
#include "city/rays.hpp"
#include "city/rows.hpp"

namespace bench {

void run_city(Session& session) {
    race_city_culling(session);
    run_city_rays(session);
    race_city_frames(session);
    race_city_tours(session);
}

} // namespace bench
