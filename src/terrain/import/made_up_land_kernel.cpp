#include "terrain/import/made_up_land.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/import/made_up_land_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr size_t most_lanes = 16;
using FloatTag = hn::CappedTag<float, most_lanes>;
using BitsTag = hn::RebindToUnsigned<FloatTag>;
using IndexTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Bits = hn::Vec<BitsTag>;

HWY_INLINE Floats all(float value) {
    return hn::Set(FloatTag(), value);
}

HWY_INLINE Bits times(Bits bits, uint32_t factor) {
    return hn::Mul(bits, hn::Set(BitsTag(), factor));
}

HWY_INLINE Floats smooth_step(float from, float to, Floats at) {
    const Floats share = hn::Min(hn::Max((at - all(from)) / all(to - from), all(0)), all(1));
    return share * share * (all(3) - all(2) * share);
}

/// Smooth noise within about -1..1, and its slope.
struct SlopedNoise {
    Floats value;
    Floats slope_x;
    Floats slope_y;
};

/// Where places lie in the lattice, along one of its axes.
struct LatticeAxis {
    Floats within;
    Floats blend;
    Floats blend_rate;
    Bits near_hash;
    Bits far_hash;
};

HWY_INLINE LatticeAxis lattice_axis(Floats place, uint32_t hash_factor) {
    const Floats corner = hn::Floor(place);
    const Floats within = place - corner;
    const Bits hash = times(hn::BitCast(BitsTag(), hn::ConvertTo(IndexTag(), corner)), hash_factor);
    return {within, within * within * within * (within * (within * all(6) - all(15)) + all(10)),
            all(30) * within * within * (within - all(1)) * (within - all(1)), hash,
            hn::Add(hash, hn::Set(BitsTag(), hash_factor))};
}

/// The plane through one corner of a cell, at an offset from that corner.
HWY_INLINE SlopedNoise ramp(const MadeUpLand& land, Bits column_hash, Bits row_hash, Floats x, Floats y) {
    Bits hash = hn::Xor(hn::Xor(column_hash, row_hash), hn::Set(BitsTag(), land.salt));
    hash = times(hn::Xor(hash, hn::ShiftRight<15>(hash)), 0x2C1B3C6Du);
    const auto index = hn::BitCast(IndexTag(), hn::ShiftRight<32 - MadeUpLand::gradient_index_bits>(hash));
    const Floats slope_x = hn::GatherIndex(FloatTag(), land.gradient_x.data(), index);
    const Floats slope_y = hn::GatherIndex(FloatTag(), land.gradient_y.data(), index);
    return {slope_x * x + slope_y * y, slope_x, slope_y};
}

/// `slope_along` is the slope that the change of the blend itself adds to.
HWY_INLINE SlopedNoise mixed(const SlopedNoise& from, const SlopedNoise& to, const LatticeAxis& axis,
                             Floats SlopedNoise::* slope_along) {
    const Floats rise = to.value - from.value;
    SlopedNoise noise{from.value + rise * axis.blend, from.slope_x + (to.slope_x - from.slope_x) * axis.blend,
                      from.slope_y + (to.slope_y - from.slope_y) * axis.blend};
    noise.*slope_along = noise.*slope_along + rise * axis.blend_rate;
    return noise;
}

HWY_INLINE SlopedNoise along_row(const MadeUpLand& land, const LatticeAxis& x, Bits row_hash, Floats y) {
    return mixed(ramp(land, x.near_hash, row_hash, x.within, y), ramp(land, x.far_hash, row_hash, x.within - all(1), y),
                 x, &SlopedNoise::slope_x);
}

/// Perlin's gradient noise, with the analytic derivative of Quilez, "Gradient noise derivatives".
HWY_INLINE SlopedNoise gradient_noise(const MadeUpLand& land, Floats place_x, Floats place_y) {
    const LatticeAxis x = lattice_axis(place_x, 0x9E3779B1u);
    const LatticeAxis y = lattice_axis(place_y, 0x85EBCA77u);
    return mixed(along_row(land, x, y.near_hash, y.within), along_row(land, x, y.far_hash, y.within - all(1)), y,
                 &SlopedNoise::slope_y);
}

