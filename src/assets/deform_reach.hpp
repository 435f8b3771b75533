#pragma once

#include <keel/assets/mesh.hpp>
#include <keel/math/transform.hpp>

#include <span>

namespace keel {

/// Which parts of a mesh its joints and morph targets move, from which its bounds in any pose follow.
class DeformReach {
public:
    explicit DeformReach(const Mesh& mesh);

    /// Made when first asked for. There must be a mesh.
    static const DeformReach& of(const Mesh& mesh);

    /// One past the highest joint that a vertex names, and that one gives weight to.
    size_t named_joints() const { return named_joints_; }
    size_t weighted_joints() const { return joint_boxes_.size(); }

    /// A box that holds the posed mesh, or an empty one if the pose has overflowed.
    /// It takes a weight for each target, and at least `weighted_joints()` matrices.
    Box bounds(std::span<const float> morph_weights, std::span<const Affine> joints) const;

private:
    void include_skinned(vec3 position, const JointWeights& influence);

    Box whole_;
    std::vector<Box> joint_boxes_;
    std::vector<Box> target_offsets_;
    size_t named_joints_ = 0;
    /// How far outside its joints' places a vertex can be, as a share of their distance from the origin.
    float slack_ = 0;
};

} // namespace keel
