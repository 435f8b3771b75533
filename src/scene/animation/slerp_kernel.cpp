// Spherical interpolation, one rotation to a lane, with polynomials in place of the arc cosine and the sines.
#include "scene/animation/slerp_kernel.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scene/animation/slerp_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "scene/pose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

using SlerpFloats = hn::CappedTag<float, 8>;
using SlerpLanes = hn::Vec<SlerpFloats>;
using Rotations = LaneRow<SlerpFloats>;
constexpr size_t slerp_lanes = hn::MaxLanes(SlerpFloats());

/// acos(x) / sqrt(1 - x) over 0..1, highest power first: Abramowitz and Stegun 4.4.46.
constexpr std::array arc_cosine_terms{-0.0012624911f, 0.0066700901f, -0.0170881256f, 0.0308918810f,
                                      -0.0501743046f, 0.0889789874f, -0.2145988016f, 1.5707963050f};
/// sin(x) / x in powers of x squared.
constexpr std::array sine_terms{-1.0f / 39916800, 1.0f / 362880, -1.0f / 5040, 1.0f / 120, -1.0f / 6, 1.0f};

template <size_t Count>
HWY_INLINE SlerpLanes polynomial(const std::array<float, Count>& terms, SlerpLanes x) {
    SlerpLanes sum = hn::Set(SlerpFloats(), terms[0]);
    unrolled<Count - 1>([&](size_t term)
                            HWY_ATTR { sum = hn::MulAdd(sum, x, hn::Set(SlerpFloats(), terms[term + 1])); });
    return sum;
}

HWY_INLINE Rotations slerp(const Rotations& from, const Rotations& to, SlerpLanes share) {
    using namespace hn;
    const SlerpLanes one = Set(SlerpFloats(), 1.0f);
    const SlerpLanes dot = dot_rows(from, to);
    const SlerpLanes cosine = Min(Abs(dot), one);
    const SlerpLanes arc = polynomial(arc_cosine_terms, cosine);
    const SlerpLanes angle_squared = Mul(Sub(one, cosine), Mul(arc, arc));
    // Sines over the whole angle, so that equal rotations divide nothing by zero.
    const auto sine_of = [&](SlerpLanes part) HWY_ATTR {
        return Mul(part, polynomial(sine_terms, Mul(Mul(part, part), angle_squared)));
    };
    const SlerpLanes whole = sine_of(one);
    const SlerpLanes from_weight = Div(sine_of(Sub(one, share)), whole);
    const SlerpLanes to_weight = CopySign(Div(sine_of(share), whole), dot);
    return {MulAdd(from.x, from_weight, Mul(to.x, to_weight)), MulAdd(from.y, from_weight, Mul(to.y, to_weight)),
            MulAdd(from.z, from_weight, Mul(to.z, to_weight)), MulAdd(from.w, from_weight, Mul(to.w, to_weight))};
}

// In both, spare lanes repeat the last rotation.

HWY_FLATTEN void sample_spherical_here(const ClipData& clip, const KeyPlace* places, const uint32_t* rows, vec4* pose) {
    const SlerpFloats d;
    const size_t count = clip.spherical_count;
    const Channel* const channels = clip.channels.data();
    const vec4* const keys = clip.rows.data();
    for (size_t first = 0; first < count; first += slerp_lanes) {
        const auto index_in = [&](size_t lane) { return std::min(first + lane, count - 1); };
        HWY_ALIGN float fractions[slerp_lanes];
        const auto keys_of = [&](size_t lane) {
            const Channel& channel = channels[index_in(lane)];
            const KeyPlace& place = places[channel.timeline];
            fractions[lane] = place.fraction;
            return keys + channel.first_row + place.key;
        };
        Rotations ends[2];
        load_rows(d, keys_of, ends);
        store_rows(d, [&](size_t lane) { return pose + rows[index_in(lane)]; },
                   {slerp(ends[0], ends[1], hn::Load(d, fractions))});
    }
}

HWY_FLATTEN void slerp_toward_here(std::span<vec4> rotations, const vec4* others, float share) {
    const SlerpFloats d;
    for (size_t first = 0; first < rotations.size(); first += slerp_lanes) {
        const auto lanes_of = [&](auto* all) {
            return [&, all](size_t lane) { return all + std::min(first + lane, rotations.size() - 1); };
        };
        Rotations from[1];
        Rotations to[1];
        load_rows(d, lanes_of(rotations.data()), from);
        load_rows(d, lanes_of(others), to);
        store_rows(d, lanes_of(rotations.data()), {slerp(from[0], to[0], hn::Set(d, share))});
    }
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(sample_spherical_here);
HWY_EXPORT(slerp_toward_here);

void sample_spherical(const ClipData& clip, const KeyPlace* places, const uint32_t* rows, vec4* pose) {
    HWY_DYNAMIC_DISPATCH(sample_spherical_here)(clip, places, rows, pose);
}

void slerp_toward(std::span<vec4> rotations, const vec4* others, float share) {
    HWY_DYNAMIC_DISPATCH(slerp_toward_here)(rotations, others, share);
}

} // namespace keel
#endif
