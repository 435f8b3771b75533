#pragma once

#include <keel/assets/mesh.hpp>

#include "scene/animation/skin.hpp"

namespace keel {

/// A mesh is morphed, then moved by its joints, and then placed by `world`.
struct MeshPose {
    Affine world{};
    std::vector<Affine> joints;
    std::vector<float> morph_weights;
    Box bounds; ///< Before `world`. Empty if the pose has overflowed.
};

/// What moves the vertices of one node's mesh.
struct Deformer {
    /// The morph weights, to change in this tick. The node must have been logged as moved.
    std::span<float> change_weights(uint64_t tick) {
        if (tick_of_change != tick) weights_before = weights;
        tick_of_change = tick;
        return weights;
    }

    Mesh mesh; ///< None while the node has one that does not deform.
    Skin skin;
    std::vector<float> weights;
    std::vector<float> weights_before;
    uint64_t tick_of_change = std::numeric_limits<uint64_t>::max();

    /// As last worked out, and for when.
    MeshPose pose;
    uint64_t pose_version = 0;
    float pose_blend = 1;

    /// The triangles as a query last needed them, and their pose.
    Mesh solid;
    MeshPose solid_pose;
};

} // namespace keel
