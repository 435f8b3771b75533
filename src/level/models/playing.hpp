#pragma once

#include <keel/scene/animator.hpp>

#include "gameplay/fields/value.hpp"

namespace keel {

/// The value of "playing": a list in which each fades in over those before it. Null if nothing plays.
Value capture_playing(const Animator& animator);

/// Starts what the list says, and poses no node. With no Animator, or one that lacks a clip, it does nothing and
/// returns false. Throws ValueError.
bool resume_playing(Animator* animator, const Value& playing);

} // namespace keel
