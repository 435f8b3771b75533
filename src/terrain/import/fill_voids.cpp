// Cascadic multigrid for Laplace's equation (Bornemann and Deuflhard, 1996): a void is filled at half the resolution
// first, and that guess is then relaxed.
#include "terrain/import/fill_voids.hpp"

#include "terrain/import/readers.hpp"

#include <algorithm>
#include <vector>

namespace keel {
namespace {

struct VoidLevel {
    ivec2 size;
    std::span<float> values;

    /// Past the edge is the nearest cell.
    float& at(ivec2 place) const {
        const ivec2 inside = glm::clamp(place, ivec2(0), size - 1);
        return values[static_cast<size_t>(inside.y) * size.x + inside.x];
    }

    float between(vec2 point) const {
        const ivec2 corner(glm::floor(point));
        const vec2 share = point - vec2(corner);
        const auto along = [&](int row) {
            return glm::mix(at(corner + ivec2(0, row)), at(corner + ivec2(1, row)), share.x);
        };
        return glm::mix(along(0), along(1), share.y);
    }
};

float mean_of_known(std::initializer_list<float> values) {
    float sum = 0;
    float count = 0;
    for (const float value : values) {
        if (std::isnan(value)) continue;
        sum += value;
        ++count;
    }
    return count > 0 ? sum / count : void_height;
}

void halve_level(const VoidLevel& fine, const VoidLevel& coarse) {
    for (int row = 0; row < coarse.size.y; ++row) {
        for (int column = 0; column < coarse.size.x; ++column) {
            const auto part = [&](int x, int y) { return fine.at({2 * column + x, 2 * row + y}); };
            coarse.at({column, row}) = mean_of_known({part(0, 0), part(1, 0), part(0, 1), part(1, 1)});
        }
    }
}

template <class Visit>
void for_each_void(ivec2 size, const std::vector<uint8_t>& is_void, Visit visit) {
    for (int row = 0; row < size.y; ++row) {
        const uint8_t* first = &is_void[static_cast<size_t>(row) * size.x];
        const uint8_t* last = first + size.x;
        for (const uint8_t* cell = std::find(first, last, 1); cell != last; cell = std::find(cell + 1, last, 1)) {
            visit(ivec2(cell - first, row));
        }
    }
}

void fill_level(const VoidLevel& level, int sweeps) {
    std::vector<uint8_t> is_void(level.values.size());
    std::ranges::transform(level.values, is_void.begin(), [](float value) { return std::isnan(value); });
    if (std::ranges::find(is_void, 1) == is_void.end()) return;

    const ivec2 half = (level.size + 1) / 2;
    std::vector<float> coarse_values(static_cast<size_t>(half.x) * half.y);
    const VoidLevel coarse{half, coarse_values};
    halve_level(level, coarse);
    // Twice the sweeps over a quarter of the cells keeps the sum linear.
    constexpr int most_sweeps = 128;
    fill_level(coarse, std::min(sweeps * 2, most_sweeps));

    for_each_void(level.size, is_void,
                  [&](ivec2 place) { level.at(place) = coarse.between((vec2(place) - 0.5f) / 2.0f); });
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for_each_void(level.size, is_void, [&](ivec2 place) {
            const auto beside = [&](int x, int y) { return level.at(place + ivec2(x, y)); };
            level.at(place) = (beside(0, -1) + beside(0, 1) + beside(1, 0) + beside(-1, 0)) / 4;
        });
    }
}

} // namespace

void fill_voids(ivec2 size, std::span<float> values) {
    constexpr int finest_sweeps = 6;
    fill_level({size, values}, finest_sweeps);
}

} // namespace keel
