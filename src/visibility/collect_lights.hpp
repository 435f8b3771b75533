#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Fills the list's `lights`, with the one that casts shadows first, and its `local_lights`, with those that may reach
/// into its view. The list's view, options and environment are already set.
void collect_lights(const Scene& scene, DrawList& list);

/// The box that holds all that a light reaches, relative to its position.
Box reach_of(const SpotLight& placed);

/// The distance at which a light becomes too faint to see, whatever its range.
float visible_range(const SpotLight& light, float exposure);

} // namespace keel
