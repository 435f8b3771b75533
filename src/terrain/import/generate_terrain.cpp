#include <keel/terrain/generate_terrain.hpp>

#include <keel/core/parallel.hpp>
#include <keel/math/random.hpp>

#include "core/fail.hpp"
#include "terrain/heightfield.hpp"
#include "terrain/import/default_relief.hpp"
#include "terrain/import/made_up_land.hpp"

#include <algorithm>
#include <bit>

namespace keel {
namespace {

MadeUpLand made_up_land(const GeneratorOptions& options) {
    constexpr float gradient_length = 1.5f;
    Random random(options.seed);
    MadeUpLand land{.samples = options.samples, .shape = options.shape, .salt = random.bits()};
    for (size_t index = 0; index < land.gradient_x.size(); ++index) {
        const vec2 gradient = random.direction_2d() * gradient_length;
        land.gradient_x[index] = gradient.x;
        land.gradient_y[index] = gradient.y;
    }
    land.origin = random.point_in(Rect{vec2(0), vec2(16)});
    const auto longer_side = static_cast<unsigned>(std::max(options.samples.x, options.samples.y) - 1);
    land.octaves = std::max(static_cast<int>(std::bit_width(longer_side)) - 3, 1);
    return land;
}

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
    const MadeUpLand land = made_up_land(options);
    const size_t width = options.samples.x;
    std::vector<float> heights(width * options.samples.y);
    parallel_for(options.samples.y, rows_a_task, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            make_land_row(land, static_cast<int>(row), std::span(heights).subspan(row * width, width));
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
