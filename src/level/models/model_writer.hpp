#pragma once

#include "level/models/animation_writer.hpp"
#include "level/models/part_addresses.hpp"
#include "level/models/part_changes.hpp"
#include "level/nodes/node_writer.hpp"

#include <keel/scene/scene.hpp>

namespace keel {

/// A node's place in a level file.
struct ListedNode {
    Node node;
    uint32_t depth = 0;
    /// Whether it is in the "parts" of the node that it is written inside, and not in the "children".
    bool is_in_parts = false;
};

/// Stands before a NodeWriter: it writes a placed model as its file and its changes, and adds animation to any node.
class ModelWriter {
public:
    ModelWriter(NodeWriter& nodes, LevelWriter& files) : nodes_(nodes), files_(files), animation_(files) {}

    /// Appends a placed model and all that is below it in the file's order, with every part that may need writing.
    void list_model(ListedNode top, std::vector<ListedNode>& list);
    /// In place of `NodeWriter::survey`, for each node in the file's order.
    void survey(Node node);
    /// Once ids are given: whether it is a part that is as its file has it, and that nothing refers to.
    bool is_untouched_part(Node node) const;
    /// All of a node's own keys, with no handle in them: not its "parts" or "children". Once for each node.
    Value::Object state_of(Node node);

private:
    /// A model as its file has it.
    struct Original {
        Node top;
        std::string file;
        std::optional<PartAddresses> addresses{};
    };
    struct Part {
        const ModelSource* source = nullptr;
        uint32_t index = 0; ///< Unused for a stand-in, which has no source.
        bool is_in_place = false;
        PartChanges changes{};
    };
    struct Top {
        Value model;
        Value::Object late;
    };
    class Walk;

    /// Returns the parts that are where the model has them.
    std::vector<Node> compare_model(Node top);
    void compare_part(Node node, Node base, const ModelPair& pair);
    Original& original_of(const std::shared_ptr<const ModelSource>& source);
    std::string address_of(const ModelSource& source, uint32_t part);
    Value model_key(const ModelPair& pair);
    Value::Object state_of_part(Node node, Part& part);

    NodeWriter& nodes_;
    LevelWriter& files_;
    AnimationWriter animation_;
    Scene untouched_;
    std::unordered_map<const ModelSource*, Original> originals_;
    std::unordered_map<Node, Top, NodeWriter::NodeHash> tops_;
    std::unordered_map<Node, Part, NodeWriter::NodeHash> parts_;
    std::unordered_map<Node, Value::Object, NodeWriter::NodeHash> late_keys_;
};

} // namespace keel
