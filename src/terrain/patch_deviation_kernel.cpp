#include "terrain/patch_deviation.hpp"

#include "terrain/detail_tree.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/patch_deviation_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr int patch_cells = DetailTree::patch_cells;
constexpr int stride = HeightTiles::tile_samples;

/// For each finer sample along one axis: where its patch cell starts, and how far across that cell it lies.
template <int Ratio>
struct PatchAxis {
    PatchAxis(int step, int cells_to_edge) {
        for (int i = 0; i <= patch_cells * Ratio; ++i) {
            starts[i] = std::min(i / Ratio, patch_cells - 1) * Ratio;
            const int width = std::clamp(cells_to_edge - starts[i] * step, 1, Ratio * step);
            fractions[i] = static_cast<float>(std::min((i - starts[i]) * step, width)) / static_cast<float>(width);
        }
    }

    std::array<int32_t, stride> starts;
    std::array<float, stride> fractions;
};

// Works down one strip of columns at a time, so that a cell's corners stay in registers.
template <int Ratio>
float deviation_at_ratio(const float* fine, int step, int columns_to_edge, int rows_to_edge) {
    constexpr int count = patch_cells * Ratio + 1;
    const hn::CappedTag<float, 16> tag;
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const PatchAxis<Ratio> columns(step, columns_to_edge);
    const PatchAxis<Ratio> rows = rows_to_edge == columns_to_edge ? columns : PatchAxis<Ratio>(step, rows_to_edge);
    auto worst = hn::Zero(tag);
    for (int strip = 0; strip < count; strip += lanes) {
        const int x = std::min(strip, count - lanes);
        const auto west = hn::LoadU(hn::RebindToSigned<decltype(tag)>(), &columns.starts[x]);
        const auto across = hn::LoadU(tag, &columns.fractions[x]);
        auto north_west = hn::GatherIndex(tag, fine, west);
        auto north_east = hn::GatherIndex(tag, fine + Ratio, west);
        for (int south = Ratio; south < count; south += Ratio) {
            const auto south_west = hn::GatherIndex(tag, fine + south * stride, west);
            const auto south_east = hn::GatherIndex(tag, fine + south * stride + Ratio, west);
            const int end = south + 1 == count ? count : south;
            for (int y = south - Ratio; y < end; ++y) {
                const auto down = hn::Set(tag, rows.fractions[y]);
                const auto diagonal = hn::Min(across, down);
                auto drawn = hn::Add(north_west, hn::Mul(hn::Sub(south_east, north_west), diagonal));
                drawn = hn::Add(drawn, hn::Mul(hn::Sub(north_east, north_west), hn::Sub(across, diagonal)));
                drawn = hn::Add(drawn, hn::Mul(hn::Sub(south_west, north_west), hn::Sub(down, diagonal)));
                worst = hn::Max(worst, hn::AbsDiff(drawn, hn::LoadU(tag, fine + y * stride + x)));
            }
            north_west = south_west;
            north_east = south_east;
        }
    }
    return hn::GetLane(hn::MaxOfLanes(tag, worst));
}

} // namespace

float measure_deviation(const float* fine, int ratio, int step, int columns_to_edge, int rows_to_edge) {
    return ratio == 2 ? deviation_at_ratio<2>(fine, step, columns_to_edge, rows_to_edge)
                      : deviation_at_ratio<4>(fine, step, columns_to_edge, rows_to_edge);
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(measure_deviation);

float patch_deviation(const float* fine, int ratio, int step, ivec2 cells_to_edge) {
    // How far off the edge is does not matter once it is past the patch, and then both axes are alike.
    const ivec2 to_edge = glm::min(cells_to_edge, DetailTree::patch_cells * ratio * step);
    return HWY_DYNAMIC_DISPATCH(measure_deviation)(fine, ratio, step, to_edge.x, to_edge.y);
}

} // namespace keel
#endif
