#pragma once

#include "level/nodes/node_writer.hpp"
#include "level/text/json_writer.hpp"

namespace keel {

/// Writes the nodes of one scene that are not Transient, as a list of objects that nest by "children".
class TreeWriter {
public:
    /// Surveys the nodes. Throws for one that cannot be saved, naming it.
    TreeWriter(const Scene& scene, NodeWriter& writer);

    size_t size() const { return nodes_.size(); }
    /// After `NodeWriter::give_ids`. `progress` is told what share has been written.
    void write(JsonWriter& json, FunctionRef<void(float)> progress);

private:
    NodeWriter& writer_;
    /// Parents first.
    std::vector<Node> nodes_;
    /// Of each, how many of the others it is written inside.
    std::vector<uint32_t> depths_;
};

} // namespace keel
