#include "cases.hpp"
#include "fleet/workload.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace bench {
namespace {

bool same_matrix(const keel::mat4& a, const keel::mat4& b) {
    for (int column = 0; column < 4; ++column) {
        if (glm::distance(a[column], b[column]) > (column < 3 ? 1e-3f : 2e-2f)) return false;
    }
    return true;
}

/// Every matrix that Keel lists must be in the peer's list. A peer whose bounds are looser may list a few more.
void check_same_list(const std::string& row, const std::string& peer, const Fleet& keel, const Fleet& other) {
    const std::vector<keel::mat4> ours = keel.visible();
    std::vector<keel::mat4> theirs = other.visible();
    const auto x_of = [](const keel::mat4& matrix) { return matrix[3].x; };
    std::ranges::sort(theirs, {}, x_of);
    size_t unmatched = 0;
    for (const keel::mat4& matrix : ours) {
        const auto begin = std::ranges::lower_bound(theirs, x_of(matrix) - 0.02f, {}, x_of);
        const auto end = std::ranges::upper_bound(theirs, x_of(matrix) + 0.02f, {}, x_of);
        unmatched +=
            std::none_of(begin, end, [&](const keel::mat4& candidate) { return same_matrix(matrix, candidate); });
    }
    // Rounding decides the fate of the odd box that just grazes a plane.
    if (ours.empty() || unmatched > 2 + ours.size() / 10000 || theirs.size() > ours.size() + ours.size() / 100) {
        throw std::runtime_error(fmt::format("{}: {} lists {} matrices and Keel {}, of which {} have no match", row,
                                             peer, theirs.size(), ours.size(), unmatched));
    }
}

Runner looping(const std::string& name, Fleet& fleet, const FleetWorkload& workload, size_t first_frame) {
    return {name,
            [&, frame = first_frame]() mutable { fleet.play(workload.frames[frame++ % workload.frames.size()]); }};
}

void race_frames(Session& session, const std::string& row, FleetActivity activity, size_t nodes) {
    if (!session.wants(row)) return;
    constexpr size_t checked_frames = 3;
    const FleetWorkload workload = make_fleet_workload(activity, nodes, session.seed());
    const auto play_checked_frames = [&](Fleet& fleet) {
        for (size_t frame = 0; frame < checked_frames; ++frame) fleet.play(workload.frames[frame]);
    };

    const size_t heap_before = heap_bytes_in_use();
    const auto keel = make_keel_fleet(workload);
    play_checked_frames(*keel);
    const double bytes_per_node =
        static_cast<double>(heap_bytes_in_use() - heap_before) / static_cast<double>(workload.node_count());

    std::vector<std::pair<std::string, std::unique_ptr<Fleet>>> peers;
    if (activity != FleetActivity::Churn) peers.emplace_back("hand", make_hand_fleet(workload));
    peers.emplace_back("osg", make_osg_fleet(workload, OsgLayout::Flat));
    peers.emplace_back("osg", make_osg_fleet(workload, OsgLayout::Grid));
    std::vector<Runner> runners;
    for (const auto& [name, fleet] : peers) {
        play_checked_frames(*fleet);
        check_same_list(row, name, *keel, *fleet);
        runners.push_back(looping(name, *fleet, workload, checked_frames));
    }
    session.race(row, looping("keel", *keel, workload, checked_frames), runners,
                 {.notes = {{"keel_bytes_per_node", bytes_per_node}}});
}

void race_blend(Session& session, const std::string& row, size_t nodes) {
    if (!session.wants(row)) return;
    const FleetWorkload workload = make_fleet_workload(FleetActivity::AllMove, nodes, session.seed());
    const auto keel = make_keel_fleet(workload);
    const auto hand = make_blending_hand_fleet(workload);
    for (BlendingFleet* fleet : {keel.get(), hand.get()}) {
        fleet->play(workload.frames[0]);
        fleet->play(workload.frames[1]);
        fleet->draw_between(0.4f);
    }
    check_same_list(row, "hand", *keel, *hand);
    const auto alternating = [](const std::string& name, BlendingFleet& fleet) {
        return Runner{name, [&fleet, blend = 0.3f]() mutable { fleet.draw_between(blend = 1 - blend); }};
    };
    session.race(row, alternating("keel", *keel), {alternating("hand", *hand)});
}

} // namespace

void run_fleet(Session& session) {
    for (const auto& [name, activity] : {std::pair{"all", FleetActivity::AllMove}, {"few", FleetActivity::FewMove}}) {
        for (const auto& [size, nodes] : {std::pair{"10k", 10'000}, {"100k", 100'000}, {"1m", 1'000'000}}) {
            race_frames(session, fmt::format("fleet/{}/{}", name, size), activity, nodes);
        }
    }
    race_frames(session, "fleet/churn/100k", FleetActivity::Churn, 100'000);
    race_frames(session, "fleet/deep/100k", FleetActivity::DeepChains, 100'000);
    race_blend(session, "fleet/blend/100k", 100'000);
}

} // namespace bench
