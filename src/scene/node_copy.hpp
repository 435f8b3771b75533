#pragma once

#include "scene/scene_data.hpp"

// The steps of copying nodes, for those who copy more than one subtree at once.
namespace keel {

/// Gives `slot` the original's pose, visibility, layer, tint, mesh and material.
void copy_pose_and_appearance(const SceneData& from, Slot original, SceneData& to, Slot slot);

/// Once the attachments are copied, points the copies' skins, Animators and marks of placed models at the copies.
void link_copies(const SceneData& from, std::span<const Slot> originals, SceneData& to, std::span<const Slot> copies);

} // namespace keel
