#pragma once

#include "level/models/model_writer.hpp"
#include "level/text/json_writer.hpp"

namespace keel {

/// Writes the nodes of one scene that are not Transient, as a list of objects that nest by "parts" and "children".
class TreeWriter {
public:
    /// Surveys the nodes. Throws for one that cannot be saved, naming it.
    TreeWriter(const Scene& scene, ModelWriter& writer, OrderWriter& order);

    size_t size() const { return nodes_.size(); }
    /// After `NodeWriter::give_ids`. `progress` is told what share has been written.
    void write(JsonWriter& json, FunctionRef<void(float)> progress);

private:
    void drop_untouched_parts();

    ModelWriter& writer_;
    /// Parents first.
    std::vector<ListedNode> nodes_;
};

} // namespace keel
