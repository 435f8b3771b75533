#include "level/models/model_writer.hpp"

#include <keel/gameplay/components.hpp>
#include <keel/terrain/terrain.hpp>

#include "core/reversed.hpp"
#include "level/models/kept_changes.hpp"
#include "level/models/members.hpp"
#include "level/nodes/node_basics.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

std::vector<Node> saved_children_of(Node node) {
    std::vector<Node> children = node.children();
    std::erase_if(children, [](Node child) { return child.try_get<Transient>() != nullptr; });
    return children;
}

} // namespace

/// Finds which of the nodes below a placed model are its parts, and which of those are still in place: the first
/// children of each node, for as long as they are the model's own in the model's order.
class ModelWriter::Walk {
public:
    Walk(ModelWriter& writer, ModelPair& pair)
        : writer_(writer), pair_(pair), source_(*pair.top.get<PlacedModel>().source) {
        pair.parts.resize(source_.parts.size());
        for (std::vector<Node> open{pair.top}; !open.empty();) {
            const Node node = open.back();
            open.pop_back();
            if (writer_.parts_.contains(node)) found.push_back(node);
            std::vector<Node> children = saved_children_of(node);
            note_parts_among(children, node);
            std::erase_if(children, [](Node child) { return child.try_get<PlacedModel>() != nullptr; });
            open.insert(open.end(), children.rbegin(), children.rend());
        }
    }

    /// The parts and stand-ins, parents first.
    std::vector<Node> found;

private:
    void note_parts_among(std::span<const Node> children, Node parent) {
        const std::optional<uint32_t> parent_part = part_index_in(pair_.top, parent);
        bool is_in_place = parent_part || parent == pair_.top;
        uint32_t least_next = 0;
        for (const Node child : children) {
            const std::optional<uint32_t> part = part_index_in(pair_.top, child);
            if (!part && note_missing_part(child, parent)) continue;
            is_in_place = is_in_place && part && *part >= least_next && source_.parts[*part].parent == parent_part;
            if (!part) continue;
            least_next = *part + 1;
            pair_.parts[*part] = child;
            writer_.parts_.emplace(child, Part{&source_, *part, is_in_place});
        }
    }

    /// Returns whether it is one, and in place. A copy of one, or one from another model, is an ordinary node.
    bool note_missing_part(Node node, Node parent) {
        const auto* const missing = node.try_get<MissingPart>();
        if (!missing || missing->model != source_.file || !addresses_.insert(missing->address).second) return false;
        const bool is_in_place = missing->was_in_place && parent == pair_.top;
        writer_.parts_.emplace(node, Part{.is_in_place = is_in_place});
        return is_in_place;
    }

    ModelWriter& writer_;
    ModelPair& pair_;
    const ModelSource& source_;
    std::set<std::string> addresses_;
};

void ModelWriter::list_model(ListedNode top, std::vector<ListedNode>& list) {
    for (std::vector<ListedNode> open{top}; !open.empty();) {
        const ListedNode next = list.emplace_back(open.back());
        open.pop_back();
        const auto in_place = next.node.try_get<PlacedModel>() ? compare_model(next.node) : std::vector<Node>();
        const std::vector<Node> children = saved_children_of(next.node);
        for (const Node child : reversed(children)) {
            const auto part = parts_.find(child);
            if (part == parts_.end() || !part->second.is_in_place) open.push_back({child, next.depth + 1});
        }
        for (const Node part : reversed(in_place)) open.push_back({part, next.depth + 1, true});
    }
}

ModelWriter::Original& ModelWriter::original_of(const std::shared_ptr<const ModelSource>& source) {
    Original& original = originals_[source.get()];
    if (original.top) return original;
    Model model = source->model();
    model.source = source;
    original.top = untouched_.add(model);
    original.file = files_.reference_to(source->file);
    return original;
}

std::string ModelWriter::address_of(const ModelSource& source, uint32_t part) {
    std::optional<PartAddresses>& addresses = originals_.at(&source).addresses;
    if (!addresses) addresses.emplace(source);
    return addresses->address_of(part);
}

