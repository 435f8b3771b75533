#include <keel/terrain/generate_terrain.hpp>

#include <keel/core/parallel.hpp>
#include <keel/math/random.hpp>

#include "core/fail.hpp"
#include "terrain/heightfield.hpp"
#include "terrain/import/default_relief.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace keel {
namespace {

/// Smooth noise within about -1..1, and its slope.
struct SlopedNoise {
    float value;
    vec2 slope;
};

/// Perlin's gradient noise, with the analytic derivative of Quilez, "Gradient noise derivatives".
class GradientLattice {
public:
    explicit GradientLattice(Random& random) : salt_(random.bits()) {
        for (vec2& gradient : gradients_) gradient = random.direction_2d() * gradient_length;
    }

    SlopedNoise at(vec2 place) const {
        const vec2 corner = glm::floor(place);
        const ivec2 cell(corner);
        const vec2 within = place - corner;
        const vec2 blend = within * within * within * (within * (within * 6.0f - 15.0f) + 10.0f);
        const vec2 blend_rate = 30.0f * within * within * (within - 1.0f) * (within - 1.0f);

        const auto along_row = [&](int row) {
            const SlopedNoise west = ramp(cell, {0, row}, within);
            return mixed(west, ramp(cell, {1, row}, within), blend.x, {blend_rate.x, 0});
        };
        return mixed(along_row(0), along_row(1), blend.y, {0, blend_rate.y});
    }

private:
    static constexpr float gradient_length = 1.5f;
    static constexpr int index_bits = 8;

    static SlopedNoise mixed(const SlopedNoise& from, const SlopedNoise& to, float share, vec2 share_slope) {
        const float rise = to.value - from.value;
        return {from.value + rise * share, from.slope + (to.slope - from.slope) * share + rise * share_slope};
    }

    SlopedNoise ramp(ivec2 cell, ivec2 corner, vec2 within) const {
        const glm::uvec2 point(cell + corner);
        uint32_t hash = (point.x * 0x9E3779B1u) ^ (point.y * 0x85EBCA77u) ^ salt_;
        hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
        const vec2 gradient = gradients_[hash >> (32 - index_bits)];
        return {glm::dot(gradient, within - vec2(corner)), gradient};
    }

    uint32_t salt_;
    std::array<vec2, 1 << index_bits> gradients_{};
};

/// Heights in no particular unit, over a map whose longer side is 1 long.
class MadeUpLand {
public:
    MadeUpLand(Random random, int longer_side)
        : noise_(random),
          origin_(random.point_in(Rect{vec2(0), vec2(16)})),
          octaves_(std::max(static_cast<int>(std::bit_width(static_cast<unsigned>(longer_side))) - 3, 1)) {}

    float hills(vec2 place) const {
        const vec2 broad = origin_ + place * 2.3f;
        const SlopedNoise region = noise_.at(broad);
        // Bending the plane keeps ridges from running along the lattice.
        const vec2 bent = broad * 1.7f + region.slope * 0.09f;
        const float ruggedness = glm::smoothstep(-0.6f, 0.6f, region.value);
        return region.value * 0.45f + ridges(bent) * glm::mix(0.25f, 1.0f, ruggedness);
    }

    /// `from_centre` is -1..1 across the map each way.
    float islands(vec2 place, vec2 from_centre) const {
        const float masses = noise_.at(origin_ - place * 5.0f).value;
        const vec2 inland = 1.0f - from_centre * from_centre;
        return (hills(place * 1.3f) + masses * 0.6f + 1.3f) * glm::smoothstep(0.0f, 0.6f, inland.x * inland.y);
    }

private:
    /// Detail gathers on the crests and thins on steep ground, as it does after erosion.
    float ridges(vec2 place) const {
        constexpr float crest_rounding = 0.006f;
        float sum = 0;
        float weight = 0.6f;
        vec2 slope(0);
        for (int octave = 0; octave < octaves_; ++octave) {
            const SlopedNoise noise = noise_.at(place);
            const float crest = 1 - std::sqrt(noise.value * noise.value + crest_rounding) * 1.6f;
            slope += noise.slope * weight;
            sum += weight * crest * std::abs(crest) / (1 + glm::dot(slope, slope) * 0.35f);
            weight *= 0.40f + 0.12f * crest;
            // Twice as fine, and turned so that the lattices do not line up.
            place = {1.6f * place.x - 1.2f * place.y, 1.2f * place.x + 1.6f * place.y};
        }
        return sum;
    }

    GradientLattice noise_;
    vec2 origin_;
    int octaves_;
};

void check_generator_options(const GeneratorOptions& options) {
    if (options.samples != glm::clamp(options.samples, 2, max_terrain_side)) {
        fail("generate_terrain: a terrain has 2 to {} samples a side, not {} x {}", max_terrain_side, options.samples.x,
             options.samples.y);
    }
    if (!(options.cell_size > 0 && std::isfinite(options.cell_size))) {
        fail("generate_terrain: the cell size must be finite and above 0, not {}", options.cell_size);
    }
    check_relief(options.height, "generate_terrain");
}

std::vector<float> unscaled_land(const GeneratorOptions& options) {
    constexpr size_t rows_a_task = 8;
    const vec2 cells(options.samples - 1);
    const float longer = std::max(cells.x, cells.y);
    const MadeUpLand land(Random(options.seed), static_cast<int>(longer));
    const size_t width = options.samples.x;
    std::vector<float> heights(width * options.samples.y);
    parallel_for(options.samples.y, rows_a_task, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            for (size_t column = 0; column < width; ++column) {
                const vec2 sample(column, row);
                heights[row * width + column] = options.shape == TerrainShape::Hills
                                                    ? land.hills(sample / longer)
                                                    : land.islands(sample / longer, sample / cells * 2.0f - 1.0f);
            }
        }
    });
    return heights;
}

/// From a share of the whole rise to a share of the peak's height above the sea, with gentle beaches.
float island_profile(float share) {
    constexpr float sea_level = 0.55f;
    constexpr float beach_slope = 0.3f;
    const float above = (share - sea_level) / (1 - sea_level);
    return above > 0 ? above * glm::mix(beach_slope, 1.0f, above) : above * beach_slope / (1 - above);
}

/// Broad valley floors.
float hill_profile(float share) {
    return share * glm::mix(0.35f, 1.0f, share);
}

} // namespace

std::vector<float> generate_heights(const GeneratorOptions& options) {
    check_generator_options(options);
    std::vector<float> heights = unscaled_land(options);
    const auto [lowest, highest] = std::ranges::minmax(heights);
    const float rise = highest > lowest ? highest - lowest : 1;
    const float peak = options.height.value_or(default_relief(options.samples, vec2(options.cell_size)));
    for (float& height : heights) {
        const float share = (height - lowest) / rise;
        height = peak * (options.shape == TerrainShape::Hills ? hill_profile(share) : island_profile(share));
    }
    return heights;
}

Terrain generate_terrain(const GeneratorOptions& options) {
    Terrain terrain(std::make_shared<Heightfield>(options.samples, generate_heights(options), vec2(options.cell_size),
                                                  "generate_terrain"));
    TerrainLook look = options.look;
    if (options.shape == TerrainShape::Islands && !look.shore_height) look.shore_height = 0.0f;
    terrain.set_look(look);
    return terrain;
}

} // namespace keel
