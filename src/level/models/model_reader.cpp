#include "level/models/model_reader.hpp"

#include <keel/core/files.hpp>
#include <keel/core/log.hpp>
#include <keel/scene/animator.hpp>

#include "level/models/kept_changes.hpp"
#include "level/models/members.hpp"
#include "level/models/playing.hpp"
#include "level/nodes/node_basics.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

Node part_of_placed(Node top, uint32_t part) {
    return SceneData::of(top)->handle(top.get<PlacedModel>().parts[part].slot);
}

/// Before the parts are read, because their changes are to the pose that this gives.
void start_models_own_clips(Node top, Value::Object& state) {
    const Value* const playing = value_at_key(state, "playing");
    if (!playing || value_at_key(state, "clips") || !resume_playing(top.try_get<Animator>(), *playing)) return;
    top.get<Animator>().state().cut();
    take_key(state, "playing");
}

/// To follow "has no", for a key that could not be applied.
std::string what_is_lacking(Node node, const Member& member) {
    const std::string key = fmt::format("the \"{}\" of {}", member.key, node_in_words(node.name()));
    const auto* const animator = member.key == "playing" ? node.try_get<Animator>() : nullptr;
    if (!animator) return "place for " + key;
    std::string names;
    for (const Clip& clip : animator->clips()) names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", clip.name());
    return fmt::format("such clip as {} names, only {}", key, names);
}

} // namespace

Node ModelReader::place(Scene& scene, Value::Object& state, uint32_t place) {
    const Member member = take_key(state, "model").value();
    ModelKey key;
    apply_key(member, [&](Fields& fields) { fields("model", key); });
    if (key.file.empty()) throw ValueError(member.value.offset, "\"model\" should have a \"file\"");
    const std::filesystem::path path = files_.resolve(key.file);
    ModelFile& file =
        models_.try_emplace({to_utf8(path), key.faces}, path, static_cast<Facing>(key.faces)).first->second;
    models_by_source_[file.model.source.get()] = &file;

    const Node top = scene.add(file.model);
    try {
        for (const auto& [part, components] : file.components)
            nodes_.read(part_of_placed(top, part), components, place);
        note_removals(top, key.removed);
        start_models_own_clips(top, state);
    } catch (...) {
        top.destroy();
        throw;
    }
    return top;
}

void ModelReader::note_removals(Node top, std::span<const std::string> addresses) {
    ModelFile& file = *models_by_source_.at(top.get<PlacedModel>().source.get());
    KeptRemovals kept;
    for (const std::string& address : addresses) {
        if (const std::optional<uint32_t> part = file.find_part(address)) {
            removed_parts_.emplace_back(top, part_of_placed(top, *part));
        } else {
            file.warn_of_lacking(fmt::format("part \"{}\"", address));
            kept.addresses.push_back(address);
        }
    }
    if (!kept.addresses.empty()) top.attach(std::move(kept));
}

Node ModelReader::find_part(Node top, Value::Object& state, bool is_in_place) {
    const Member member = take_key(state, "part").value();
    std::string address;
    apply_key(member, [&](Fields& fields) { fields("part", address); });
    ModelFile& file = *models_by_source_.at(top.get<PlacedModel>().source.get());
    const std::optional<uint32_t> index = file.find_part(address);
    Node part = index ? part_of_placed(top, *index) : Node();
    if (part && !claimed_.emplace(&top.scene(), part.id()).second) {
        throw ValueError(member.value.offset, fmt::format("the part \"{}\" comes twice in its model", address));
    }
    if (!part) {
        file.warn_of_lacking(fmt::format("part \"{}\"", address));
        part = top.add(name_in_address(address));
        MissingPart& missing = part.attach(MissingPart{file.model.source->file, address, is_in_place});
        for (const Member& change : state) missing.keys.push_back(change.key);
    }
    for (const ComponentType& type : built_in_components()) {
        const Value* const value = value_at_key(state, type.name);
        if (!value || !value->is_null()) continue;
        take_key(state, type.name);
        removed_components_.emplace_back(part, &type);
    }
    return part;
}

void ModelReader::read(Node node, Value::Object state, uint32_t place) {
    for (const Member& member : state) {
        const std::string_view key = member.key;
        if (key == "part") throw ValueError(member.offset, "\"part\" belongs inside a node that has a \"model\"");
        if (key == "parts") throw ValueError(member.offset, "\"parts\" belongs beside a \"model\"");
        if (key == "model") throw ValueError(member.offset, "a part cannot have a \"model\"; give it a child that has");
    }
    Value::Object late;
    for (const std::string_view key : late_node_keys) {
        if (std::optional<Member> member = take_key(state, key)) late.push_back(std::move(*member));
    }
    if (!late.empty()) waiting_.push_back({node, {std::move(late)}});
    nodes_.read(node, std::move(state), place);
}

void ModelReader::apply_late_keys(Late& late) {
    nodes_.resolve(late.keys);
    for (const Member& member : std::get<Value::Object>(late.keys.held)) {
        bool is_applied = false;
        at_offset(member.value.offset, [&] { is_applied = late_.apply(late.node, member); });
        if (is_applied || late.node.try_get<MissingPart>()) continue;
        const std::string lacking = what_is_lacking(late.node, member);
        if (const Node top = placed_model_top(late.node)) {
            models_by_source_.at(top.get<PlacedModel>().source.get())->warn_of_lacking(lacking);
        } else {
            log_warning(fmt::format("the level has no {}; it is kept", lacking));
        }
    }
}

/// The model may have been changed to have below this a part that the level still wants.
void ModelReader::remove_part(Node top, Node part) const {
    SceneData& scene = *SceneData::of(top);
    std::vector<Slot> wanted;
    scene.nodes.walk(SceneData::slot_of(part), [&](Slot slot) {
        if (!claimed_.contains({&scene.owner, scene.handle(slot).id()})) return true;
        wanted.push_back(slot);
        return false;
    });
    if (!wanted.empty() && wanted.front() == SceneData::slot_of(part)) return;
    for (const Slot slot : wanted) scene.reparent(slot, SceneData::slot_of(top));
    part.destroy();
}

void ModelReader::finish() {
    for (Late& late : waiting_) {
        try {
            apply_late_keys(late);
        } catch (const ValueError& error) {
            throw ValueError(error.offset, fmt::format("in {}: {}", node_in_words(late.node.name()), error.what()));
        }
    }
    for (const auto& [part, type] : removed_components_) detach_component(part, *type);
    for (const auto& [top, part] : removed_parts_) {
        if (part) remove_part(top, part);
    }
}

} // namespace keel
