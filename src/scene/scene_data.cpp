#include "scene/scene_data.hpp"

#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"

namespace keel {

void fail_missing_node(const char* call, bool ever_existed) {
    fail("Node::{}: {}", call, ever_existed ? "the node has been destroyed" : "the handle is empty");
}

SceneData::SceneData(Scene& scene) : owner(scene), terrains(attachments.lasting_list_of(typeid(Terrain))) {
    appearances.push_back({});
}

void SceneData::require_room(size_t count, const char* call) const {
    if (count > max_nodes - nodes.node_count()) fail("Node::{}: a scene holds at most {} nodes", call, max_nodes);
}

void SceneData::reserve(size_t count) {
    const size_t slot_count = 1 + nodes.node_count() + count;
    nodes.reserve(slot_count);
    poses.reserve(slot_count);
    appearances.reserve(slot_count);
}

Slot SceneData::create(Slot parent) {
    const Slot slot = nodes.create(parent);
    if (slot == appearances.size()) appearances.push_back({});
    appearances[slot] = {.hidden = appearances[parent].hidden};
    layers.on_created(slot, parent);
    tints.on_created(slot, parent);
    poses.on_created(slot);
    return slot;
}

bool SceneData::end_behaviour(Node node, detail::Attachment& value) {
    using Stage = detail::Attachment::Stage;
    if (value.stage != Stage::Running) return false;
    value.stage = Stage::Ended;
    value.destroy(node);
    return true;
}

void SceneData::end_behaviours(Node top) {
    // A hook may move another running behaviour into the subtree, so look again until there are none.
    for (bool any_ended = true; any_ended && is_live(top);) {
        std::vector<std::pair<Node, detail::Attachment*>> running;
        nodes.walk(top.slot_, [&](Slot slot) {
            attachments.each_of_node(slot, [&](const std::type_info&, detail::Attachment& value) {
                if (value.stage == detail::Attachment::Stage::Running) running.emplace_back(handle(slot), &value);
            });
            return true;
        });
        any_ended = false;
        const uint64_t reparents_before = reparent_count_;
        for (const auto& [node, value] : running) {
            if (!is_live(top) || !is_live(node)) continue;
            const bool moved_to_safety = reparent_count_ != reparents_before && !nodes.is_within(node.slot_, top.slot_);
            if (!moved_to_safety) any_ended |= end_behaviour(node, *value);
        }
    }
}

void SceneData::destroy(Slot top) {
    const AttachmentStore::Hold hold(attachments);
    const Node top_node = handle(top);
    if (attachments.has_behaviours()) end_behaviours(top_node);
    if (!is_live(top_node)) return;

    // Children go first, so the top's slot is the first to be used again and a like subtree lands in the same order.
    for (Slot slot = top;;) {
        while (nodes[slot].first_child != no_slot) slot = nodes[slot].first_child;
        const Slot parent = nodes.parent(slot);
        attachments.detach_all(slot);
        names.remove_all(slot);
        tags.remove_all(slot);
        look_order.on_given_up(appearances[slot].look, slot);
        looks.release(appearances[slot].look);
        appearances[slot] = {};
        set_reach(slot, no_reach);
        deformers.on_destroyed(slot);
        nodes.destroy_leaf(slot);
        poses.on_destroyed(slot);
        if (slot == top) return;
        slot = parent;
    }
}

void SceneData::reparent(Slot slot, Slot parent) {
    const bool changes = parent != nodes.parent(slot);
    nodes.reparent(slot, parent);
    ++reparent_count_;
    if (changes) poses.jump(slot);
    inherit_hiding(slot);
    set_layer(slot, layers.own(slot));
    tints.set(nodes, slot, tints.own(slot));
}

void SceneData::set_look(Slot slot, LookId look) {
    look_order.on_given_up(appearances[slot].look, slot);
    look_order.on_taken(look, slot);
    looks.release(appearances[slot].look);
    appearances[slot].look = look & Appearance::look_mask;
    deformers.on_mesh_set(slot, looks[look].mesh);
    derive_reach(slot);
    index.note_change(slot);
}

void SceneData::set_hidden(Slot slot, bool hidden) {
    appearances[slot].hidden_itself = hidden;
    inherit_hiding(slot);
}

void SceneData::set_layer(Slot slot, std::optional<int> layer) {
    layers.set(nodes, slot, layer, [this](Slot changed) { index.note_change(changed); });
}

void SceneData::set_reach(Slot slot, float reach) {
    float& held = nodes[slot].local.reach;
    drawable_count -= held != no_reach;
    drawable_count += reach != no_reach;
    held = reach;
    index.note_change(slot);
}

void SceneData::derive_reach(Slot slot) {
    const Appearance appearance = appearances[slot];
    const float reach = appearance.hidden ? no_reach : looks.reach(appearance.look);
    if (reach == nodes[slot].local.reach) return;
    poses.edit(slot);
    set_reach(slot, reach);
}

void SceneData::inherit_hiding(Slot top) {
    nodes.walk(top, [&](Slot slot) {
        Appearance& appearance = appearances[slot];
        const bool hidden = appearance.hidden_itself || appearances[nodes.parent(slot)].hidden;
        if (hidden == appearance.hidden) return false;
        appearance.hidden = hidden;
        if (deformers.deforms(slot)) index.note_change(slot);
        derive_reach(slot);
        return true;
    });
}

} // namespace keel
