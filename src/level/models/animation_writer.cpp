#include "level/models/animation_writer.hpp"

#include <keel/gameplay/components.hpp>

#include "core/fail.hpp"
#include "level/models/animation_bulk.hpp"
#include "level/models/kept_changes.hpp"
#include "level/models/members.hpp"
#include "level/models/playing.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

Node linked_node(Node in_scene, NodeLink link) {
    SceneData& scene = *SceneData::of(in_scene);
    return link.is_live(scene.nodes) ? scene.handle(link.slot) : Node();
}

Value node_or_null(Node node) {
    return node ? Value{node} : Value();
}

bool is_left_out_of_level(Node node) {
    while (node && !node.try_get<Transient>()) node = node.parent();
    return node.exists();
}

/// Whether loading the model gives the placed one's links, without being told them.
bool are_models_own_links(const ModelPair& pair, std::span<const NodeLink> links, std::span<const NodeLink> untouched) {
    return std::ranges::equal(links, untouched, [&](NodeLink link, NodeLink base) {
        const std::optional<uint32_t> part = part_index_in(pair.untouched, linked_node(pair.untouched, base));
        const Node expected = part ? pair.parts[*part] : pair.top;
        const Node node = linked_node(pair.top, link);
        return node == expected || (!expected && is_left_out_of_level(node));
    });
}

bool has_same_skin_shape(const Skin::Shape& one, const Skin::Shape& other) {
    const auto same_bone = [](const Skin::Bone& left, const Skin::Bone& right) {
        return left.parent == right.parent && std::ranges::equal(left.rest.rows, right.rest.rows);
    };
    const auto same_joint = [](const Skin::Joint& left, const Skin::Joint& right) {
        return left.bone == right.bone && std::ranges::equal(left.inverse_bind.rows, right.inverse_bind.rows);
    };
    return std::ranges::equal(one.bones, other.bones, same_bone) &&
           std::ranges::equal(one.joints, other.joints, same_joint);
}

std::vector<const ClipData*> clip_identities(const Rig& rig) {
    std::vector<const ClipData*> identities(rig.clips.size());
    std::ranges::transform(rig.clips, identities.begin(), [](const Clip& clip) { return &clip.data(); });
    return identities;
}

bool is_models_own_rig(const ModelPair& pair, const Animator::State& state, const Animator::State& base) {
    return clip_identities(*state.rig) == clip_identities(*base.rig) && state.rig->rest == base.rig->rest &&
           are_models_own_links(pair, state.links, base.links);
}

const Deformer* working_deformer(Node node) {
    const bool deforms = node && SceneData::of(node)->deformers.deforms(SceneData::slot_of(node));
    return deforms ? SceneData::of(node)->deformers.find(SceneData::slot_of(node)) : nullptr;
}

} // namespace

void AnimationWriter::capture_deforming(Node node, Node base, const ModelPair* pair, Value::Object& keys) {
    const Deformer* const deformer = working_deformer(node);
    if (!deformer) return;
    const Deformer* const before = working_deformer(base);
    std::vector<float> weights_before = before ? before->weights : std::vector<float>();
    weights_before.resize(deformer->weights.size());
    if (deformer->weights != weights_before) {
        Value::List weights;
        for (const float weight : deformer->weights) weights.push_back({weight});
        keys.push_back({"morph_weights", {std::move(weights)}});
    }

    const Skin& skin = deformer->skin;
    const bool had_skin = before && before->skin.shape;
    if (!skin.shape) {
        if (had_skin) keys.push_back({"skin"});
    } else if (!had_skin || !has_same_skin_shape(*skin.shape, *before->skin.shape) ||
               !are_models_own_links(*pair, skin.links, before->skin.links)) {
        keys.push_back({"skin", capture_skin(node, skin)});
    }
}

Value AnimationWriter::capture_skin(Node node, const Skin& skin) {
    std::string& file = skin_files_[skin.shape.get()];
    if (file.empty()) file = files_.add_bulk("skin", pack_skin(*skin.shape));
    Value::List bones;
    for (const NodeLink link : skin.links) bones.push_back(node_or_null(linked_node(node, link)));
    return {Value::Object{{"file", {file}}, {"nodes", {std::move(bones)}}}};
}

void AnimationWriter::capture_animator(Node node, const ModelPair* pair, Value::Object& keys) {
    const auto* const animator = node.try_get<Animator>();
    auto* const base = pair ? pair->untouched.try_get<Animator>() : nullptr;
    if (!animator) {
        if (base) keys.push_back({"clips"});
        return;
    }
    if (animator->state().owner != node) fail("it has the Animator of another node; clone that node instead");
    const bool is_own = base && is_models_own_rig(*pair, animator->state(), base->state());
    if (!is_own) keys.push_back({"clips", capture_clips(animator->state())});
    Value playing = capture_playing(*animator);
    if (playing.is_null()) return;
    if (is_own && resume_playing(base, playing)) base->state().cut();
    keys.push_back({"playing", std::move(playing)});
}

Value AnimationWriter::capture_clips(const Animator::State& state) {
    const Rig& rig = *state.rig;
    auto& alike = rig_files_[clip_identities(rig)];
    auto known = std::ranges::find_if(alike, [&](const auto& entry) { return entry.first->rest == rig.rest; });
    if (known == alike.end()) known = alike.emplace(known, &rig, files_.add_bulk("clips", pack_rig(rig)));

    const std::vector<uint32_t> numbers = nodes_of_rig(rig);
    Value::List nodes(numbers.size());
    for (size_t row = 0; row < rig.rows.size(); ++row) {
        const auto place = std::ranges::lower_bound(numbers, rig.rows[row].node) - numbers.begin();
        nodes[place] = node_or_null(linked_node(state.owner, state.links[row]));
    }
    return {Value::Object{{"file", {known->second}}, {"nodes", {std::move(nodes)}}}};
}

void AnimationWriter::add_kept(Node node, Value::Object& keys) {
    const auto* const kept = node.try_get<KeptKeys>();
    if (!kept) return;
    for (Member member : std::get<Value::Object>(kept->keys.held)) {
        if (value_at_key(keys, member.key)) continue;
        if (auto* skin = member.key == "skin" ? std::get_if<Value::Object>(&member.value.held) : nullptr) {
            take_key(*skin, "file");
            skin->insert(skin->begin(), {"file", {files_.add_bulk("skin", kept->skin_bytes)}});
        }
        keys.push_back(std::move(member));
    }
    std::ranges::sort(keys, {}, [](const Member& member) { return std::ranges::find(late_node_keys, member.key); });
}

} // namespace keel
