#include "cases.hpp"
#include "city/rows.hpp"

namespace bench {

void run_city(Session& session) {
    race_city_culling(session);
    race_city_tours(session);
}

} // namespace bench
