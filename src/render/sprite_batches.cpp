#include "render/sprite_batches.hpp"

#include "render/sprite_tiles.hpp"

namespace keel {
namespace {

/// Choosing among textures costs at every pixel, a software driver most of all, so it has to save many calls.
bool changes_texture_often(const SpriteRun& run) {
    constexpr int many_calls = 128;
    int changes = 0;
    for (size_t i = 1; i < run.sprites.size() && changes < many_calls; ++i) {
        const uint32_t style = run.sprites[i].style;
        const uint32_t before = run.sprites[i - 1].style;
        if (style != before && *run.styles[style].texture != *run.styles[before].texture) ++changes;
    }
    return changes == many_calls;
}

uint32_t sprite_flags(const SpriteStyle& style, uint32_t slot) {
    uint32_t flags = slot;
    if (style.blend == Blend::Additive) flags |= shader::sprite_additive;
    if (style.texture->sampling().mipmaps) flags |= shader::sprite_mipmapped;
    if (repeats_along(style.repeat, 0)) flags |= shader::sprite_repeats_x;
    if (repeats_along(style.repeat, 1)) flags |= shader::sprite_repeats_y;
    return flags;
}

class SpriteBatcher {
public:
    SpriteBatcher(const SpriteRun& run, const View& view)
        : run_(run), view_(view), slots_(changes_texture_often(run) ? shader::sprite_texture_slots : 1) {}

    std::vector<SpriteBatch> write(SpriteInstance* instances) {
        const auto count = static_cast<uint32_t>(run_.sprites.size());
        for (uint32_t i = 0; i < count; ++i) {
            const PlacedSprite& sprite = run_.sprites[i];
            const SpriteStyle& style = run_.styles[sprite.style];
            KnownStyle& known = known_[sprite.style % known_.size()];
            if (known.style != sprite.style || known.batch != batch_number_) {
                if (style.repeat != Repeat::None) {
                    add_repeating(i, style, instances[i]);
                    continue;
                }
                const uint32_t flags = admit(i, style);
                known = {sprite.style, batch_number_, flags};
            }
            SpriteInstance& instance = instances[i];
            instance.quad = sprite.quad;
            instance.flags = known.flags;
            instance.tint = style.tint;
            instance.region = style.region;
        }
        close_batch(count);
        return std::move(batches_);
    }

private:
    /// A style that a batch has room for already.
    struct KnownStyle {
        uint32_t style = 0;
        uint32_t batch = 0;
        uint32_t flags = 0;
    };

    /// Makes room for the sprite at `index`, in a new batch if need be, and returns its flags.
    uint32_t admit(uint32_t index, const SpriteStyle& style) {
        uint32_t slot = 0;
        while (slot < open_.texture_count && *open_.textures[slot] != *style.texture) ++slot;
        if (slot == slots_) {
            close_batch(index);
            slot = 0;
        }
        if (slot == open_.texture_count) open_.textures[open_.texture_count++] = style.texture;
        if (style.region != Rect()) open_.has_regions = true;
        return sprite_flags(style, slot);
    }

    void add_repeating(uint32_t index, const SpriteStyle& style, SpriteInstance& instance) {
        close_batch(index);
        const std::optional<SpriteTiles> tiles = tiles_in_view(run_.sprites[index].quad, style.repeat, view_);
        if (!tiles) {
            ++open_.first;
            return;
        }
        instance = {tiles->quad, admit(index, style), style.tint, style.region};
        open_.repeat = style.repeat;
        open_.tiles = tiles->range;
        close_batch(index + 1);
    }

    void close_batch(uint32_t end) {
        open_.count = end - open_.first;
        if (open_.count > 0) batches_.push_back(open_);
        open_ = {.first = end};
        ++batch_number_;
    }

    const SpriteRun& run_;
    const View& view_;
    uint32_t slots_;
    std::vector<SpriteBatch> batches_;
    SpriteBatch open_;
    uint32_t batch_number_ = 1;
    std::array<KnownStyle, 512> known_{};
};

} // namespace

std::vector<SpriteBatch> batch_sprites(const SpriteRun& run, const View& view, SpriteInstance* instances) {
    return SpriteBatcher(run, view).write(instances);
}

} // namespace keel
