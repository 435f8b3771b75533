#include "scene/animation/deformer_table.hpp"

#include <keel/core/parallel.hpp>

#include "assets/deform.hpp"
#include "assets/deform_reach.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

bool is_same_shape(const MeshPose& left, const MeshPose& right) {
    const auto is_same = [](const Affine& one, const Affine& other) {
        return std::ranges::equal(one.rows, other.rows);
    };
    return left.morph_weights == right.morph_weights && std::ranges::equal(left.joints, right.joints, is_same);
}

Mesh mesh_in_pose(const MeshData& data, const MeshPose& pose) {
    std::vector<mat4> joints(pose.joints.size());
    std::ranges::transform(pose.joints, joints.begin(), &Affine::matrix);
    std::vector<vec3> positions = deformed_positions(data, pose.morph_weights, joints);
    // Only a vertex that nothing uses can have overflowed.
    std::ranges::replace_if(positions, [](vec3 position) { return !is_finite(position); }, vec3(0));
    return Mesh({.positions = std::move(positions), .indices = data.indices, .topology = data.topology});
}

} // namespace

DeformerTable::DeformerTable(SceneData& scene) : scene_(scene) {}

DeformerTable::~DeformerTable() = default;

void DeformerTable::make_room(Slot slot) {
    if (slot < by_slot_.size()) return;
    deforms_.resize(slot + 1);
    by_slot_.resize(slot + 1);
    moved_by_bone_.resize(slot + 1);
}

void DeformerTable::on_mesh_set(Slot slot, const Mesh& mesh) {
    if (!mesh.deforms() && !deforms(slot)) return;
    make_room(slot);
    if (!by_slot_[slot]) by_slot_[slot] = std::make_unique<Deformer>();
    Deformer& deformer = *by_slot_[slot];
    deformer.mesh = deformer.solid = {};
    deforms_[slot] = mesh.deforms();
    ++version_;
    if (!mesh.deforms()) {
        slots_.erase(slot);
        return;
    }
    slots_.insert(slot);
    deformer.mesh = mesh;
    deformer.weights.resize(mesh.data()->morph_targets.size());
    deformer.weights_before.resize(deformer.weights.size());
}

void DeformerTable::set_skin(Slot slot, Skin skin) {
    for (const NodeLink& bone : skin.links) {
        if (!bone.is_live(scene_.nodes)) continue;
        make_room(bone.slot);
        moved_by_bone_[bone.slot].push_back(slot);
    }
    by_slot_[slot]->skin = std::move(skin);
    scene_.index.note_change(slot);
    ++version_;
}

void DeformerTable::forget(Slot slot) {
    for (const Slot moved : std::exchange(moved_by_bone_[slot], {})) scene_.index.note_change(moved);
    ++version_;
    if (!by_slot_[slot]) return;
    for (const NodeLink& bone : by_slot_[slot]->skin.links) {
        if (bone.is_live(scene_.nodes)) std::erase(moved_by_bone_[bone.slot], slot);
    }
    by_slot_[slot].reset();
    deforms_[slot] = 0;
    slots_.erase(slot);
}

void DeformerTable::pose_changed(ChangedSlots& changed, float blend) {
    if (slots_.empty()) return;
    std::vector<Slot> to_pose;
    // NOLINTNEXTLINE(modernize-loop-convert): the set grows meanwhile.
    for (size_t place = 0; place < changed.slots().size(); ++place) {
        const Slot slot = changed.slots()[place];
        if (slot >= by_slot_.size()) continue;
        for (const Slot moved : moved_by_bone_[slot]) changed.add(moved);
        if (deforms(slot) && !scene_.appearances[slot].hidden) to_pose.push_back(slot);
    }
    pose(to_pose, blend);
}

void DeformerTable::pose(std::span<const Slot> slots, float blend) {
    constexpr size_t meshes_per_task = 32;
    parallel_for(slots.size(), meshes_per_task, [&](size_t begin, size_t end) {
        std::vector<Affine> scratch;
        for (const Slot slot : slots.subspan(begin, end - begin)) work_out_pose(slot, blend, scratch);
    });
}

void DeformerTable::work_out_pose(Slot slot, float blend, std::vector<Affine>& scratch) const {
    Deformer& deformer = *by_slot_[slot];
    // Each only ever rises, so the sum changes when any does.
    const uint64_t version = version_ + scene_.poses.version() + scene_.ticks_begun;
    if (deformer.pose_version == version && deformer.pose_blend == blend) return;
    deformer.pose_version = version;
    deformer.pose_blend = blend;

    MeshPose& pose = deformer.pose;
    pose.morph_weights = deformer.weights;
    if (blend < 1 && deformer.tick_of_change == scene_.ticks_begun && scene_.poses.is_blended(slot)) {
        for (size_t target = 0; target < pose.morph_weights.size(); ++target) {
            pose.morph_weights[target] = glm::mix(deformer.weights_before[target], deformer.weights[target], blend);
        }
    }
    const DeformReach& reach = DeformReach::of(deformer.mesh);
    const bool is_skinned = reach.named_joints() > 0 && deformer.skin.can_move(reach.weighted_joints(), scene_.nodes);
    if (!is_skinned) pose.joints.clear();
    pose.joints.resize(reach.named_joints(), to_affine(mat4(1)));
    pose.world = is_skinned ? deformer.skin.pose(scene_.nodes, scene_.poses, blend, pose.joints, scratch)
                            : scene_.poses.worlds()[slot];
    pose.bounds = is_finite(pose.world.matrix()) ? reach.bounds(pose.morph_weights, pose.joints) : Box();
}

const MeshPose& DeformerTable::pose_of(Slot slot) const {
    return by_slot_[slot]->pose;
}

const MeshPose& DeformerTable::fresh_pose(Slot slot) {
    scene_.poses.fresh(slot);
    for (const NodeLink& bone : by_slot_[slot]->skin.links) {
        if (bone.is_live(scene_.nodes)) scene_.poses.fresh(bone.slot);
    }
    work_out_pose(slot, 1, scratch_);
    return pose_of(slot);
}

PlacedMesh DeformerTable::fresh_mesh(Slot slot) {
    Deformer& deformer = *by_slot_[slot];
    const MeshPose& pose = fresh_pose(slot);
    if (!deformer.solid || !is_same_shape(pose, deformer.solid_pose)) {
        deformer.solid = mesh_in_pose(*deformer.mesh.data(), pose);
        deformer.solid_pose = pose;
    }
    return {deformer.solid, pose.world};
}

} // namespace keel
