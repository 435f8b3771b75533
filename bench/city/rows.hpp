#pragma once

#include "race.hpp"

namespace bench {

/// city/cull: building the draw list, against a flat frustum test.
void race_city_culling(Session& session);
/// city/frame: whole frames, against OpenSceneGraph.
void race_city_frames(Session& session);
/// Further scenes, each with occlusion culling on against off.
void race_city_tours(Session& session);

} // namespace bench
