#pragma once

#include "scene/animation/node_link.hpp"

#include <vector>

namespace keel {

class WorldPoses;
struct Model;
struct ModelSkin;

/// The nodes that move a skinned mesh. Its bones are its joints and the nodes that connect them, parents first.
struct Skin {
    struct Bone {
        uint32_t parent = 0;
        Affine rest;
    };
    struct Joint {
        uint32_t bone = 0;
        Affine inverse_bind;
    };
    /// What copies share.
    struct Shape {
        std::vector<Bone> bones;
        std::vector<Joint> joints;
    };

    /// `parts` are the model's nodes in the scene, after the top node that holds them.
    static Skin of(const Model& model, const ModelSkin& skin, std::span<const NodeLink> parts);

    bool can_move(size_t joint_count, const Hierarchy& nodes) const {
        return shape && joint_count <= shape->joints.size() && links.front().is_live(nodes);
    }

    /// Fills `joints`, and returns the matrix that takes what they give into the world. They are measured from the
    /// first bone, and so are as precise anywhere. A bone that has been destroyed is at rest under its parent. The
    /// bones' world matrices must be those of `blend`. `scratch` is memory to reuse.
    Affine pose(const Hierarchy& nodes, const WorldPoses& poses, float blend, std::span<Affine> joints,
                std::vector<Affine>& scratch) const;

    std::shared_ptr<const Shape> shape;
    std::vector<NodeLink> links; ///< One for each bone.
};

} // namespace keel
