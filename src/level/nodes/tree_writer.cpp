#include "level/nodes/tree_writer.hpp"

#include <keel/gameplay/components.hpp>

#include "core/fail.hpp"
#include "level/nodes/node_basics.hpp"
#include "level/text/level_limits.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

template <class Work>
void while_saving(Node node, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        fail("{}: {}", node_in_words(node.name()), error.what());
    }
}

} // namespace

TreeWriter::TreeWriter(const Scene& scene, NodeWriter& writer) : writer_(writer) {
    SceneData& data = scene.data();
    // By slot, the depth of a node's children.
    std::vector<uint32_t> inner_depths(data.nodes.slot_count());
    for (const Node top : scene.top_nodes()) {
        data.nodes.walk(SceneData::slot_of(top), [&](Slot slot) {
            const Node node = data.handle(slot);
            if (node.try_get<Transient>()) return false;
            while_saving(node, [&] { writer_.survey(node); });
            nodes_.push_back(node);
            depths_.push_back(inner_depths[data.nodes.parent(slot)]);
            inner_depths[slot] = depths_.back() + 1;
            return true;
        });
    }
    writer_.order().survey(scene, nodes_);
}

void TreeWriter::write(JsonWriter& json, FunctionRef<void(float)> progress) {
    constexpr size_t nodes_per_report = 4096;
    json.open('[');
    for (size_t place = 0; place < nodes_.size(); ++place) {
        if (place % nodes_per_report == 0) progress(static_cast<float>(place) / static_cast<float>(nodes_.size()));
        json.item();
        json.open('{');
        while_saving(nodes_[place], [&] {
            for (const Member& member : writer_.state_of(nodes_[place])) json.member(member);
        });
        check_level_size(json.size());

        const uint32_t next_depth = place + 1 < nodes_.size() ? depths_[place + 1] : 0;
        if (next_depth > depths_[place]) {
            json.key("children");
            json.open('[');
            continue;
        }
        json.close('}');
        for (uint32_t depth = depths_[place]; depth > next_depth; --depth) {
            json.close(']');
            json.close('}');
        }
    }
    json.close(']');
}

} // namespace keel
