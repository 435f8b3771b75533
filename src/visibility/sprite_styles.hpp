#pragma once

#include <keel/visibility/sprite_list.hpp>

#include "scene/sprite_checks.hpp"

#include <hwy/base.h>

#include <array>
#include <bit>

namespace keel {

/// Lists the styles of a run of sprites, so that the work for each is done about once. It may list one twice.
class SpriteStyles {
public:
    /// Empties `styles` and then fills it.
    explicit SpriteStyles(std::vector<SpriteStyle>& styles) : styles_(styles) { styles_.clear(); }

    /// Throws if the sprite's style cannot be drawn.
    HWY_INLINE uint32_t index_of(const Sprite& sprite) {
        size_t bucket = bucket_of(sprite);
        for (int tries = 0; tries < most_tries && buckets_[bucket].sprite; ++tries) {
            if (look_alike(*buckets_[bucket].sprite, sprite)) return buckets_[bucket].index;
            bucket = (bucket + 1) % buckets_.size();
        }
        return add(sprite, buckets_[bucket]);
    }

private:
    static constexpr int bucket_bits = 9;
    static constexpr int most_tries = 3;

    struct Bucket {
        const Sprite* sprite = nullptr;
        uint32_t index = 0;
    };

    /// Quicker to hash and compare than the floats.
    static std::array<uint64_t, 2> bits_of_tint(const Sprite& sprite) {
        return std::bit_cast<std::array<uint64_t, 2>>(sprite.tint);
    }

    static size_t bucket_of(const Sprite& sprite) {
        constexpr uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        auto key = uint64_t{reinterpret_cast<uintptr_t>(sprite.texture.image().get())};
        const auto [red_and_green, blue_and_alpha] = bits_of_tint(sprite);
        key += red_and_green + 3 * blue_and_alpha;
        if (sprite.region) key += std::bit_cast<uint64_t>(sprite.region->min);
        return key * golden_ratio >> (64 - bucket_bits);
    }

    static bool look_alike(const Sprite& a, const Sprite& b) {
        const auto ours = bits_of_tint(a), theirs = bits_of_tint(b);
        return a.texture == b.texture && ours[0] == theirs[0] && ours[1] == theirs[1] && a.blend == b.blend &&
               a.repeat == b.repeat && a.region == b.region;
    }

    HWY_NOINLINE uint32_t add(const Sprite& sprite, Bucket& bucket) {
        check_content(sprite);
        bucket = {&sprite, static_cast<uint32_t>(styles_.size())};
        styles_.push_back({&sprite.texture, sprite.region.value_or(Rect()), sprite.tint, sprite.blend, sprite.repeat});
        return bucket.index;
    }

    std::vector<SpriteStyle>& styles_;
    std::array<Bucket, size_t{1} << bucket_bits> buckets_{};
};

} // namespace keel
