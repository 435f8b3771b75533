#pragma once

#include "gameplay/fields/component_types.hpp"
#include "level/nodes/order.hpp"
#include "level/resources.hpp"

namespace keel {

/// Gives nodes what the objects of a level file say. Components wait for `finish`, because they may refer to nodes
/// that come later. Every fault is a ValueError.
class NodeReader {
public:
    /// `scene` has the declarations.
    NodeReader(const Scene& scene, ResourceReader& resources) : scene_(scene), resources_(resources) {}

    /// Sets what `state` has and leaves the rest; a null "mesh" or "material" is none. It has no "children" or "order".
    /// `place` is the node's in the file, or that of the node whose object holds this one.
    void read(Node node, Value::Object state, uint32_t place);
    /// Attaches the components, unless the node has one already, and sets their fields.
    void finish(FunctionRef<void(float)> progress);

    /// Replaces each reference among an object's fields with its handle. Call it once every node has been read.
    void resolve(Value& fields);

    OrderReader& order() { return order_; }
    ResourceReader& resources() const { return resources_; }

private:
    /// A component, a terrain, or a behaviour that this program does not know.
    struct Waiting {
        Node node;
        const ComponentType* type = nullptr;
        OrderKey key;
        Value value;
        uint32_t place = 0;
        Round round = 0;

        bool is_unknown() const { return !type && key.is_behaviour; }
    };

    void read_id(Node node, const Value& id);
    void read_look(Node node, const Value* mesh, const Value* material);
    void queue_components(Node node, Value::Object& components, uint32_t place);
    void queue(Node node, const ComponentType* type, Member& member, bool is_behaviour, uint32_t place);
    void attach_in_order();
    void fill(Waiting& waiting);
    void keep_loaded_order();

    const Scene& scene_;
    ResourceReader& resources_;
    OrderReader order_;
    std::unordered_map<std::string, Node> ids_;
    std::vector<Waiting> waiting_;
};

} // namespace keel
