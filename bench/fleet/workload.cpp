#include "fleet/workload.hpp"

#include <keel/math/rotation.hpp>

#include <algorithm>
#include <numeric>
#include <random>

namespace bench {
namespace {

using namespace keel::literals;

constexpr size_t deep_chain_length = 64;
constexpr size_t frames_when_all_move = 4;
constexpr size_t frames_when_few_change = 64;

class FleetDice {
public:
    explicit FleetDice(unsigned seed) : engine_(seed) {}

    ShipMove pose_near(uint32_t ship, keel::vec3 center, float spread) {
        const keel::vec3 offset{within(spread), 0, within(spread)};
        return {ship, center + offset, any_yaw(), any_yaw()};
    }

    std::vector<uint32_t> shuffled_ships(size_t count) {
        std::vector<uint32_t> ships(count);
        std::iota(ships.begin(), ships.end(), 0);
        std::ranges::shuffle(ships, engine_);
        return ships;
    }

private:
    float within(float half_range) { return std::uniform_real_distribution(-half_range, half_range)(engine_); }
    keel::quat any_yaw() { return keel::to_rotation({.yaw = keel::degrees(within(180))}); }

    std::mt19937 engine_;
};

ShipMove sail(const ShipMove& start, FleetDice& dice) {
    return dice.pose_near(start.ship, start.position, 2);
}

void add_few_frames(FleetWorkload& workload, FleetActivity activity, FleetDice& dice) {
    const size_t per_frame = workload.ships.size() / 100;
    const std::vector<uint32_t> order = dice.shuffled_ships(workload.ships.size());
    workload.frames.resize(frames_when_few_change);
    for (size_t index = 0; index < workload.frames.size(); ++index) {
        FleetFrame& frame = workload.frames[index];
        const uint32_t* chosen = &order[index * per_frame];
        if (activity == FleetActivity::FewMove) {
            for (size_t i = 0; i < per_frame; ++i) frame.moves.push_back(sail(workload.ships[chosen[i]], dice));
            continue;
        }
        // A third of the changes destroy, a third create and a third reparent.
        for (size_t i = 0; i < per_frame / 3; ++i)
            frame.replacements.push_back(dice.pose_near(*chosen++, {}, workload.side / 2));
        frame.joining.assign(chosen, chosen + per_frame / 6);
        workload.frames[(index + 1) % workload.frames.size()].leaving = frame.joining;
    }
}

} // namespace

FleetWorkload make_fleet_workload(FleetActivity activity, size_t nodes, unsigned seed) {
    FleetWorkload workload;
    workload.parts = {{.scale = keel::vec3(1.1f)},
                      {.position = {0, 0.5f, -0.7f}},
                      {.position = {0, 0.1f, 0.5f}, .scale = {0.1f, 0.3f, 1}}};
    if (activity == FleetActivity::DeepChains) {
        workload.parts.resize(1);
        workload.parts.resize(deep_chain_length, {{0, 0.1f, 0.5f}, keel::to_rotation({.yaw = 3_deg})});
        workload.turrets_turn = false;
    }
    workload.side = 12 * std::sqrt(static_cast<float>(nodes) / 3);
    workload.convoy = {.position = {5, 0, 5}};
    workload.view = keel::View::looking_at({0, 30, 0}, {0, 30, -1}, {1280, 720}, {.far_plane = workload.side / 2});

    FleetDice dice(seed);
    const size_t ship_count = (nodes + workload.parts.size() - 1) / workload.parts.size();
    for (uint32_t ship = 0; ship < ship_count; ++ship)
        workload.ships.push_back(dice.pose_near(ship, {}, workload.side / 2));

    if (activity == FleetActivity::FewMove || activity == FleetActivity::Churn) {
        add_few_frames(workload, activity, dice);
        return workload;
    }
    workload.frames.resize(frames_when_all_move);
    for (FleetFrame& frame : workload.frames) {
        for (const ShipMove& start : workload.ships) frame.moves.push_back(sail(start, dice));
    }
    return workload;
}

} // namespace bench
