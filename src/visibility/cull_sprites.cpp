#include "visibility/cull_sprites.hpp"

#include <keel/core/parallel.hpp>

#include "scene/scene_data.hpp"
#include "scene/sprite_checks.hpp"
#include "visibility/cull_meshes.hpp"
#include "visibility/sort_sprites.hpp"
#include "visibility/sprite_styles.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>

namespace keel {
namespace {

using SpriteSource = SpriteList::Storage::Source;

class QuadFrustum {
public:
    QuadFrustum(const View& view, const CullOptions& options)
        : to_clip_(view.eye_relative_matrix()), planes_(culling_frustum(view, options).planes) {
        for (Plane& plane : planes_) plane.offset = plane.distance_to(view.eye());
    }

    /// False only if it is wholly outside one plane, or has overflowed.
    bool may_see(const SpriteQuad& quad) const {
        // Most sprites that show have their corner in view, which is much quicker to tell.
        const vec4 clip =
            to_clip_[0] * quad.corner.x + to_clip_[1] * quad.corner.y + to_clip_[2] * quad.corner.z + to_clip_[3];
        if (std::abs(clip.x) < clip.w && std::abs(clip.y) < clip.w && clip.z >= 0 && clip.z <= clip.w) return true;
        return std::ranges::all_of(planes_, [&](const Plane& plane) {
            const float reach =
                std::max(glm::dot(plane.normal, quad.across), 0.0f) + std::max(glm::dot(plane.normal, quad.down), 0.0f);
            return plane.distance_to(quad.corner) + reach >= 0;
        });
    }

private:
    mat4 to_clip_;
    std::array<Plane, 6> planes_; ///< Relative to the eye.
};

vec2 size_of(const Sprite& sprite) {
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

/// The check for every frame, of all that a style does not hold. The sum is NaN or infinite if any term is.
void check_geometry(const Sprite& sprite) {
    const vec2 sum = sprite.size * 0.0f + sprite.pivot + sprite.parallax;
    if (!std::isfinite(sum.x + sum.y + sprite.pixels_per_unit) || sprite.pixels_per_unit <= 0) check_content(sprite);
}

class SpritePlacer {
public:
    SpritePlacer(const SceneData& scene, const View& view, const CullOptions& options)
        : scene_(scene),
          frustum_(view, options),
          eye_(view.eye()),
          ahead_(-glm::transpose(mat3(view.view_matrix()))[2]),
          right_(glm::normalize(vec3(view.camera_matrix()[0]))),
          up_(glm::normalize(vec3(view.camera_matrix()[1]))) {}

    struct Counts {
        size_t hidden = 0;
        size_t placed = 0;
        bool in_order = true;
    };

    Counts place_run(std::span<const SpriteSource> sources, PlacedSprite* placed, SpriteStyles& styles) const {
        constexpr size_t lookahead = 24;
        const Affine* const worlds = scene_.poses.worlds();
        Counts counts;
        uint64_t last_order = 0;
        for (size_t i = 0; i < sources.size(); ++i) {
            const SpriteSource& coming = sources[std::min(i + lookahead, sources.size() - 1)];
            hwy::Prefetch(&coming.sprite->texture);
            hwy::Prefetch(&coming.sprite->pivot);
            hwy::Prefetch(&coming.sprite->parallax);
            hwy::Prefetch(&worlds[coming.slot]);

            const auto& [sprite, slot] = sources[i];
            if (scene_.appearances[slot].hidden) {
                ++counts.hidden;
                continue;
            }
            check_geometry(*sprite);
            PlacedSprite& next = placed[counts.placed];
            next.style = styles.index_of(*sprite);
            place_quad(*sprite, worlds[slot], next.quad);
            if (sprite->repeat == Repeat::None && !frustum_.may_see(next.quad)) continue;
            // Not from the eye, whose distance would round small steps in Z away.
            next.order = sprite_order(sprite->layer, glm::dot(worlds[slot].position(), ahead_));
            if (std::exchange(last_order, next.order) > next.order) counts.in_order = false;
            ++counts.placed;
        }
        return counts;
    }

private:
    // Written in place, because copying a struct that was just built a float at a time stalls the processor.
    void place_quad(const Sprite& sprite, const Affine& world, SpriteQuad& quad) const {
        vec3 x_axis(world.rows[0].x, world.rows[1].x, world.rows[2].x);
        vec3 y_axis(world.rows[0].y, world.rows[1].y, world.rows[2].y);
        if (sprite.billboard) [[unlikely]] {
            x_axis = right_ * glm::length(x_axis) * (world.is_mirrored() ? -1.0f : 1.0f);
            y_axis = up_ * glm::length(y_axis);
        }
        const vec2 size = size_of(sprite);
        const vec3 across = x_axis * (sprite.flip_x ? -size.x : size.x);
        const vec3 down = y_axis * (sprite.flip_y ? size.y : -size.y);
        const vec3 origin = world.position() - eye_ * vec3(sprite.parallax, 1);
        quad.corner = origin - across * sprite.pivot.x - down * (1 - sprite.pivot.y);
        quad.across = across;
        quad.down = down;
    }

    const SceneData& scene_;
    QuadFrustum frustum_;
    vec3 eye_;
    vec3 ahead_;
    vec3 right_;
    vec3 up_;
};

/// Whether no run starts earlier in the order than the one before it ends.
bool follow_in_order(std::span<const SpriteRun> runs) {
    uint64_t last = 0;
    for (const SpriteRun& run : runs) {
        if (run.sprites.empty()) continue;
        if (run.sprites.front().order < last) return false;
        last = run.sprites.back().order;
    }
    return true;
}

void gather_sprites(SceneData& scene, std::vector<SpriteSource>& sources) {
    sources.clear();
    scene.attachments.each_of_type(typeid(Sprite), [&](Slot slot, detail::Attachment& attachment) {
        if (slot == root_slot) return;
        SpriteSource& source = sources.emplace_back();
        source.sprite = &static_cast<detail::Attached<Sprite>&>(attachment).value;
        source.slot = slot;
    });
}

} // namespace

void cull_sprites(SceneData& scene, DrawList& list, const CullOptions& options) {
    SpriteList::Storage& storage = list.sprites.storage;
    gather_sprites(scene, storage.sources);
    const size_t count = storage.sources.size();
    list.sprites.runs.assign((count + sprites_per_run - 1) / sprites_per_run, {});
    if (count == 0) return;
    storage.run_styles.resize(list.sprites.runs.size());
    if (storage.placed.size() < count) storage.placed.resize(count);

    scene.poses.update(options.blend);
    const SpritePlacer placer(scene, list.view, options);
    std::atomic<size_t> hidden = 0;
    std::atomic<bool> each_in_order = true;
    parallel_for(count, sprites_per_run, [&](size_t begin, size_t end) {
        const size_t run = begin / sprites_per_run;
        SpriteStyles styles(storage.run_styles[run]);
        PlacedSprite* const placed = &storage.placed[begin];
        const auto counts = placer.place_run(std::span(storage.sources).subspan(begin, end - begin), placed, styles);
        list.sprites.runs[run] = {{placed, counts.placed}, storage.run_styles[run]};
        hidden += counts.hidden;
        if (!counts.in_order) each_in_order = false;
    });

    size_t drawn = 0;
    for (const SpriteRun& run : list.sprites.runs) drawn += run.sprites.size();
    list.stats += {.objects = count - hidden, .frustum_culled = count - hidden - drawn, .drawn = drawn};
    if (!each_in_order || !follow_in_order(list.sprites.runs)) sort_sprites(list.sprites);
}

} // namespace keel
