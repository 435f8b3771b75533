#pragma once

#include <keel/assets/model.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/node.hpp>

namespace keel::cli {

// Each adds its lights under `rig`, and returns the surroundings that go with them.

/// Its own lights if it has any, and otherwise a studio's, placed for a camera at `rig` that looks along its -Z.
Environment light_model(Node rig, const Model& model, const Box& bounds);

Environment light_landscape(Node rig, vec3 size);

} // namespace keel::cli
