#pragma once

#include "level/models/late_keys.hpp"
#include "level/models/model_files.hpp"
#include "level/nodes/node_reader.hpp"

namespace keel {

/// Stands before a NodeReader: it places models, finds their parts, and gives any node its animation.
/// Every fault is a ValueError.
class ModelReader {
public:
    ModelReader(NodeReader& nodes, const LevelReader& files) : nodes_(nodes), files_(files), late_(files) {}

    /// A new top node for an object that has a "model". It takes from `state` what it has used.
    Node place(Scene& scene, Value::Object& state, uint32_t place);
    /// Likewise for an object that has a "part": that part of the model at `top`, or a new child that stands in for it.
    Node find_part(Node top, Value::Object& state, bool is_in_place);
    /// In place of `NodeReader::read`.
    void read(Node node, Value::Object state, uint32_t place);
    /// After `NodeReader::finish`.
    void finish();

private:
    struct Late {
        Node node;
        Value keys;
    };

    void note_removals(Node top, std::span<const std::string> addresses);
    void apply_late_keys(Late& late);
    void remove_part(Node top, Node part) const;

    NodeReader& nodes_;
    const LevelReader& files_;
    LateKeyReader late_;
    std::map<std::pair<std::string, int>, ModelFile> models_;
    std::unordered_map<const ModelSource*, ModelFile*> models_by_source_;
    /// The parts that an object of the file is about.
    std::set<std::pair<const Scene*, uint64_t>> claimed_;
    std::vector<Late> waiting_;
    std::vector<std::pair<Node, const ComponentType*>> removed_components_;
    /// Each after its top.
    std::vector<std::pair<Node, Node>> removed_parts_;
};

} // namespace keel
