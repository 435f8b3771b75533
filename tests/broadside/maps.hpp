#pragma once

#include "maker/islands.hpp"

#include <functional>
#include <ostream>
#include <string>
#include <vector>

namespace broadside::test {

struct Map {
    std::string name;
    std::function<Grid()> make;
};

inline std::ostream& operator<<(std::ostream& stream, const Map& map) {
    return stream << map.name;
}

/// A player's terrain of `samples`, flooded. `height` is given places within -1..1.
inline Map flooded(const std::string& name, ivec2 samples, const std::function<float(vec2)>& height) {
    return {name, [=] {
                const Grid grid(samples, 1, [&](vec2 place) { return height(2.0f * place / vec2(samples - 1)); });
                return flood(Terrain(samples, grid.values), 1);
            }};
}

inline std::vector<Map> varied_maps() {
    return {
        {"generated", [] { return generate_islands(7); }},
        flooded("mountains", {200, 170}, [](vec2 at) { return 3000 + 900 * noise(at * 6.0f, 5, 4); }),
        flooded("flat", {16, 16}, [](vec2) { return 40.0f; }),
        flooded("two_by_two", {2, 2}, [](vec2 at) { return at.x + at.y; }),
        flooded("sliver", {300, 2}, [](vec2 at) { return std::sin(9 * at.x); }),
        flooded("mostly_black", {64, 64}, [](vec2 at) { return std::max(0.2f - glm::length(at - 0.4f), 0.0f); }),
        flooded("mostly_white", {64, 64}, [](vec2 at) { return std::min(glm::length(at), 0.1f); }),
        flooded("one_speck", {301, 301}, [](vec2 at) { return at == vec2(0) ? 1.0f : 0.0f; }),
        flooded("static", {256, 256}, [](vec2 at) { return noise(at * 400.0f, 1); }),
    };
}

} // namespace broadside::test