/// Detail gathers on the crests and thins on steep ground, as it does after erosion.
HWY_INLINE Floats ridges(const MadeUpLand& land, Floats x, Floats y) {
    constexpr float crest_rounding = 0.006f;
    Floats sum = all(0);
    Floats weight = all(0.6f);
    Floats slope_x = all(0);
    Floats slope_y = all(0);
    for (int octave = 0; octave < land.octaves; ++octave) {
        const SlopedNoise noise = gradient_noise(land, x, y);
        const Floats crest = all(1) - hn::Sqrt(noise.value * noise.value + all(crest_rounding)) * all(1.6f);
        slope_x = slope_x + noise.slope_x * weight;
        slope_y = slope_y + noise.slope_y * weight;
        const Floats steepness = slope_x * slope_x + slope_y * slope_y;
        sum = sum + weight * crest * hn::Abs(crest) / (all(1) + steepness * all(0.35f));
        weight = weight * (all(0.40f) + all(0.12f) * crest);
        // Twice as fine, and turned so that the lattices do not line up.
        const Floats turned_x = all(1.6f) * x - all(1.2f) * y;
        y = all(1.2f) * x + all(1.6f) * y;
        x = turned_x;
    }
    return sum;
}

/// Over a map whose longer side is 1 long.
HWY_INLINE Floats hills(const MadeUpLand& land, Floats x, Floats y) {
    const Floats broad_x = all(land.origin.x) + x * all(2.3f);
    const Floats broad_y = all(land.origin.y) + y * all(2.3f);
    const SlopedNoise region = gradient_noise(land, broad_x, broad_y);
    // Bending the plane keeps ridges from running along the lattice.
    const Floats bent_x = broad_x * all(1.7f) + region.slope_x * all(0.09f);
    const Floats bent_y = broad_y * all(1.7f) + region.slope_y * all(0.09f);
    const Floats ruggedness = smooth_step(-0.6f, 0.6f, region.value);
    return region.value * all(0.45f) + ridges(land, bent_x, bent_y) * (all(0.25f) * (all(1) - ruggedness) + ruggedness);
}

/// From 0 at each edge of the map to 1 between them.
HWY_INLINE Floats inland(Floats sample, float cells) {
    const Floats from_centre = sample / all(cells) * all(2) - all(1);
    return all(1) - from_centre * from_centre;
}

HWY_INLINE Floats land_height(const MadeUpLand& land, Floats column, Floats row) {
    const vec2 cells(land.samples - 1);
    const Floats x = column / all(std::max(cells.x, cells.y));
    const Floats y = row / all(std::max(cells.x, cells.y));
    const bool is_hills = land.shape == TerrainShape::Hills;
    const Floats fineness = all(is_hills ? 1 : 1.3f);
    const Floats height = hills(land, x * fineness, y * fineness);
    if (is_hills) return height;

    const Floats masses = gradient_noise(land, all(land.origin.x) - x * all(5), all(land.origin.y) - y * all(5)).value;
    const Floats shelf = smooth_step(0, 0.6f, inland(column, cells.x) * inland(row, cells.y));
    return (height + masses * all(0.6f) + all(1.3f)) * shelf;
}

} // namespace

void fill_land_row(const MadeUpLand& land, int row, std::span<float> heights) {
    const size_t lanes = hn::Lanes(FloatTag());
    for (size_t first = 0; first < heights.size(); first += lanes) {
        const Floats columns = hn::Iota(FloatTag(), static_cast<float>(first));
        std::array<float, most_lanes> batch;
        hn::StoreU(land_height(land, columns, all(static_cast<float>(row))), FloatTag(), batch.data());
        std::copy_n(batch.begin(), std::min(lanes, heights.size() - first), &heights[first]);
    }
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(fill_land_row);

void make_land_row(const MadeUpLand& land, int row, std::span<float> heights) {
    HWY_DYNAMIC_DISPATCH(fill_land_row)(land, row, heights);
}

} // namespace keel
#endif
