#pragma once

#include <keel/visibility/sprite_list.hpp>

namespace keel {

/// Of `SpriteList::Storage::placed`, each run has this many places to itself.
inline constexpr size_t sprites_per_run = 2048;

/// Puts the sprites of `list.runs` in their order. Equal ones keep the order that they have.
void sort_sprites(SpriteList& list);

} // namespace keel
