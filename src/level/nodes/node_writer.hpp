#pragma once

#include <keel/scene/scene.hpp>

#include "level/nodes/order.hpp"
#include "level/resources.hpp"

namespace keel {

/// Turns nodes into the objects of a level file. A node has an id only if something refers to it, which may come later
/// in the file. So first `survey` every node, then `give_ids`, and only then `complete` any.
class NodeWriter {
public:
    struct NodeHash {
        size_t operator()(Node node) const { return std::hash<uint64_t>()(node.id()); }
    };

    explicit NodeWriter(ResourceWriter& resources) : resources_(resources) {}

    /// Throws for one that cannot be saved.
    Value::Object components_of(Node node) const;
    /// The node is in the level, so it can be referred to. Notes what the components to write for it refer to.
    void survey(Node node, Value::Object components);
    /// For a value that is no component, and will be given to `refer`.
    void note_references(const Value& value);
    void give_ids();

    Value::Object basics_and_look(Node node);
    /// Adds the node's id, terrain, components and order, with no handle in them. Once for each node.
    void complete(Node node, Value::Object& state);
    /// Null unless the node is in the level and is referred to.
    const std::string* id_of(Node node) const;
    /// Replaces each handle among an object's fields with a reference.
    void refer(Value& fields);

    OrderWriter& order() { return order_; }
    ResourceWriter& resources() const { return resources_; }

private:
    /// Names in the tables. Nothing for no mesh, and for the default material.
    struct LookNames {
        std::optional<std::string> mesh;
        std::optional<std::string> material;
    };

    void add_look(Node node, Value::Object& state);

    ResourceWriter& resources_;
    OrderWriter order_;
    Scene scratch_;
    Node stand_in_ = scratch_.add();
    std::vector<Node> surveyed_;
    std::unordered_map<Node, Value::Object, NodeHash> components_;
    /// Of each node that is referred to. Empty for one that is not in the level.
    std::unordered_map<Node, std::string, NodeHash> ids_;
    std::unordered_map<const void*, LookNames> looks_;
};

} // namespace keel
