#pragma once

#include "commands.hpp"

#include <keel/scene/scene.hpp>

namespace keel::cli {

/// Adds the request's file to the scene, as it is at the request's time. Returns the view to draw.
View stage_moment(Scene& scene, const RenderRequest& request);

} // namespace keel::cli
