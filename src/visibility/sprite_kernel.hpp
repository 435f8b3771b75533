#pragma once

#include <keel/math/view.hpp>
#include <keel/visibility/sprite_list.hpp>

namespace keel {

/// A sprite in its node's space, as two rows of four lanes.
struct SpriteShape {
    vec2 sides;  ///< Along the node's X to the picture's right edge, and along its Y to the bottom one.
    vec2 origin; ///< The node's place, in fractions of the sides from the top left corner.
    vec2 parallax;
    uint32_t style;
    uint32_t layer_order;
};

/// What every sprite of one view is placed by.
struct SpriteView {
    vec3 eye;
    vec3 ahead;
    std::array<Plane, 6> planes; ///< Relative to the eye.
};

/// Up to one block of sprites to place.
struct SpriteBlock {
    static constexpr size_t capacity = 64;

    std::array<const Affine*, capacity> worlds;
    std::array<SpriteShape, capacity> shapes;
    uint64_t never_culled = 0; ///< A bit for each.
    size_t count = 0;
};

/// Writes those that may be seen to `placed`, in order, and returns the end of what it wrote.
/// Their `order` rises with the layer, and within one from far to near.
PlacedSprite* place_sprites(const SpriteView& view, const SpriteBlock& block, PlacedSprite* placed);

} // namespace keel
