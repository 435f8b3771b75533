#pragma once

#include "game.hpp"

#include <keel/math/view.hpp>

#include <cstdint>

namespace broadside {

/// How long the scripted voyage is, at 60 ticks a second.
inline constexpr int64_t voyage_ticks = 480;

/// Plays one tick of the voyage as a player would, with keys and mouse: it sails in toward the shore, points at the
/// land, and comes about.
void play_voyage(int64_t tick, const Game& game, const View& view, Input& input);

} // namespace broadside
