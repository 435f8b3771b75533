#include "level/nodes/tree_reader.hpp"

#include "level/nodes/node_basics.hpp"
#include "scene/scene_data.hpp"

#include <fmt/core.h>

#include <numeric>

namespace keel {

template <class Work>
void TreeReader::in_node(JsonTokens::Index object, const Work& work) const {
    try {
        at_offset(json_.offset(object), work);
    } catch (const ValueError& error) {
        const auto name = json_.find(object, "name");
        if (!name || json_.kind(*name) != JsonTokens::Kind::Text) throw;
        throw ValueError(error.offset, fmt::format("in {}: {}", node_in_words(json_.text(*name)), error.what()));
    }
}

TreeReader::TreeReader(const JsonTokens& json, std::string_view list, ModelReader& reader, OrderReader& order,
                       uint32_t first_place)
    : json_(json), reader_(reader), order_(order), first_place_(first_place) {
    if (const auto found = json.find(JsonTokens::top, list)) {
        json.require(*found, JsonTokens::Kind::List, fmt::format("\"{}\"", list));
        find_nodes(*found);
    }
}

TreeReader::~TreeReader() {
    for (const Entry& entry : entries_) {
        if (entry.node) SceneData::of(entry.node)->destroy(SceneData::slot_of(entry.node));
    }
}

void TreeReader::find_nodes(JsonTokens::Index list) {
    struct OpenList {
        JsonTokens::Index next;
        JsonTokens::Index end;
        uint32_t parent;
        bool is_parts = false;
    };
    std::vector<OpenList> open{{list + 1, json_.after(list), no_entry}};
    while (!open.empty()) {
        const auto [object, end, parent, is_parts] = open.back();
        if (object == end) {
            open.pop_back();
            continue;
        }
        open.back().next = json_.after(object);
        json_.require(object, JsonTokens::Kind::Object, "a node");
        const uint32_t index = size();
        if (index == max_nodes) {
            throw ValueError(json_.offset(object), fmt::format("a scene holds at most {} nodes", max_nodes));
        }
        entries_.push_back(entry_for(object, parent, is_parts));
        in_node(object, [&, node = object] {
            if (const auto order = json_.find(node, "order")) {
                order_.read(first_place_ + index, json_.value(*order));
            }
            if (const auto children = json_.find(node, "children")) {
                json_.require(*children, JsonTokens::Kind::List, "\"children\"");
                open.push_back({*children + 1, json_.after(*children), index});
            }
            if (const auto parts = entries_[index].model == index ? json_.find(node, "parts") : std::nullopt) {
                json_.require(*parts, JsonTokens::Kind::List, "\"parts\"");
                open.push_back({*parts + 1, json_.after(*parts), index, true});
            }
        });
    }
}

TreeReader::Entry TreeReader::entry_for(JsonTokens::Index object, uint32_t parent, bool is_in_parts) const {
    const uint32_t around = parent != no_entry ? entries_[parent].model : no_entry;
    if (around != no_entry && json_.find(object, "part")) return {object, parent, around, true, is_in_parts};
    if (is_in_parts) throw ValueError(json_.offset(object), "each of the \"parts\" should have a \"part\"");
    return {object, parent, json_.find(object, "model") ? size() : around};
}

std::vector<uint32_t> TreeReader::making_order() const {
    const OrderKey mesh{"mesh"};
    std::vector<Round> rounds(size());
    for (uint32_t index = 0; index < size(); ++index) {
        // Parts come last, when their models have been placed.
        rounds[index] =
            entries_[index].is_part ? std::numeric_limits<Round>::max() : order_.round_of(mesh, first_place_ + index);
    }
    std::vector<uint32_t> order(size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(rounds)) std::ranges::stable_sort(order, {}, [&](uint32_t at) { return rounds[at]; });
    return order;
}

void TreeReader::make_node(Scene& scene, uint32_t index) {
    Entry& entry = entries_[index];
    if (plain_.try_make(scene, entry.object, entry.node)) return;
    const bool has_model = entry.model == index;
    Value::Object state = has_model ? json_.members(entry.object, {"children", "order", "parts"})
                                    : json_.members(entry.object, {"children", "order"});
    if (entry.is_part) {
        entry.node = reader_.find_part(entries_[entry.model].node, state, entry.is_in_parts);
        if (!entry.is_in_parts) scene.data().reparent(SceneData::slot_of(entry.node), root_slot);
    } else {
        entry.node = has_model ? reader_.place(scene, state, first_place_ + index) : scene.add();
    }
    reader_.read(entry.node, std::move(state), first_place_ + index);
    plain_.learn_look(entry.node);
}

void TreeReader::link(SceneData& data, const Entry& entry) const {
    if (entry.is_in_parts) return;
    const Slot slot = SceneData::slot_of(entry.node);
    Slot parent = entry.parent != no_entry ? SceneData::slot_of(entries_[entry.parent].node) : root_slot;
    // The model may have been changed to have the new parent below the part.
    if (entry.is_part && data.nodes.is_within(parent, slot)) parent = SceneData::slot_of(entries_[entry.model].node);
    data.reparent(slot, parent);
}

void TreeReader::build(Scene& scene, FunctionRef<void(float)> progress) {
    constexpr size_t nodes_per_report = 4096;
    SceneData& data = scene.data();
    data.reserve(size());
    data.nodes.sort_next_slots(data.nodes.slot_count());
    // Each is made at the top and moved later, because it may have to be made before its parent.
    size_t made = 0;
    for (const uint32_t index : making_order()) {
        if (made % nodes_per_report == 0) progress(static_cast<float>(made) / static_cast<float>(size()));
        in_node(entries_[index].object, [&] { make_node(scene, index); });
        ++made;
    }
    for (const Entry& entry : entries_) link(data, entry);
}

std::vector<Node> TreeReader::release() {
    std::vector<Node> tops;
    for (const Entry& entry : entries_) {
        if (entry.parent == no_entry) tops.push_back(entry.node);
    }
    entries_.clear();
    return tops;
}

} // namespace keel
