#include "editor/edits/attachment_state.hpp"

#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/component_types.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

void describe_terrain_state(Fields& fields, const Terrain& terrain) {
    // A kept copy holds the ground, so no other can come to have its address.
    auto ground = reinterpret_cast<uintptr_t>(terrain.heightfield().get());
    TerrainLook look = terrain.look();
    fields("ground", ground);
    fields("look", look);
}

void describe_animator_state(Fields& fields, const Animator& animator) {
    if (animator.state().layers.empty()) return;
    Playback& playing = animator.state().layers.back();
    std::vector<size_t> clips;
    for (const ClipCursor& cursor : playing.cursors()) clips.push_back(cursor.clip());
    double time = playing.time();
    fields("clips", clips);
    fields("time", time);
    fields("loop", playing.loop);
    fields("speed", playing.speed);
    fields("weight", playing.weight);
}

std::optional<Value> fields_of_attachment(Node node, const std::type_info& type) {
    if (type == typeid(UnknownBehaviours)) return Value{node.get<UnknownBehaviours>().by_name};
    if (type == typeid(Terrain)) {
        return capture_or_null([&](Fields& fields) { describe_terrain_state(fields, node.get<Terrain>()); });
    }
    if (type == typeid(Animator)) {
        return capture_or_null([&](Fields& fields) { describe_animator_state(fields, node.get<Animator>()); });
    }
    const ComponentType* const component = component_of_type(node.scene(), type);
    if (!component || !component->describe) return std::nullopt;
    return capture_or_null([&](Fields& fields) { component->describe(node, fields); });
}

std::vector<const std::type_info*> types_attached_to(Node node) {
    std::vector<const std::type_info*> types;
    SceneData::of(node)->attachments.each_of_node(
        SceneData::slot_of(node), [&](const std::type_info& type, detail::Attachment&) { types.push_back(&type); });
    return types;
}

size_t bytes_kept_by(const Value& value) {
    size_t bytes = sizeof(Member);
    if (const auto* text = value.get_if<std::string>()) bytes += text->size();
    if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) bytes += bytes_kept_by(item);
    }
    if (const auto* members = value.get_if<Value::Object>()) {
        for (const Member& member : *members) bytes += bytes_kept_by(member.value);
    }
    return bytes;
}

} // namespace

Value capture_or_null(Description describe) {
    try {
        return capture_fields(describe);
    } catch (const Error&) {
        return {};
    }
}

AttachmentState::AttachmentState(Node node) {
    const AttachmentStore& store = SceneData::of(node)->attachments;
    const Slot slot = SceneData::slot_of(node);
    for (const std::type_info* type : types_attached_to(node)) {
        const detail::Attachment* const value = store.find(slot, *type);
        if (!value) continue;
        Kept& kept =
            values_.emplace_back(Kept{.type = type, .rank = store.rank_of(slot, *type), .copy = value->copy()});
        kept.fields = fields_of_attachment(node, *type);
        if (*type == typeid(Terrain)) terrain_look_ = std::make_unique<TerrainLook>(node.get<Terrain>().look());
    }
}

const AttachmentState::Kept* AttachmentState::find(const std::type_info& type) const {
    const auto found = std::ranges::find_if(values_, [&](const Kept& kept) { return *kept.type == type; });
    return found != values_.end() ? &*found : nullptr;
}

bool AttachmentState::has_all_fields_of(const AttachmentState& other) const {
    return std::ranges::all_of(other.values_, [&](const Kept& theirs) {
        const Kept* const mine = find(*theirs.type);
        return !theirs.fields || (mine && mine->fields == theirs.fields);
    });
}

bool AttachmentState::is_same_as(const AttachmentState& other) const {
    return has_all_fields_of(other) && other.has_all_fields_of(*this);
}

void AttachmentState::detach_others(Node node) const {
    for (const std::type_info* type : types_attached_to(node)) {
        if (!find(*type)) SceneData::of(node)->attachments.detach(SceneData::slot_of(node), *type);
    }
}

void AttachmentState::restore_value(Node node, const Kept& kept) {
    if (kept.copy) {
        SceneData::of(node)->attachments.attach(SceneData::slot_of(node), *kept.type, kept.copy->copy());
    } else if (kept.fields) {
        const ComponentType& component = *component_of_type(node.scene(), *kept.type);
        if (!has_component(node, component)) component.attach(node);
        if (kept.fields->is_null()) return;
        apply_fields(*kept.fields, [&](Fields& fields) { component.describe(node, fields); });
    }
}

void AttachmentState::restore(Node node) const {
    detach_others(node);
    for (const Kept& kept : values_) restore_value(node, kept);
    if (terrain_look_) node.get<Terrain>().set_look(*terrain_look_);
    restore_order(node);
}

void AttachmentState::restore_order(Node node) const {
    AttachmentStore& store = SceneData::of(node)->attachments;
    for (const Kept& kept : values_) store.set_rank(SceneData::slot_of(node), *kept.type, kept.rank);
}

size_t AttachmentState::bytes() const {
    size_t bytes = terrain_look_ ? sizeof(TerrainLook) : 0;
    for (const Kept& kept : values_) bytes += sizeof(Kept) + (kept.fields ? bytes_kept_by(*kept.fields) : 0);
    return bytes;
}

} // namespace keel
