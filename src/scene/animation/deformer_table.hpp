#pragma once

#include <keel/assets/mesh.hpp>

#include "scene/changed_slots.hpp"

#include <set>

namespace keel {

struct Deformer;
struct MeshPose;
struct SceneData;
struct Skin;

/// A node's triangles and the matrix that places them.
struct PlacedMesh {
    const Mesh& mesh;
    const Affine& world;
};

/// The nodes of a scene whose meshes have joints or morph targets, and their poses. Such a node has no reach, so it is
/// neither among the spheres nor in `drawable_count`; the index holds it by its posed bounds.
class DeformerTable {
public:
    explicit DeformerTable(SceneData& scene);
    ~DeformerTable();

    bool deforms(Slot slot) const { return slot < deforms_.size() && deforms_[slot] != 0; }
    /// All that do, hidden or not.
    const std::set<Slot>& slots() const { return slots_; }
    /// Null unless the node has had a mesh that deforms.
    Deformer* find(Slot slot) const { return slot < by_slot_.size() ? by_slot_[slot].get() : nullptr; }

    void on_mesh_set(Slot slot, const Mesh& mesh);
    void on_destroyed(Slot slot) {
        if (slot < by_slot_.size()) forget(slot);
    }
    /// Once, for a node that has a deformer.
    void set_skin(Slot slot, Skin skin);

    /// Adds the nodes whose skins have a bone in `changed`, and then poses all in it that deform and are not hidden.
    void pose_changed(ChangedSlots& changed, float blend);
    /// Works out the poses of nodes that deform. The scene's world matrices must be those of `blend`.
    void pose(std::span<const Slot> slots, float blend);
    /// As last worked out.
    const MeshPose& pose_of(Slot slot) const;
    /// Of this tick's end, at any time.
    const MeshPose& fresh_pose(Slot slot);
    PlacedMesh fresh_mesh(Slot slot);

private:
    void make_room(Slot slot);
    void forget(Slot slot);
    void work_out_pose(Slot slot, float blend, std::vector<Affine>& scratch) const;

    SceneData& scene_;
    std::set<Slot> slots_;
    // By slot, and only as long as the highest one that deforms or is a bone needs.
    std::vector<uint8_t> deforms_;
    std::vector<std::unique_ptr<Deformer>> by_slot_;
    std::vector<std::vector<Slot>> moved_by_bone_;
    uint64_t version_ = 0;
    std::vector<Affine> scratch_;
};

} // namespace keel
