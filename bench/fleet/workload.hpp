#pragma once

#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>

#include <memory>
#include <vector>

namespace bench {

struct ShipMove {
    uint32_t ship;
    keel::vec3 position;
    keel::quat rotation;
    keel::quat turret_rotation;
};

/// What happens in one frame.
struct FleetFrame {
    std::vector<ShipMove> moves;
    /// Each is destroyed, and a new ship created at this pose.
    std::vector<ShipMove> replacements;
    /// Reparented under the convoy node, and back out of it.
    std::vector<uint32_t> joining;
    std::vector<uint32_t> leaving;
};

/// Ships, each a chain of unit boxes, and a loop of frames to play on them.
struct FleetWorkload {
    /// One ship's chain, the hull first.
    std::vector<keel::Transform> parts;
    bool turrets_turn = true;
    std::vector<ShipMove> ships;
    std::vector<FleetFrame> frames;
    keel::Transform convoy;
    keel::View view;
    float side = 0;

    size_t node_count() const { return ships.size() * parts.size(); }
};

enum class FleetActivity { AllMove, FewMove, Churn, DeepChains };

FleetWorkload make_fleet_workload(FleetActivity activity, size_t nodes, unsigned seed);

/// One system's copy of a workload's ships.
class Fleet {
public:
    virtual ~Fleet() = default;
    /// Applies the frame, propagates, culls and lists the visible matrices.
    virtual void play(const FleetFrame& frame) = 0;
    /// The last list as world matrices, to check it.
    virtual std::vector<keel::mat4> visible() const = 0;
};

/// A fleet that can also draw between two ticks.
class BlendingFleet : public Fleet {
public:
    virtual void draw_between(float blend) = 0;
};

enum class OsgLayout { Flat, Grid };

std::unique_ptr<BlendingFleet> make_keel_fleet(const FleetWorkload& workload);
std::unique_ptr<Fleet> make_hand_fleet(const FleetWorkload& workload);
std::unique_ptr<BlendingFleet> make_blending_hand_fleet(const FleetWorkload& workload);
std::unique_ptr<Fleet> make_osg_fleet(const FleetWorkload& workload, OsgLayout layout);

} // namespace bench
