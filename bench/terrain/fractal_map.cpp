// The diamond-square method of Fournier, Fussell and Carpenter (1982).
#include "terrain/fractal_map.hpp"

#include <algorithm>
#include <bit>
#include <random>
#include <stdexcept>

namespace bench {
namespace {

class DiamondSquare {
public:
    DiamondSquare(size_t side, unsigned seed) : side_(side), heights_(side * side), random_(seed) {}

    std::vector<float> make() && {
        constexpr float roughness = 0.55f;
        // The widest features are an eighth of the map, so that it has many hills rather than one slope.
        const size_t widest = std::max<size_t>((side_ - 1) / 8, 1);
        for (size_t row = 0; row < side_; row += widest) {
            for (size_t column = 0; column < side_; column += widest) at(column, row) = noise();
        }
        for (size_t half = widest / 2; half > 0; half /= 2) {
            amplitude_ *= half == widest / 2 ? roughness / 2 : roughness;
            fill_centers(half);
            fill_edges(half);
        }
        return std::move(heights_);
    }

private:
    float& at(size_t column, size_t row) { return heights_[row * side_ + column]; }
    float noise() { return amplitude_ * (2 * float(random_()) / float(std::minstd_rand::max()) - 1); }

    void fill_centers(size_t half) {
        for (size_t row = half; row < side_; row += 2 * half) {
            for (size_t column = half; column < side_; column += 2 * half) {
                const float north = at(column - half, row - half) + at(column + half, row - half);
                const float south = at(column - half, row + half) + at(column + half, row + half);
                at(column, row) = (north + south) / 4 + noise();
            }
        }
    }

    void fill_edges(size_t half) {
        // The map is mirrored at its borders.
        const auto before = [&](size_t i) { return i == 0 ? half : i - half; };
        const auto after = [&](size_t i) { return i == side_ - 1 ? i - half : i + half; };
        for (size_t row = 0; row < side_; row += half) {
            for (size_t column = (row + half) % (2 * half); column < side_; column += 2 * half) {
                const float across = at(before(column), row) + at(after(column), row);
                const float along = at(column, before(row)) + at(column, after(row));
                at(column, row) = (across + along) / 4 + noise();
            }
        }
    }

    size_t side_;
    std::vector<float> heights_;
    std::minstd_rand random_;
    float amplitude_ = 1;
};

} // namespace

std::vector<float> make_fractal_map(int side, unsigned seed) {
    if (side < 2 || !std::has_single_bit(unsigned(side - 1))) {
        throw std::invalid_argument("make_fractal_map: the side must be one more than a power of two");
    }
    std::vector<float> heights = DiamondSquare(size_t(side), seed).make();
    const auto [lowest, highest] = std::ranges::minmax(heights);
    const float scale = fractal_relief / (highest - lowest);
    for (float& height : heights) height = (height - lowest) * scale;
    return heights;
}

} // namespace bench
