#include <keel/scene/scene.hpp>

#include "city/census.hpp"
#include "city/flat_culler.hpp"
#include "city/rows.hpp"
#include "city/workload.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

class CullingRace {
public:
    explicit CullingRace(const CityWorkload& workload) : props_(add_city(scene_, workload)), flat_(workload.props) {}

    void run(Session& session, const std::string& row, const std::vector<keel::View>& views) {
        if (!session.wants(row)) return;
        constexpr size_t views_per_4k_check = 8;
        Census census(row, scene_, props_);
        keel::DrawList list;
        for (size_t i = 0; i < views.size(); ++i) {
            check_same_frustum(row, views[i]);
            keel::build_draw_list(scene_, views[i], list);
            census.count(list);
            if (i % views_per_4k_check == 0) census.check_at_4k(list);
        }
        Cycle keel_views(views);
        Cycle flat_views(views);
        session.race(row, {"keel", [&] { keel::build_draw_list(scene_, keel_views.next(), list); }},
                     {{"flat", [&] { flat_.cull(flat_views.next()); }}},
                     {.rounds = 11, .steps_per_cycle = views.size(), .notes = census.notes()});
    }

private:
    /// With occlusion off, Keel must list the props that the flat test does.
    void check_same_frustum(const std::string& row, const keel::View& view) {
        keel::build_draw_list(scene_, view, unculled_, {.occlusion = false});
        std::vector<uint32_t> ours = listed_slots(unculled_);
        std::erase_if(ours, [&](uint32_t slot) { return slot < uint32_t(props_.front().id()); });
        std::vector<uint32_t> theirs;
        for (const uint32_t prop : flat_.cull(view)) theirs.push_back(uint32_t(props_[prop].id()));
        std::vector<uint32_t> disputed;
        std::ranges::set_symmetric_difference(ours, theirs, std::back_inserter(disputed));
        // Rounding decides the fate of the odd box that just grazes a plane.
        if (theirs.empty() || disputed.size() > 2 + theirs.size() / 1000) {
            throw std::runtime_error(fmt::format("{}: flat lists {} props and Keel {}; they disagree on {}", row,
                                                 theirs.size(), ours.size(), disputed.size()));
        }
    }

    keel::Scene scene_;
    std::vector<keel::Node> props_;
    FlatCuller flat_;
    keel::DrawList unculled_;
};

} // namespace

void race_city_culling(Session& session) {
    if (!session.wants("city/cull")) return;
    const CityWorkload workload = make_city_workload(session.seed());
    CullingRace race(workload);
    race.run(session, "city/cull/street", workload.street_views);
    race.run(session, "city/cull/roof", workload.roof_views);
}

} // namespace bench
