#include "scene/placed_model.hpp"

#include "assets/model_source.hpp"
#include "scene/scene_data.hpp"

#include <unordered_map>

namespace keel {
namespace {

/// What each slot was last made as. An entry holds only while its top's mark still lists the node.
struct PartOrigins {
    struct Origin {
        Slot top = no_slot;
        uint32_t part = 0;
    };

    Origin of(Slot slot) const { return slot < by_slot.size() ? by_slot[slot] : Origin(); }

    std::vector<Origin> by_slot;
};

PlacedModel* mark_on(const SceneData& scene, Slot slot) {
    detail::Attachment* const found = scene.attachments.find(slot, typeid(PlacedModel));
    return found ? &static_cast<detail::Attached<PlacedModel>*>(found)->value : nullptr;
}

bool lists_part(const PlacedModel& mark, uint32_t part, const SceneData& scene, Slot slot) {
    return part < mark.parts.size() && mark.parts[part].slot == slot && mark.parts[part].is_live(scene.nodes);
}

void enlist_part(const SceneData& scene, PartOrigins& origins, PlacedModel& mark, PartOrigins::Origin origin,
                 Slot slot) {
    if (slot >= origins.by_slot.size()) origins.by_slot.resize(scene.nodes.slot_count());
    origins.by_slot[slot] = origin;
    mark.parts[origin.part] = NodeLink::to(scene.nodes, slot);
}

/// For each part of the source, the node of a model that has been edited: by name, or else by place.
std::vector<std::optional<uint32_t>> match_edited_nodes(const Model& model) {
    const std::vector<ModelSource::Part>& parts = model.source->parts;
    std::unordered_map<std::string_view, std::vector<uint32_t>> unmatched;
    for (auto node = static_cast<uint32_t>(model.nodes.size()); node-- > 0;) {
        unmatched[model.nodes[node].name].push_back(node);
    }
    std::vector<std::optional<uint32_t>> matches(parts.size());
    std::vector<bool> is_taken(model.nodes.size());
    for (size_t part = 0; part < parts.size(); ++part) {
        std::vector<uint32_t>& namesakes = unmatched[parts[part].name];
        if (namesakes.empty()) continue;
        matches[part] = namesakes.back();
        is_taken[namesakes.back()] = true;
        namesakes.pop_back();
    }
    for (uint32_t part = 0; part < std::min(parts.size(), is_taken.size()); ++part) {
        if (!matches[part] && !is_taken[part]) matches[part] = part;
    }
    return matches;
}

} // namespace

std::optional<uint32_t> part_index_in(Node top, Node node) {
    const SceneData& scene = checked(node, "part");
    const Slot slot = SceneData::slot_of(node);
    const auto* const mark = top.try_get<PlacedModel>();
    if (!mark || SceneData::of(top) != &scene) return std::nullopt;
    const uint32_t part = scene.owner.shared<PartOrigins>().of(slot).part;
    return lists_part(*mark, part, scene, slot) ? std::optional(part) : std::nullopt;
}

Node placed_model_top(Node node) {
    Node top = node;
    while (top && !top.try_get<PlacedModel>()) top = top.parent();
    return top && (top == node || part_index_in(top, node)) ? top : Node();
}

std::filesystem::path placed_model_file(Node node) {
    const auto* const mark = node.try_get<PlacedModel>();
    return mark ? mark->source->file : std::filesystem::path();
}

void mark_placed_model(const Model& model, Node top, std::span<const Node> nodes) {
    if (!model.source) return;
    const std::vector<ModelSource::Part>& parts = model.source->parts;
    const bool is_as_read = std::ranges::equal(model.nodes, parts, {}, &ModelNode::name, &ModelSource::Part::name);
    const auto matches = is_as_read ? std::vector<std::optional<uint32_t>>() : match_edited_nodes(model);
    const SceneData& scene = *SceneData::of(top);
    auto& origins = scene.owner.shared<PartOrigins>();
    PlacedModel& mark = top.attach(PlacedModel{model.source, std::vector<NodeLink>(parts.size())});
    for (uint32_t part = 0; part < parts.size(); ++part) {
        const std::optional<uint32_t> node = is_as_read ? part : matches[part];
        if (node) enlist_part(scene, origins, mark, {SceneData::slot_of(top), part}, SceneData::slot_of(nodes[*node]));
    }
}

void link_copied_models(const SceneData& from, std::span<const Slot> originals, SceneData& to,
                        std::span<const Slot> copies) {
    std::vector<std::pair<Slot, Slot>> copied_tops;
    for (size_t place = 0; place < copies.size(); ++place) {
        PlacedModel* const mark = mark_on(to, copies[place]);
        if (!mark) continue;
        std::ranges::fill(mark->parts, NodeLink());
        copied_tops.emplace_back(originals[place], copies[place]);
    }
    if (copied_tops.empty()) return;
    std::ranges::sort(copied_tops);
    const auto& old_origins = from.owner.shared<PartOrigins>();
    auto& origins = to.owner.shared<PartOrigins>();
    for (size_t place = 0; place < copies.size(); ++place) {
        const auto [top, part] = old_origins.of(originals[place]);
        const auto copied = std::ranges::lower_bound(copied_tops, std::pair(top, no_slot));
        if (copied == copied_tops.end() || copied->first != top) continue;
        if (!lists_part(*mark_on(from, top), part, from, originals[place])) continue;
        enlist_part(to, origins, *mark_on(to, copied->second), {copied->second, part}, copies[place]);
    }
}

} // namespace keel
