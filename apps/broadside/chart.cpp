#include "chart.hpp"

#include <numbers>
#include <optional>
#include <utility>

namespace broadside {
namespace {

// A chamfer distance transform: one sweep down the grid and one back up.
Grid distance_to_land(const Grid& heights) {
    Grid distances = heights;
    const float farthest = 2 * glm::length(heights.reach());
    for (float& value : distances.values) value = value > 0 ? 0 : farthest;

    const float straight = heights.cell;
    const float diagonal = heights.cell * std::numbers::sqrt2_v<float>;
    for (int sweep = 0; sweep < 2; ++sweep) {
        for (int row = 0; row < heights.size.y; ++row) {
            for (int column = 0; column < heights.size.x; ++column) {
                float& nearest = distances.at(column, row);
                const int left = std::max(column - 1, 0);
                const int right = std::min(column + 1, heights.size.x - 1);
                const int above = std::max(row - 1, 0);
                nearest = std::min({nearest, distances.at(left, row) + straight, distances.at(column, above) + straight,
                                    distances.at(left, above) + diagonal, distances.at(right, above) + diagonal});
            }
        }
        std::ranges::reverse(distances.values);
    }
    return distances;
}

std::optional<vec2> first_land(const Grid& heights, vec2 from, Angle heading) {
    const vec2 step = direction_of(heading) * heights.cell / 2.0f;
    for (vec2 place = from; heights.distance_to_edge(place) >= 0; place += step) {
        if (heights.at(place) > 0) return place;
    }
    return std::nullopt;
}

// How much of the picture ahead is land.
float scenery_ahead(const Grid& heights, vec2 from, Angle heading) {
    float total = 0;
    for (const Angle aside : {-30_deg, -15_deg, 0_deg, 15_deg, 30_deg}) {
        float skyline = 0;
        for (int step = 1; step <= 40; ++step) {
            const float distance = 15 * static_cast<float>(step);
            skyline = std::max(skyline, heights.at(from + direction_of(heading + aside) * distance) / distance);
        }
        total += skyline;
    }
    return total;
}

} // namespace

float Berth::distance_off_course(vec2 other) const {
    constexpr float inland = 30;
    return distance_between({place, landfall + direction_of(heading) * inland}, other);
}

Chart::Chart(Grid heights) : heights_(std::move(heights)), offshore_(distance_to_land(heights_)) {
    // A heightmap's sea is often one flat value, which would be no depth at all.
    constexpr float least_slope = 0.2f;
    constexpr float least_depth = 0.05f;
    constexpr float dredged_depth = 14;
    for (size_t i = 0; i < heights_.values.size(); ++i) {
        float& height = heights_.values[i];
        const float depth = (offshore_.values[i] - 1.5f * heights_.cell) * least_slope;
        if (height <= 0) height = std::min(height, -std::clamp(depth, least_depth, dredged_depth));
    }
}

float Chart::sea_room(vec2 place) const {
    return std::min(offshore(place), heights_.distance_to_edge(place));
}

vec2 Chart::toward_open_water(vec2 place) const {
    const vec2 east(heights_.cell, 0);
    const vec2 south(0, heights_.cell);
    const vec2 slope(sea_room(place + east) - sea_room(place - east),
                     sea_room(place + south) - sea_room(place - south));
    return slope == vec2(0) ? slope : glm::normalize(slope);
}

vec2 Chart::slide(vec2 from, vec2 step, float radius) const {
    constexpr int pushes = 4;
    constexpr float slack = 0.002f;
    vec2 place = from + step;
    for (int push = 0; push < pushes; ++push) {
        const float overlap = radius - sea_room(place);
        if (overlap <= 0) return place;
        place += toward_open_water(place) * (overlap + slack);
    }
    return from;
}

vec2 Chart::widest_water() const {
    // Farther out than this, more room only puts the land out of sight.
    constexpr float ample_room = 110;
    vec2 widest(0);
    float best = 0;
    for (int row = 0; row < heights_.size.y; ++row) {
        for (int column = 0; column < heights_.size.x; ++column) {
            const vec2 place = heights_.place_of(column, row);
            const float to_land = offshore_.at(column, row);
            const float to_edge = heights_.distance_to_edge(place);
            // Of equally wide waters, the one nearest the middle has the most around it.
            const float score = std::min({to_land, 2 * ample_room - to_land, to_edge}) + to_edge / 50;
            if (score > best && to_land > ample_room / 4) {
                best = score;
                widest = place;
            }
        }
    }
    return widest;
}

Berth Chart::find_berth() const {
    constexpr int headings = 360;
    Berth berth{.place = widest_water()};
    float best = -1;
    for (int index = 0; index < headings; ++index) {
        const Angle heading = share_of_turn(index, headings);
        const std::optional<vec2> landfall = first_land(heights_, berth.place, heading);
        if (!landfall) continue;
        const float score = scenery_ahead(heights_, berth.place, heading) / glm::distance(berth.place, *landfall);
        if (score > best) {
            best = score;
            berth.heading = wrapped(heading);
            berth.landfall = *landfall;
        }
    }
    return berth;
}

Chart survey(const Scene& scene) {
    constexpr float least_reach = 200;
    constexpr float sea_round_the_land = 80;
    constexpr float finest_cell = 2.5f;
    constexpr float most_cells = 640;
    constexpr float open_sea = -14;
    vec2 reach(least_reach);
    scene.each<Terrain>([&](Node node, const Terrain& terrain) {
        const Box bounds = terrain.bounds().transformed(node.world_matrix());
        reach = glm::max(reach, glm::max(-on_map(bounds.min), on_map(bounds.max)));
    });
    reach += sea_round_the_land;
    const float cell = std::max(finest_cell, 2 * std::max(reach.x, reach.y) / most_cells);
    return Chart(Grid(glm::max(ivec2(2.0f * reach / cell) + 1, 2), cell,
                      [&](vec2 place) { return scene.ground_height(place.x, place.y).value_or(open_sea); }));
}

} // namespace broadside
