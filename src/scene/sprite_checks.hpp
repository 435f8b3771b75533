#pragma once

#include <keel/scene/sprite.hpp>

namespace keel {

/// Throws for a sprite that cannot be drawn.
void check_content(const Sprite& sprite);

/// Whether `region` has some area and lies inside a picture of `size` pixels. False for NaN.
inline bool is_region_of(const Rect& region, vec2 size) {
    return region.min.x >= 0 && region.min.y >= 0 && region.min.x < region.max.x && region.min.y < region.max.y &&
           region.max.x <= size.x && region.max.y <= size.y;
}

/// Throws, naming `call`, unless `region` is one of `texture`.
void check_region(const Rect& region, const Texture& texture, const char* call);

} // namespace keel
