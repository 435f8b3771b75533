#include "level/node_copier.hpp"

#include "core/fail.hpp"
#include "gameplay/camera/camera_state.hpp"
#include "level/models/kept_changes.hpp"
#include "scene/node_copy.hpp"

#include <numeric>

namespace keel {
namespace {

/// In the order that they were given, by which `find` chooses among namesakes.
void copy_labels_by_age(const LabelIndex& from, std::span<const Slot> originals, LabelIndex& to,
                        std::span<const Slot> copies) {
    std::vector<std::tuple<uint64_t, Slot, const std::string*>> labels;
    for (size_t place = 0; place < originals.size(); ++place) {
        for (auto* entry = from.first_of_node(originals[place]); entry; entry = from.next_of_node(*entry)) {
            labels.emplace_back(entry->age_rank, copies[place], &entry->label->first);
        }
    }
    std::ranges::sort(labels);
    for (const auto& [age, copy, text] : labels) to.add(copy, *text);
}

/// New top nodes, one for each original, whose slots are in the same order as the originals'.
std::vector<Slot> create_in_slot_order(std::span<const Slot> originals, SceneData& to) {
    std::vector<Slot> made(originals.size());
    for (Slot& slot : made) slot = to.create(root_slot);
    std::ranges::sort(made);
    std::vector<uint32_t> places(originals.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::sort(places, {}, [&](uint32_t place) { return originals[place]; });
    std::vector<Slot> copies(originals.size());
    for (size_t rank = 0; rank < made.size(); ++rank) copies[places[rank]] = made[rank];
    return copies;
}

} // namespace

NodeCopier::~NodeCopier() {
    for (const Node top : unfinished_) {
        if (top) top.destroy();
    }
}

std::vector<Node> NodeCopier::copy(std::span<const Node> originals, Scene& to, std::span<const Node> parents) {
    if (originals.empty()) return {};
    Batch& batch = batches_.emplace_back(Batch{*SceneData::of(originals.front()), to.data()});
    for (const Node top : originals) {
        batch.from.nodes.walk(SceneData::slot_of(top), [&](Slot slot) {
            if (slot != SceneData::slot_of(top) && batch.from.attachments.find(slot, typeid(Transient))) return false;
            batch.originals.push_back(slot);
            return true;
        });
    }
    batch.to.require_room(batch.originals.size(), "add_copy");
    make_nodes(batch, originals, parents);
    copy_labels_by_age(batch.from.names, batch.originals, batch.to.names, batch.copies);
    copy_labels_by_age(batch.from.tags, batch.originals, batch.to.tags, batch.copies);
    copy_attachments(batch);
    link_copies(batch.from, batch.originals, batch.to, batch.copies);
    return {unfinished_.end() - std::ssize(originals), unfinished_.end()};
}

void NodeCopier::make_nodes(Batch& batch, std::span<const Node> tops, std::span<const Node> parents) {
    batch.copies = create_in_slot_order(batch.originals, batch.to);
    batch.copy_by_original.reserve(batch.copies.size());
    size_t next_top = 0;
    for (size_t place = 0; place < batch.copies.size(); ++place) {
        const Slot original = batch.originals[place];
        const Slot slot = batch.copies[place];
        batch.copy_by_original.emplace(original, slot);
        if (next_top < tops.size() && original == SceneData::slot_of(tops[next_top])) {
            batch.to.reparent(slot, SceneData::slot_of(parents[next_top++]));
            unfinished_.push_back(batch.to.handle(slot));
        } else {
            batch.to.reparent(slot, batch.copy_by_original.at(batch.from.nodes.parent(original)));
        }
        copy_pose_and_appearance(batch.from, original, batch.to, slot);
        const Material& shown = batch.to.looks[batch.to.appearances[slot].look].material;
        if (!shown.shader || purpose_ != Purpose::Level) continue;
        Material material = shown;
        material.shader = clone_of(material.shader);
        batch.to.handle(slot).set_material(material);
    }
}

void NodeCopier::copy_attachments(const Batch& batch) {
    struct Found {
        Slot slot;
        const std::type_info* type;
        const detail::Attachment* value;
        size_t age = 0;
    };
    AttachmentStore& store = batch.from.attachments;
    std::vector<Found> found;
    for (const Slot slot : batch.originals) {
        store.each_of_node(slot, [&](const std::type_info& type, const detail::Attachment& value) {
            found.push_back({slot, &type, &value});
        });
    }
    if (purpose_ == Purpose::Level) {
        // Behaviours are in one order across their types, and all else in an order for each type.
        std::unordered_map<const detail::Attachment*, size_t> ages;
        const auto rank = [&](Slot, const detail::Attachment& value) { ages.try_emplace(&value, ages.size()); };
        store.each_behaviour(rank);
        for (Found& one : found) {
            if (!ages.contains(one.value)) store.each_of_type(*one.type, rank);
            one.age = ages.at(one.value);
        }
        std::ranges::sort(found, {}, &Found::age);
    }
    for (const Found& one : found) copy_attachment(batch, one.slot, *one.type, *one.value);
}

void NodeCopier::copy_attachment(const Batch& batch, Slot original_slot, const std::type_info& type,
                                 const detail::Attachment& value) {
    const Node original = batch.from.handle(original_slot);
    const Node copy = batch.to.handle(batch.copy_by_original.at(original_slot));
    if (type == typeid(Terrain)) {
        copy.attach(clone_of(original.get<Terrain>()));
        return;
    }
    if (type == typeid(CameraState)) {
        // A rig remembers the nodes that it has tracked. The camera's fields give the new one all that lasts.
        copy.attach(CameraState());
        return;
    }
    const ComponentType* component = component_of_type(batch.from.owner, type);
    if (!component) component = component_of_type(batch.to.owner, type);
    const bool has_fields = component && component->attach;
    if (component && !has_fields && purpose_ == Purpose::Level) return;

    const bool starts_afresh = has_fields && purpose_ == Purpose::Level;
    std::unique_ptr<detail::Attachment> whole = starts_afresh ? nullptr : value.copy();
    if (has_fields) pending_.push_back({component, original, copy, !whole || type == typeid(Lens)});
    if (whole) {
        batch.to.attachments.attach(SceneData::slot_of(copy), type, std::move(whole));
    } else if (has_fields) {
        // A camera's own `attach` would lose its rig's place in the order.
        type == typeid(Lens) ? void(copy.attach(Lens())) : component->attach(copy);
    } else if (!component) {
        fail("a value that is attached to the node \"{}\" cannot be copied, and its type is not declared", copy.name());
    }
    if (type == typeid(UnknownBehaviours)) {
        for (Member& member : copy.get<UnknownBehaviours>().by_name) loose_values_.emplace_back(&member.value, copy);
    }
    if (type == typeid(KeptKeys)) loose_values_.emplace_back(&copy.get<KeptKeys>().keys, copy);
}

Terrain NodeCopier::clone_of(const Terrain& terrain) {
    const auto known = terrains_.find(terrain.heightfield().get());
    if (known != terrains_.end()) return known->second;
    Terrain clone = terrain.clone();
    TerrainLook look = terrain.look();
    look.shader = clone_of(look.shader);
    clone.set_look(look);
    return terrains_.emplace(terrain.heightfield().get(), clone).first->second;
}

Shader NodeCopier::clone_of(const Shader& shader) {
    if (!shader || purpose_ != Purpose::Level) return shader;
    Shader& clone = shaders_[shader.state().get()];
    if (!clone) clone = shader.clone();
    return clone;
}

Node NodeCopier::counterpart(Node node, Node holder) const {
    if (!node) return {};
    for (const Batch& batch : batches_) {
        if (&batch.from != SceneData::of(node)) continue;
        const auto found = batch.copy_by_original.find(SceneData::slot_of(node));
        if (found != batch.copy_by_original.end()) return batch.to.handle(found->second);
    }
    const Scene& scene = holder.scene();
    const bool is_at_hand = &node.scene() == &scene || node.scene().data().prototype_owner == &scene;
    return is_at_hand && purpose_ == Purpose::Duplicate ? node : Node();
}

bool NodeCopier::redirect(Value& value, Node holder) {
    bool has_changed = false;
    for (std::vector<Value*> open{&value}; !open.empty();) {
        auto& held = open.back()->held;
        open.pop_back();
        if (auto* items = std::get_if<Value::List>(&held)) {
            for (Value& item : *items) open.push_back(&item);
        } else if (auto* members = std::get_if<Value::Object>(&held)) {
            for (Member& member : *members) open.push_back(&member.value);
        } else if (const auto* node = std::get_if<Node>(&held)) {
            const Node other = counterpart(*node, holder);
            has_changed |= other != *node;
            held = other ? Value{other}.held : Value().held;
        } else if (auto* shader = std::get_if<Shader>(&held)) {
            *shader = clone_of(*shader);
        } else if (auto* material = std::get_if<Value::SharedMaterial>(&held); material && (*material)->shader) {
            Material own = **material;
            own.shader = clone_of(own.shader);
            *material = std::make_shared<const Material>(own);
        }
    }
    return has_changed;
}

void NodeCopier::finish() {
    for (const Pending& pending : pending_) {
        const auto& describe = pending.component->describe;
        Value values = capture_fields([&](Fields& fields) { describe(pending.original, fields); });
        if (!redirect(values, pending.copy) && !pending.needs_every_field) continue;
        apply_fields(values, [&](Fields& fields) { describe(pending.copy, fields); });
    }
    for (const auto& [value, holder] : loose_values_) redirect(*value, holder);
    unfinished_.clear();
}

} // namespace keel
