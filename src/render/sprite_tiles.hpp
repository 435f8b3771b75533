#pragma once

#include <keel/math/view.hpp>
#include <keel/visibility/sprite_list.hpp>

namespace keel {

inline bool repeats_along(Repeat repeat, int axis) {
    return repeat == Repeat::Both || repeat == (axis == 0 ? Repeat::X : Repeat::Y);
}

/// Which copies of a repeating sprite fill a view.
struct SpriteTiles {
    /// A copy near the eye, so that the numbers stay small however far the camera has gone.
    SpriteQuad quad;
    /// In multiples of that copy's sides, from its corner.
    Rect range;
};

/// Nothing if the sprite's plane is not in view.
std::optional<SpriteTiles> tiles_in_view(const SpriteQuad& quad, Repeat repeat, const View& view);

} // namespace keel
