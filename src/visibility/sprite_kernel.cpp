#include "visibility/sprite_kernel.hpp"

#include <bit>
#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "visibility/sprite_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "core/transpose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

static_assert(sizeof(SpriteShape) == 32 && offsetof(PlacedSprite, style) == 36 && offsetof(PlacedSprite, order) == 40);
static_assert(std::endian::native == std::endian::little);

using Floats = hn::Vec<WideFloats>;

struct LaneVector {
    Floats x, y, z;
};

HWY_INLINE Floats dot_lanes(const LaneVector& a, const vec3& b) {
    const WideFloats d;
    return hn::MulAdd(a.x, hn::Set(d, b.x), hn::MulAdd(a.y, hn::Set(d, b.y), hn::Mul(a.z, hn::Set(d, b.z))));
}

/// Bits that, as an unsigned number, rise as the depth falls.
HWY_INLINE Floats nearness_bits(Floats depth) {
    const WideFloats d;
    const hn::RebindToSigned<WideFloats> di;
    // Subtracting from zero gives both zeros the same bits.
    const auto nearness = hn::BitCast(di, hn::Sub(hn::Zero(d), depth));
    return hn::BitCast(d, hn::Xor(nearness, hn::Or(hn::BroadcastSignBit(nearness), hn::SignBit(di))));
}

HWY_FLATTEN PlacedSprite* place_sprites_here(const SpriteView& view, const SpriteBlock& block, PlacedSprite* placed) {
    using namespace hn;
    const WideFloats d;
    constexpr size_t lanes = MaxLanes(WideFloats());
    for (size_t first = 0; first < block.count; first += lanes) {
        const auto index_of = [&](size_t lane) { return std::min(first + lane, block.count - 1); };
        LaneRow<WideFloats> world[3];
        LaneRow<WideFloats> shape[2];
        load_rows(d, [&](size_t lane) { return block.worlds[index_of(lane)]; }, world);
        load_rows(d, [&](size_t lane) { return &block.shapes[index_of(lane)]; }, shape);

        const LaneVector across{Mul(world[0].x, shape[0].x), Mul(world[1].x, shape[0].x), Mul(world[2].x, shape[0].x)};
        const LaneVector down{Mul(world[0].y, shape[0].y), Mul(world[1].y, shape[0].y), Mul(world[2].y, shape[0].y)};
        const auto corner_of = [&](Floats node, Floats eye, Floats side, Floats drop) HWY_ATTR {
            return NegMulAdd(drop, shape[0].w, NegMulAdd(side, shape[0].z, Sub(node, eye)));
        };
        const LaneVector corner{corner_of(world[0].w, Mul(Set(d, view.eye.x), shape[1].x), across.x, down.x),
                                corner_of(world[1].w, Mul(Set(d, view.eye.y), shape[1].y), across.y, down.y),
                                corner_of(world[2].w, Set(d, view.eye.z), across.z, down.z)};

        // A quad that has overflowed fails these too.
        auto seen = FirstN(d, lanes);
        for (const Plane& plane : view.planes) {
            const Floats reach =
                Add(Max(dot_lanes(across, plane.normal), Zero(d)), Max(dot_lanes(down, plane.normal), Zero(d)));
            seen = And(seen, Ge(Add(dot_lanes(corner, plane.normal), reach), Set(d, -plane.offset)));
        }
        const uint64_t kept = bits_of(d, seen) | block.never_culled >> first;

        PlacedSprite discarded;
        PlacedSprite* places[lanes];
        for (size_t lane = 0; lane < lanes; ++lane) {
            const bool keep = (kept >> lane & 1) != 0 && first + lane < block.count;
            places[lane] = keep ? placed : &discarded;
            placed += keep;
        }
        // Not from the eye, whose distance would round small steps in Z away.
        const Floats depth = dot_lanes({world[0].w, world[1].w, world[2].w}, view.ahead);
        const LaneRow<WideFloats> rows[3] = {{corner.x, corner.y, corner.z, across.x},
                                             {across.y, across.z, down.x, down.y},
                                             {down.z, shape[1].z, nearness_bits(depth), shape[1].w}};
        store_rows(d, [&](size_t lane) { return places[lane]; }, rows);
    }
    return placed;
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(place_sprites_here);

PlacedSprite* place_sprites(const SpriteView& view, const SpriteBlock& block, PlacedSprite* placed) {
    return HWY_DYNAMIC_DISPATCH(place_sprites_here)(view, block, placed);
}

} // namespace keel
#endif
