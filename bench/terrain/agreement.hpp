#pragma once

#include "terrain/workload.hpp"

namespace bench {

/// The share of the picture that shows ground.
double ground_cover(const keel::Image& picture);

/// Draws the view on both, and throws unless they show the same ground in the same colours.
void check_same_view(GroundDrawing& ours, GroundDrawing& theirs, const keel::View& view);

/// Throws unless both have the same heights in and around a dab at this sample.
void check_same_heights(const GroundDrawing& ours, const GroundDrawing& theirs, keel::ivec2 center);

} // namespace bench
