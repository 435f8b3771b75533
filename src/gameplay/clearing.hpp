#pragma once

#include <keel/scene/scene.hpp>

namespace keel {

/// Destroys every top node but those that stay, and what their `destroy` hooks spawn, and clears the particles.
void clear_scene_but(Scene& scene, FunctionRef<bool(Node)> stays);

} // namespace keel
