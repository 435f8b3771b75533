#include "level/models/late_keys.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "gameplay/fields/component_types.hpp"
#include "level/models/animation_bulk.hpp"
#include "level/models/kept_changes.hpp"
#include "level/models/members.hpp"
#include "level/models/playing.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

/// A "skin" or "clips".
struct FileWithNodes {
    std::string file;
    std::vector<Node> nodes;

    static FileWithNodes in(const Member& member) {
        FileWithNodes read;
        apply_key(member, [&](Fields& fields) { fields(member.key, read); });
        if (read.file.empty()) fail("\"{}\" should have a \"file\"", member.key);
        return read;
    }
    void describe(Fields& fields) {
        fields("file", file);
        fields("nodes", nodes);
    }
    NodeLink link(size_t place, Node holder) const {
        if (!nodes[place]) return {};
        if (&nodes[place].scene() != &holder.scene()) fail("a prototype and a node cannot move each other");
        return NodeLink::to(SceneData::of(holder)->nodes, SceneData::slot_of(nodes[place]));
    }
};

KeptKeys& kept_keys_of(Node node) {
    auto* const kept = node.try_get<KeptKeys>();
    return kept ? *kept : node.attach(KeptKeys());
}

bool apply_material_changes(Node node, const Member& member) {
    Material material = node.material();
    apply_key(member, [&](Fields& fields) { fields.group(member.key, [&] { describe(fields, material); }); });
    if (node.try_get<MissingPart>()) return false;
    node.set_material(material);
    return true;
}

bool apply_morph_weights(Node node, const Member& member) {
    std::vector<float> weights;
    apply_key(member, [&](Fields& fields) { fields(member.key, weights); });
    if (!node.mesh().deforms()) return false;
    Deformer& deformer = *SceneData::of(node)->deformers.find(SceneData::slot_of(node));
    weights.resize(deformer.weights.size());
    deformer.weights = deformer.weights_before = weights;
    return !weights.empty();
}

} // namespace

bool LateKeyReader::apply(Node node, const Member& member) {
    bool is_applied = false;
    if (member.key == "material_changes") is_applied = apply_material_changes(node, member);
    if (member.key == "morph_weights") is_applied = apply_morph_weights(node, member);
    if (member.key == "skin") is_applied = apply_skin(node, member);
    if (member.key == "clips") is_applied = apply_clips(node, member);
    if (member.key == "playing") is_applied = resume_playing(node.try_get<Animator>(), member.value);
    if (!is_applied) std::get<Value::Object>(kept_keys_of(node).keys.held).push_back(member);
    return is_applied;
}

bool LateKeyReader::apply_skin(Node node, const Member& member) {
    Skin skin;
    if (!member.value.is_null()) {
        const FileWithNodes read = FileWithNodes::in(member);
        auto& shape = skins_[read.file];
        if (!shape) shape = std::make_shared<Skin::Shape>(unpack_skin(files_.read_bulk(read.file, max_file_bytes)));
        if (read.nodes.size() != shape->bones.size()) fail("\"skin\" should have {} nodes", shape->bones.size());
        skin.shape = shape;
        for (size_t bone = 0; bone < read.nodes.size(); ++bone) skin.links.push_back(read.link(bone, node));
    }
    if (!node.mesh().deforms()) {
        if (skin.shape) kept_keys_of(node).skin_bytes = pack_skin(*skin.shape);
        return false;
    }
    SceneData::of(node)->deformers.set_skin(SceneData::slot_of(node), std::move(skin));
    return true;
}

bool LateKeyReader::apply_clips(Node node, const Member& member) {
    if (member.value.is_null()) {
        const bool had_clips = node.try_get<Animator>() != nullptr;
        node.detach<Animator>();
        return had_clips;
    }
    const FileWithNodes read = FileWithNodes::in(member);
    auto& rig = rigs_[{read.file, read.nodes.size()}];
    if (!rig) rig = std::make_shared<Rig>(unpack_rig(files_.read_bulk(read.file, max_file_bytes), read.nodes.size()));
    auto state = std::make_unique<Animator::State>();
    state->owner = node;
    state->rig = rig;
    for (const Rig::Row& row : rig->rows) state->links.push_back(read.link(row.node, node));
    node.attach(Animator(std::move(state)));
    return true;
}

} // namespace keel
