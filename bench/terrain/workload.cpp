#include "terrain/workload.hpp"

#include "terrain/fractal_map.hpp"

#include <cmath>
#include <numbers>

namespace bench {

GroundMap GroundMap::central_part(int part_side) const {
    const int margin = (side - part_side) / 2;
    GroundMap part{part_side, {}};
    for (int row = 0; row < part_side; ++row) {
        for (int column = 0; column < part_side; ++column) part.heights.push_back(at({margin + column, margin + row}));
    }
    return part;
}

keel::TerrainLook plain_look() {
    keel::TerrainLook look;
    look.shore_height = 0;
    look.snow_height = 0.75f * fractal_relief;
    look.rock_slope = keel::degrees(42);
    look.variation = 0;
    return look;
}

std::vector<keel::View> make_flight(const GroundMap& map) {
    constexpr int frames = 8;
    constexpr float altitude = 80;
    constexpr float descent = 0.27f; // About 15 degrees down.
    const float radius = 0.35f * float(map.side);
    std::vector<keel::View> flight;
    for (int frame = 0; frame < frames; ++frame) {
        const float angle = 2 * std::numbers::pi_v<float> * float(frame) / frames;
        const keel::vec2 outward(std::cos(angle), std::sin(angle));
        const keel::vec3 eye = map.point(keel::ivec2(outward * radius) + map.middle()) + keel::vec3(0, altitude, 0);
        const keel::vec3 gaze(-outward.x, -descent, -outward.y);
        flight.push_back(keel::View::looking_at(eye, eye + gaze, {1280, 720}, {.near_plane = 1}));
    }
    return flight;
}

} // namespace bench
