#pragma once

#include <keel/math/transform.hpp>
#include <keel/scene/sprite.hpp>

#include <span>
#include <vector>

namespace keel {

/// A sprite's parallelogram, relative to the eye, as shaders read it.
struct SpriteQuad {
    vec3 corner; ///< Where the picture's top left corner is.
    vec3 across; ///< From there to its top right corner.
    vec3 down;   ///< And to its bottom left one.
};

/// How a sprite's parallelogram is filled. Sprites that look alike usually share one.
struct SpriteStyle {
    const Texture* texture;
    Rect region; ///< Empty for the whole texture.
    Color tint;
    Blend blend;
    Repeat repeat;
};

struct PlacedSprite {
    SpriteQuad quad;
    uint32_t style; ///< An index into the `styles` of its run.
    uint64_t order; ///< Of its layer and depth. Lower is drawn first.
};

/// Sprites that follow each other.
struct SpriteRun {
    std::span<const PlacedSprite> sprites;
    std::span<const SpriteStyle> styles;
};

/// The sprites that one view shows.
struct SpriteList {
    /// In drawing order. They come in runs so that threads can work side by side.
    std::vector<SpriteRun> runs;

    /// What `runs` point into, and working memory.
    struct Storage {
        struct SortEntry {
            uint64_t order;
            const PlacedSprite* sprite;
        };

        std::vector<PlacedSprite> placed;
        std::vector<std::vector<SpriteStyle>> run_styles;
        std::vector<SortEntry> entries;
        std::vector<SortEntry> spare_entries;
        std::vector<PlacedSprite> sorted;
        std::vector<SpriteStyle> all_styles;
    } storage;
};

} // namespace keel