std::vector<Node> ModelWriter::compare_model(Node top) {
    const Node original = original_of(top.get<PlacedModel>().source).top;
    const auto* const animator = top.try_get<Animator>();
    // What a clip has set is no change, so a model that plays is compared with one that plays the same.
    const bool plays = animator && animator->playing();
    const bool fades_out = animator && !plays && !animator->state().driven.empty();
    ModelPair pair{top, plays || fades_out ? original.clone() : original};
    std::vector<Node> parts = Walk(*this, pair).found;

    Top& written = tops_[top];
    written.model = model_key(pair);
    animation_.capture_deforming(top, {}, nullptr, written.late);
    animation_.capture_animator(top, &pair, written.late);
    const std::vector<NodeLink>& bases = pair.untouched.get<PlacedModel>().parts;
    for (const Node node : parts) {
        const Part& part = parts_.at(node);
        const Node base = part.source ? untouched_.data().handle(bases[part.index].slot)
                                      : untouched_.add(name_in_address(node.get<MissingPart>().address));
        while_saving(node, [&] { compare_part(node, base, pair); });
    }
    if (pair.untouched != original) pair.untouched.destroy();
    std::erase_if(parts, [&](Node node) { return !parts_.at(node).is_in_place; });
    return parts;
}

void ModelWriter::compare_part(Node node, Node base, const ModelPair& pair) {
    Part& part = parts_.at(node);
    const auto always = part.source ? std::span<std::string>() : node.get<MissingPart>().keys;
    part.changes = capture_part_changes(node, base, nodes_.components_of(node), always);
    animation_.capture_deforming(node, base, &pair, part.changes.late);
    animation_.capture_animator(node, nullptr, part.changes.late);
}

Value ModelWriter::model_key(const ModelPair& pair) {
    const ModelSource& source = *pair.top.get<PlacedModel>().source;
    ModelKey key{originals_.at(&source).file, static_cast<int>(source.options.faces)};
    for (uint32_t part = 0; part < source.parts.size(); ++part) {
        const std::optional<uint32_t>& parent = source.parts[part].parent;
        if (!pair.parts[part] && (!parent || pair.parts[*parent])) key.removed.push_back(address_of(source, part));
    }
    if (const auto* kept = pair.top.try_get<KeptRemovals>()) {
        key.removed.insert(key.removed.end(), kept->addresses.begin(), kept->addresses.end());
    }
    Value value = capture_fields([&](Fields& fields) { key.describe(fields); });
    if (key.faces == 0) take_key(std::get<Value::Object>(value.held), "faces");
    if (key.removed.empty()) take_key(std::get<Value::Object>(value.held), "removed");
    return value;
}

void ModelWriter::survey(Node node) {
    Value::Object late;
    if (const auto part = parts_.find(node); part != parts_.end()) {
        PartChanges& changes = part->second.changes;
        nodes_.survey(node, changes.components);
        for (const std::string& key : changes.given) nodes_.order().leave_out(node, key);
        if (node.mesh()) nodes_.order().leave_out(node, "mesh");
        late = changes.late;
    } else if (const auto top = tops_.find(node); top != tops_.end()) {
        nodes_.survey(node, nodes_.components_of(node));
        late = std::move(top->second.late);
    } else {
        nodes_.survey(node, nodes_.components_of(node));
        animation_.capture_deforming(node, {}, nullptr, late);
        animation_.capture_animator(node, nullptr, late);
    }
    animation_.add_kept(node, late);
    if (late.empty()) return;
    for (const Member& member : late) nodes_.note_references(member.value);
    late_keys_.emplace(node, std::move(late));
}

bool ModelWriter::is_untouched_part(Node node) const {
    const Part& part = parts_.at(node);
    return part.source && part.changes.own.empty() && part.changes.components.empty() && !late_keys_.contains(node) &&
           !node.try_get<Terrain>() && !nodes_.id_of(node);
}

Value::Object ModelWriter::state_of_part(Node node, Part& part) {
    Value::Object state = std::move(part.changes.own);
    ResourceWriter& resources = nodes_.resources();
    for (Member& member : state) {
        if (const auto* mesh = member.value.get_if<Mesh>()) member.value = {resources.name_of(*mesh)};
        if (const auto* look = member.value.get_if<Value::SharedMaterial>()) member.value = {resources.name_of(**look)};
    }
    nodes_.complete(node, state);
    std::string address = part.source ? address_of(*part.source, part.index) : node.get<MissingPart>().address;
    state.insert(state.begin(), {"part", {std::move(address)}});
    return state;
}

Value::Object ModelWriter::state_of(Node node) {
    Value::Object state;
    if (const auto part = parts_.find(node); part != parts_.end()) {
        state = state_of_part(node, part->second);
    } else {
        state = nodes_.basics_and_look(node);
        if (const auto top = tops_.find(node); top != tops_.end())
            state.push_back({"model", std::move(top->second.model)});
        nodes_.complete(node, state);
    }
    if (auto held = late_keys_.extract(node)) {
        Value late{std::move(held.mapped())};
        nodes_.refer(late);
        std::ranges::move(std::get<Value::Object>(late.held), std::back_inserter(state));
    }
    return state;
}

} // namespace keel
