#pragma once

#include <keel/scene/scene.hpp>

namespace keel {

// `App` calls both of these. See `Behaviour`.

/// Starts and updates the scene's behaviours. One that is attached meanwhile waits for the next call.
void update_behaviours(Scene& scene, float dt);
/// Lets those of visible nodes draw.
void draw_behaviours(Scene& scene, float blend);

} // namespace keel
