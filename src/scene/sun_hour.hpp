#pragma once

#include <keel/scene/environment.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/node.hpp>

namespace keel {

/// The light that `set_time_of_day` aims. No node if it would have to add one.
Node oldest_sun(const Scene& scene);

/// The hour, from 0 to 24, at which `set_time_of_day` aims a light most nearly as this one is.
float hour_shown_by(const DirectionalLight& light, const Environment& environment);

} // namespace keel
