#include "fleet/workload.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/scene/scene.hpp>
#include <keel/visibility/draw_list.hpp>

namespace bench {
namespace {

class KeelFleet final : public BlendingFleet {
public:
    explicit KeelFleet(const FleetWorkload& workload) : workload_(workload) {
        convoy_ = scene_.add().set_local_transform(workload.convoy);
        ships_.reserve(workload.ships.size());
        for (const ShipMove& start : workload.ships) ships_.push_back(build(start));
    }

    void play(const FleetFrame& frame) override {
        scene_.begin_tick();
        for (const ShipMove& move : frame.moves) place(ships_[move.ship], move);
        for (const ShipMove& start : frame.replacements) {
            ships_[start.ship].hull.destroy();
            ships_[start.ship] = build(start);
        }
        for (const uint32_t ship : frame.joining) ships_[ship].hull.set_parent(convoy_, keel::Keep::Local);
        for (const uint32_t ship : frame.leaving) ships_[ship].hull.set_parent({}, keel::Keep::Local);
        keel::build_draw_list(scene_, workload_.view, list_);
    }

    void draw_between(float blend) override { keel::build_draw_list(scene_, workload_.view, list_, {.blend = blend}); }

    std::vector<keel::mat4> visible() const override {
        std::vector<keel::mat4> matrices;
        for (const auto& run : list_.instance_runs) {
            for (const keel::Instance& instance : run) matrices.push_back(instance.world.matrix());
        }
        return matrices;
    }

private:
    struct Ship {
        keel::Node hull;
        keel::Node turret;
    };

    void place(const Ship& ship, const ShipMove& move) const {
        ship.hull.set_local_pose(move.position, move.rotation);
        if (workload_.turrets_turn) ship.turret.set_local_rotation(move.turret_rotation);
    }

    Ship build(const ShipMove& start) {
        Ship ship;
        ship.hull = scene_.add(box_).set_local_transform(workload_.parts[0]);
        keel::Node last = ship.turret = ship.hull.add(box_).set_local_transform(workload_.parts[1]);
        for (size_t part = 2; part < workload_.parts.size(); ++part) {
            last = last.add(box_).set_local_transform(workload_.parts[part]);
        }
        place(ship, start);
        return ship;
    }

    const FleetWorkload& workload_;
    keel::Mesh box_ = keel::box();
    keel::Scene scene_;
    keel::Node convoy_;
    std::vector<Ship> ships_;
    keel::DrawList list_;
};

} // namespace

std::unique_ptr<BlendingFleet> make_keel_fleet(const FleetWorkload& workload) {
    return std::make_unique<KeelFleet>(workload);
}

} // namespace bench
