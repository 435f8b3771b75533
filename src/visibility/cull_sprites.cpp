#include "visibility/cull_sprites.hpp"

#include <keel/core/parallel.hpp>

#include "scene/scene_data.hpp"
#include "scene/sprite_checks.hpp"
#include "visibility/cull_meshes.hpp"
#include "visibility/list_particles.hpp"
#include "visibility/sort_sprites.hpp"
#include "visibility/sprite_kernel.hpp"
#include "visibility/sprite_styles.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>

namespace keel {
namespace {

using ListedSprite = AttachmentStore::Listed;

const Sprite& sprite_of(const ListedSprite& listed) {
    return static_cast<const detail::Attached<Sprite>*>(listed.value)->value;
}

/// The check for every frame, of all that a style does not hold. The sum is NaN or infinite if any term is.
void check_geometry(const Sprite& sprite) {
    const vec2 sum = sprite.size * 0.0f + sprite.pivot + sprite.parallax;
    if (!std::isfinite(sum.x + sum.y + sprite.pixels_per_unit) || sprite.pixels_per_unit <= 0) check_content(sprite);
}

SpriteView sprite_view_of(const View& view, const CullOptions& options) {
    SpriteView result{view.eye(), -glm::transpose(mat3(view.view_matrix()))[2], culling_frustum(view, options).planes};
    for (Plane& plane : result.planes) plane.offset = plane.distance_to(view.eye());
    return result;
}

// Written in place, because copying a struct that was just built a float at a time stalls the processor.
void describe_shape(const Sprite& sprite, uint32_t style, SpriteShape& shape) {
    check_geometry(sprite);
    const vec2 size = sprite_size(sprite);
    shape.sides = {sprite.flip_x ? -size.x : size.x, sprite.flip_y ? size.y : -size.y};
    shape.origin = {sprite.pivot.x, 1 - sprite.pivot.y};
    shape.parallax = sprite.parallax;
    shape.style = style;
    shape.layer_order = static_cast<uint32_t>(sprite.layer) ^ 1u << 31;
}

class SpritePlacer {
public:
    SpritePlacer(const SceneData& scene, const View& view, const CullOptions& options)
        : scene_(scene),
          view_(sprite_view_of(view, options)),
          right_(glm::normalize(vec3(view.camera_matrix()[0]))),
          up_(glm::normalize(vec3(view.camera_matrix()[1]))) {}

    struct Counts {
        size_t shown = 0;
        size_t placed = 0;
    };

    Counts place_run(std::span<const ListedSprite> run, PlacedSprite* placed, SpriteStyles& styles) const {
        const Affine* const worlds = scene_.poses.worlds();
        SpriteBlock block;
        std::array<Affine, SpriteBlock::capacity> billboards;
        PlacedSprite* end = placed;
        size_t shown = 0;
        size_t count = 0;
        const auto flush = [&] {
            block.count = std::exchange(count, 0);
            shown += block.count;
            end = place_sprites(view_, block, end);
            block.never_culled = 0;
        };
        for (size_t i = 0; i < run.size(); ++i) {
            prefetch(run[std::min(i + lookahead, run.size() - 1)]);
            const Slot slot = run[i].slot;
            if (slot == root_slot || scene_.appearances[slot].hidden) continue;
            const Sprite& sprite = sprite_of(run[i]);
            const size_t place = count++;
            describe_shape(sprite, styles.index_of(sprite), block.shapes[place]);
            block.worlds[place] = sprite.billboard ? &(billboards[place] = facing_camera(worlds[slot])) : &worlds[slot];
            if (sprite.repeat != Repeat::None) block.never_culled |= uint64_t{1} << place;
            if (count == SpriteBlock::capacity) flush();
        }
        flush();
        return {shown, static_cast<size_t>(end - placed)};
    }

private:
    static constexpr size_t lookahead = 24;

    HWY_INLINE void prefetch(const ListedSprite& coming) const {
        if (!coming.value) return;
        hwy::Prefetch(&sprite_of(coming).texture);
        hwy::Prefetch(&sprite_of(coming).pivot);
        hwy::Prefetch(&sprite_of(coming).parallax);
        hwy::Prefetch(&scene_.poses.worlds()[coming.slot]);
    }

    HWY_NOINLINE Affine facing_camera(const Affine& world) const {
        mat4 matrix = world.matrix();
        matrix[0] = vec4(right_ * glm::length(matrix[0]) * (world.is_mirrored() ? -1.0f : 1.0f), 0);
        matrix[1] = vec4(up_ * glm::length(matrix[1]), 0);
        return to_affine(matrix);
    }

    const SceneData& scene_;
    SpriteView view_;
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

} // namespace

void cull_sprites(SceneData& scene, DrawList& list, const CullOptions& options) {
    SpriteList::Storage& storage = list.sprites.storage;
    const std::span listed = scene.attachments.list_of(typeid(Sprite));
    const ParticleLister particles(scene.owner, list.view, options, !listed.empty());
    const size_t sprite_runs = (listed.size() + sprites_per_run - 1) / sprites_per_run;
    const size_t run_count = sprite_runs + particles.run_count();
    list.sprites.runs.assign(run_count, {});
    list.stats += {.objects = particles.culled_count(), .frustum_culled = particles.culled_count()};
    if (run_count == 0) return;
    storage.run_styles.resize(run_count);
    if (storage.placed.size() < run_count * sprites_per_run) storage.placed.resize(run_count * sprites_per_run);

    scene.poses.update(options.blend);
    const SpritePlacer placer(scene, list.view, options);
    const auto place = [&](size_t run, PlacedSprite* placed) -> SpritePlacer::Counts {
        if (run >= sprite_runs) {
            const size_t count = particles.place_run(run - sprite_runs, placed, storage.run_styles[run]);
            return {count, count};
        }
        const std::span rest = listed.subspan(run * sprites_per_run);
        SpriteStyles styles(storage.run_styles[run]);
        return placer.place_run(rest.first(std::min(rest.size(), sprites_per_run)), placed, styles);
    };
    std::atomic<size_t> shown = 0;
    std::atomic<bool> each_in_order = true;
    parallel_for(run_count, 1, [&](size_t run, size_t /*end*/) {
        PlacedSprite* const placed = &storage.placed[run * sprites_per_run];
        const SpritePlacer::Counts counts = place(run, placed);
        list.sprites.runs[run] = {{placed, counts.placed}, storage.run_styles[run]};
        shown += counts.shown;
        if (!std::ranges::is_sorted(list.sprites.runs[run].sprites, {}, &PlacedSprite::order)) each_in_order = false;
    });

    size_t drawn = 0;
    for (const SpriteRun& run : list.sprites.runs) drawn += run.sprites.size();
    list.stats += {.objects = shown, .frustum_culled = shown - drawn, .drawn = drawn};
    if (!each_in_order || !follow_in_order(list.sprites.runs)) sort_sprites(list.sprites);
}

} // namespace keel
