#include "maker/islands.hpp"

#include <limits>

namespace broadside {
namespace {

constexpr float ocean_floor = -14;

struct Island {
    vec2 center;
    float radius;
    float peak;
};

// Large islands first, so that islets fill the gaps between them.
std::vector<Island> scatter_islands(uint32_t seed, float reach) {
    constexpr int attempts = 90;
    constexpr float narrowest_strait = 72;
    Random random(seed);
    std::vector<Island> islands;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const float smallness = std::sqrt(static_cast<float>(attempt) / attempts);
        const float radius = glm::mix(125.0f, 26.0f, smallness);
        const Island island{random.point_in(within(vec2(reach - radius))), radius, radius * random.range(0.3f, 0.6f)};
        const bool crowded = std::ranges::any_of(islands, [&](const Island& other) {
            return glm::distance(island.center, other.center) < radius + other.radius + narrowest_strait;
        });
        if (!crowded) islands.push_back(island);
    }
    return islands;
}

// A shelf that rises gently through the waterline to a beach, with hills inland.
float island_height(const Island& island, float inland, float ruggedness) {
    constexpr float shelf_slope = 0.2f;
    constexpr float beach_height = 3;
    constexpr float beach_width = 8;
    const float shelf = std::min(inland * shelf_slope, beach_height);
    if (inland < beach_width) return shelf;
    const float hill = glm::smoothstep(beach_width, island.radius * 1.1f, inland);
    return shelf + hill * island.peak * ruggedness;
}

// The height under which most of the map lies, but well below the top, so that a wide plateau stays dry.
float choose_sea_level(std::vector<float> heights) {
    constexpr float flooded_share = 0.66f;
    constexpr float most_of_relief = 0.8f;
    const auto [lowest, highest] = std::ranges::minmax(heights);
    const auto level = heights.begin() + static_cast<ptrdiff_t>(flooded_share * static_cast<float>(heights.size()));
    std::ranges::nth_element(heights, level);
    return std::min(*level, glm::mix(lowest, highest, most_of_relief));
}

// The terrain's own heights, on a grid whose longer side suits the ship.
Grid resample(const Terrain& terrain) {
    constexpr float longer_side = 1300;
    constexpr int fewest_cells = 320;
    constexpr int most_cells = 1024;
    const Box bounds = terrain.bounds();
    const vec2 extent = on_map(bounds.size());
    const int cells = std::clamp(std::max(terrain.samples().x, terrain.samples().y) - 1, fewest_cells, most_cells);
    const float cell = longer_side / static_cast<float>(cells);
    // A sliver is widened, to leave room for land between its coasts.
    const vec2 proportions = glm::max(extent / std::max(extent.x, extent.y), 0.25f);
    const ivec2 points = ivec2(glm::round(proportions * static_cast<float>(cells))) + 1;
    const vec2 scale = extent / (vec2(points - 1) * cell);

    return Grid(points, cell, [&](vec2 place) {
        const vec2 source = glm::clamp(place * scale, on_map(bounds.min), on_map(bounds.max));
        return terrain.height_at(source.x, source.y).value_or(bounds.min.y);
    });
}

// Adds a margin in which the land, mirrored, sinks along a ragged coast instead of ending in a wall.
Grid surround_with_sea(const Grid& land, uint32_t seed) {
    constexpr float margin = 150;
    const ivec2 points = land.size + 2 * static_cast<int>(margin / land.cell);
    return Grid(points, land.cell, [&](vec2 place) {
        const vec2 edge = glm::clamp(place, -land.reach(), land.reach());
        const float coast_width = margin * (0.55f + 0.3f * noise(place / 90.0f, seed, 3));
        const float sunk = glm::smoothstep(0.0f, coast_width, glm::distance(place, edge));
        return glm::mix(land.at(2.0f * edge - place), ocean_floor, sunk);
    });
}

} // namespace

Grid generate_islands(uint32_t seed) {
    const std::vector<Island> islands = scatter_islands(seed, 350);
    return Grid(ivec2(385), 2.5f, [&](vec2 place) {
        // Bending space turns round islands into capes and coves.
        const vec2 bend{noise(place / 85.0f, seed + 10, 3), noise(place / 85.0f, seed + 20, 3)};
        const float ridges = 1.15f - 1.3f * std::abs(noise(place / 70.0f, seed + 30, 4));
        float height = ocean_floor;
        for (const Island& island : islands) {
            const float inland = island.radius - glm::distance(place + 42.0f * bend, island.center);
            height = std::max(height, island_height(island, inland, ridges));
        }
        // Round numbers pack into a small level file.
        constexpr float steps_in_a_metre = 32;
        return std::round(height * steps_in_a_metre) / steps_in_a_metre;
    });
}

Grid flood(const Terrain& terrain, uint32_t seed) {
    constexpr float summit = 70;
    Grid land = resample(terrain);
    const auto [lowest, highest] = std::ranges::minmax(land.values);
    const float rounding = 64 * std::numeric_limits<float>::epsilon() * std::max(std::abs(lowest), std::abs(highest));
    if (highest - lowest <= rounding) return generate_islands(seed);

    const float sea_level = choose_sea_level(land.values);
    for (float& height : land.values) {
        // The slope is halved at the waterline, which makes beaches and shallows of a mountainside.
        const float share = (height - sea_level) / (highest - sea_level);
        height = std::max(summit * share * (1 + std::abs(share)) / 2, ocean_floor);
    }
    return surround_with_sea(land, seed);
}

} // namespace broadside
