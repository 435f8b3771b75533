#include "level/nodes/tree_writer.hpp"

#include <keel/gameplay/components.hpp>

#include "level/nodes/node_basics.hpp"
#include "level/text/level_limits.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

namespace keel {

TreeWriter::TreeWriter(const Scene& scene, ModelWriter& writer, OrderWriter& order) : writer_(writer) {
    SceneData& data = scene.data();
    // By slot, the depth of a node's children.
    std::vector<uint32_t> inner_depths(data.nodes.slot_count());
    for (const Node top : scene.top_nodes()) {
        data.nodes.walk(SceneData::slot_of(top), [&](Slot slot) {
            const Node node = data.handle(slot);
            if (node.try_get<Transient>()) return false;
            const ListedNode listed{node, inner_depths[data.nodes.parent(slot)]};
            if (node.try_get<PlacedModel>()) {
                writer_.list_model(listed, nodes_);
                return false;
            }
            nodes_.push_back(listed);
            inner_depths[slot] = listed.depth + 1;
            return true;
        });
    }
    std::vector<Node> nodes(nodes_.size());
    std::ranges::transform(nodes_, nodes.begin(), &ListedNode::node);
    for (const Node node : nodes) while_saving(node, [&] { writer_.survey(node); });
    order.survey(scene, nodes);
}

void TreeWriter::drop_untouched_parts() {
    size_t kept = 0;
    for (size_t place = 0; place < nodes_.size(); ++place) {
        const ListedNode listed = nodes_[place];
        const bool has_children = place + 1 < nodes_.size() && nodes_[place + 1].depth > listed.depth;
        if (!listed.is_in_parts || has_children || !writer_.is_untouched_part(listed.node)) nodes_[kept++] = listed;
    }
    nodes_.resize(kept);
}

void TreeWriter::write(JsonWriter& json, FunctionRef<void(float)> progress) {
    constexpr size_t nodes_per_report = 4096;
    drop_untouched_parts();
    // For each open list, whether it is a "parts".
    std::vector<bool> open_lists{false};
    json.open('[');
    for (size_t place = 0; place < nodes_.size(); ++place) {
        if (place % nodes_per_report == 0) progress(static_cast<float>(place) / static_cast<float>(nodes_.size()));
        json.item();
        json.open('{');
        const ListedNode& listed = nodes_[place];
        while_saving(listed.node, [&] {
            for (const Member& member : writer_.state_of(listed.node)) json.member(member);
        });
        check_level_size(json.size());

        const ListedNode next = place + 1 < nodes_.size() ? nodes_[place + 1] : ListedNode();
        if (next.depth <= listed.depth) {
            json.close('}');
            for (; open_lists.size() > next.depth + 1; open_lists.pop_back()) {
                json.close(']');
                json.close('}');
            }
            if (open_lists.back() == next.is_in_parts) continue;
            json.close(']');
            open_lists.pop_back();
        }
        json.key(next.is_in_parts ? "parts" : "children");
        json.open('[');
        open_lists.push_back(next.is_in_parts);
    }
    json.close(']');
}

} // namespace keel
