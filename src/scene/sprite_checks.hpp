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

/// In its node's units, with each `auto_size` worked out.
inline vec2 size_of(const Sprite& sprite) {
    const vec2 size = sprite.size;
    if (size.x != auto_size && size.y != auto_size) return size;
    vec2 natural(1);
    if (sprite.texture) {
        natural =
            (sprite.region ? sprite.region->size() : vec2(sprite.texture.image()->size())) / sprite.pixels_per_unit;
    }
    if (size.x != auto_size) return {size.x, size.x * natural.y / natural.x};
    if (size.y != auto_size) return {size.y * natural.x / natural.y, size.y};
    return natural;
}

} // namespace keel
