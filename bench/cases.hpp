#pragma once

#include "race.hpp"

namespace bench {

void run_fleet(Session& session);
void run_city(Session& session);
void run_sprites(Session& session);
void run_behaviours(Session& session);
void run_terrain(Session& session);
void run_models(Session& session);
void run_levels(Session& session);

struct Case {
    const char* name;
    void (*run)(Session&);
};

inline constexpr Case cases[] = {{"fleet", run_fleet},           {"city", run_city},       {"sprites", run_sprites},
                                 {"behaviours", run_behaviours}, {"terrain", run_terrain}, {"models", run_models},
                                 {"levels", run_levels}};

} // namespace bench
