#pragma once

#include <keel/math/view.hpp>
#include <keel/visibility/sprite_list.hpp>

#include "sprite_shared.h"

#include <array>

namespace keel {

/// What sprite.vert reads for each sprite.
struct SpriteInstance {
    SpriteQuad quad;
    uint32_t flags;
    Color tint;
    Rect region;
};

/// Neighbouring sprites that one call can draw.
struct SpriteBatch {
    uint32_t first = 0; ///< Within its run.
    uint32_t count = 0;
    std::array<const Texture*, shader::sprite_texture_slots> textures{};
    uint32_t texture_count = 0;
    bool has_regions = false;
    /// A repeating sprite is a batch by itself.
    Repeat repeat = Repeat::None;
    Rect tiles{{0, 0}, {1, 1}};
};

/// Writes one instance for each sprite of `run`, and returns the batches that draw them in order.
std::vector<SpriteBatch> batch_sprites(const SpriteRun& run, const View& view, SpriteInstance* instances);

} // namespace keel
