#pragma once

#include <keel/scene/scene.hpp>

#include "level/nodes/order.hpp"
#include "level/resources.hpp"

namespace keel {

/// Turns nodes into the objects of a level file. A node has an id only if something refers to it, which may come later
/// in the file. So first `survey` every node, then `give_ids`, and only then ask for any `state_of`.
class NodeWriter {
public:
    explicit NodeWriter(ResourceWriter& resources) : resources_(resources) {}

    /// The node is in the level, so it can be referred to. Captures its components, and notes what they refer to.
    /// Throws for one that cannot be saved.
    void survey(Node node);
    /// For a value that is no component, and will be given to `refer`.
    void note_references(const Value& value);
    void give_ids();

    /// All of a node's own keys, with no handle in them: not its "children". Once for each node.
    Value::Object state_of(Node node);
    /// Null unless the node is in the level and is referred to.
    const std::string* id_of(Node node) const;
    /// Replaces each handle among an object's fields with a reference.
    void refer(Value& fields);

    OrderWriter& order() { return order_; }
    ResourceWriter& resources() const { return resources_; }

private:
    struct NodeHash {
        size_t operator()(Node node) const { return std::hash<uint64_t>()(node.id()); }
    };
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
