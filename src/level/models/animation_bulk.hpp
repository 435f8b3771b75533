#pragma once

#include "scene/animation/rig.hpp"
#include "scene/animation/skin.hpp"

// Skins and clips as the bytes of a level's bulk files. Unpacking throws for bytes that no packing gave.
namespace keel {

std::vector<uint8_t> pack_skin(const Skin::Shape& shape);
Skin::Shape unpack_skin(std::span<const uint8_t> bytes);

/// The model's nodes that the rig moves, in rising order. A packed rig numbers its nodes by their places here.
std::vector<uint32_t> nodes_of_rig(const Rig& rig);
std::vector<uint8_t> pack_rig(const Rig& rig);
Rig unpack_rig(std::span<const uint8_t> bytes, size_t node_count);

} // namespace keel
