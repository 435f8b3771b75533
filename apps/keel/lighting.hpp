#pragma once

#include <keel/assets/model.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/node.hpp>

namespace keel::cli {

/// Files measure light on very different scales, so the exposure comes down until the model is not washed out.
Environment around_own_lights(const Model& model, const Box& bounds);

/// Whether nothing in it has been set.
bool is_default(const Environment& environment);

// Each adds its lights under `rig`, and returns the surroundings that go with them.

/// Placed for a camera at `rig` that looks along its -Z.
Environment light_studio(Node rig);

Environment light_landscape(Node rig, vec3 size);

} // namespace keel::cli
