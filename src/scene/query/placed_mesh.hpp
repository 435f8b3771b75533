#pragma once

#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

namespace keel {

/// The matrix of `queried_mesh`, once that has been asked for.
inline const Affine& queried_world(const SceneData& scene, Slot slot) {
    return scene.deformers.deforms(slot) ? scene.deformers.pose_of(slot).world : scene.poses.worlds()[slot];
}

/// A mesh that deforms, as it is posed, with its triangle tree made.
PlacedMesh queried_posed_mesh(SceneData& scene, Slot slot);

/// What queries see of a node that the fresh index holds: its mesh, posed if it deforms.
inline PlacedMesh queried_mesh(SceneData& scene, Slot slot) {
    if (scene.deformers.deforms(slot)) [[unlikely]]
        return queried_posed_mesh(scene, slot);
    return {scene.looks[scene.appearances[slot].look].mesh, scene.poses.worlds()[slot]};
}

} // namespace keel
