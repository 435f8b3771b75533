#include "gameplay/clearing.hpp"

#include <keel/scene/emitter.hpp>

namespace keel {

void clear_scene_but(Scene& scene, FunctionRef<bool(Node)> stays) {
    // What a `destroy` hook spawns, such as an explosion, has not started, so it has no hook of its own to run.
    for (int pass = 0; pass < 2; ++pass) {
        for (const Node node : scene.top_nodes()) {
            if (node.exists() && !stays(node)) node.destroy();
        }
    }
    clear_particles(scene);
}

} // namespace keel
