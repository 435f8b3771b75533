#pragma once

#include <keel/scene/scene.hpp>

namespace keel {

/// Plays what a scene's audio asks for.
class SoundPlayer {
public:
    /// Call after each tick.
    void update(Scene& /*scene*/, Node /*camera*/, float /*dt*/, bool /*headless*/) {}
};

} // namespace keel
