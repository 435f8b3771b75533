#pragma once

#include "gameplay/fields/value.hpp"
#include "scene/hierarchy.hpp"

#include <map>
#include <set>
#include <unordered_map>

// Sprites are drawn, and behaviours are run, in the order that they were attached, and meshes at one depth are drawn
// in the order that their nodes were made. That need not be the order of the tree. So a level is loaded in rounds,
// each of which goes through the file from top to bottom, and a node's "order" says in which round a kind of thing is
// added, from that node on. Mostly there is one round, and no "order".
namespace keel {

/// A kind of thing that has a round: "mesh" (and "model"), "terrain", a built-in component, or a declared behaviour.
struct OrderKey {
    std::string name;
    bool is_behaviour = false;

    auto operator<=>(const OrderKey&) const = default;
};

using Round = uint32_t;

/// Attached to nodes of a level that has behaviours which this program does not know. Those are in no list of the
/// scene, so this keeps their order among the others.
struct LoadedOrder {
    struct Entry {
        OrderKey key;
        Round round = 0;
    };
    /// As the file had them.
    std::vector<Entry> entries;
};

class OrderWriter {
public:
    /// Before `survey`, for what a placed model gives its part, which is added when the model is.
    void leave_out(Node node, std::string key);
    /// Takes the nodes of one scene that will be written, in the file's order.
    void survey(const Scene& scene, std::span<const Node> nodes);
    /// Sorts the behaviours of a node's state and adds any "order". Call it once for each node, in the file's order.
    void arrange(Node node, Value::Object& state);

private:
    class Survey;
    using Rounds = std::vector<LoadedOrder::Entry>;
    struct SceneRounds {
        /// By slot: from 1 in the file, or 0 for a node that is not written.
        std::vector<uint32_t> places;
        /// Where it is not 0.
        std::unordered_map<Slot, Rounds> rounds;
        std::set<std::pair<Slot, std::string>> left_out;
    };

    std::map<const SceneData*, SceneRounds> scenes_;
    std::map<OrderKey, Round> in_force_;
};

class OrderReader {
public:
    /// Takes the "order" of the node at `place`. Places must rise. Throws ValueError.
    void read(uint32_t place, const Value& order);
    Round round_of(const OrderKey& key, uint32_t place) const;

private:
    struct Start {
        uint32_t place;
        Round round;
    };

    std::map<OrderKey, std::vector<Start>> starts_;
};

} // namespace keel
