#include <keel/scene/node.hpp>

#include "core/fail.hpp"
#include "scene/sprite_checks.hpp"

namespace keel {

void check_region(const Rect& region, const Texture& texture, const char* call) {
    if (!texture) fail("{}: a region needs a texture", call);
    const ivec2 size = texture.image()->size();
    if (is_region_of(region, size)) return;
    fail("{}: the region from ({}, {}) to ({}, {}) is empty or not inside the {}x{} texture", call, region.min.x,
         region.min.y, region.max.x, region.max.y, size.x, size.y);
}

void check_content(const Sprite& sprite) {
    if (sprite.region) check_region(*sprite.region, sprite.texture, "Sprite");
    if (!is_finite(sprite.size)) fail("Sprite: the size must be finite");
    if (!is_finite(sprite.pivot)) fail("Sprite: the pivot must be finite");
    if (!is_finite(sprite.tint.to_vec4())) fail("Sprite: the tint must be finite");
    if (!is_finite(sprite.parallax)) fail("Sprite: the parallax must be finite");
    if (!std::isfinite(sprite.pixels_per_unit) || sprite.pixels_per_unit <= 0) {
        fail("Sprite: pixels_per_unit must be finite and above 0, not {}", sprite.pixels_per_unit);
    }
}

Node Node::add(const Sprite& sprite) const {
    check_content(sprite);
    return add_carrying(sprite);
}

} // namespace keel
