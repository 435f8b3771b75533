#pragma once

#include "scene/move_log.hpp"

namespace keel {

/// A sphere about a node's origin that holds its mesh. The radius is minus infinity if it draws nothing.
struct WorldSphere {
    vec3 center{0};
    float radius = -std::numeric_limits<float>::infinity();
};

/// The arrays that propagation reads and writes, by slot.
struct PropagationJob {
    const NodeRecord* records;
    const MoveLog* moves;
    Affine* worlds;
    WorldSphere* spheres;
    float blend; ///< From the logged poses at 0 to the present ones at 1.
};

/// Computes the world matrices and spheres of these subtrees, of which none is inside another.
/// Returns how many nodes that was.
size_t propagate_subtrees(const PropagationJob& job, std::span<const Slot> tops);

/// One node's world matrix from its parent's, by the same code and so to the same bits.
Affine compose_world(const Affine& parent, const LocalPose& before, const LocalPose& now, float blend);

} // namespace keel
