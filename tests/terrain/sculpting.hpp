#pragma once

#include "terrain/heightfield.hpp"
#include "terrain/made_terrain.hpp"

namespace keel::test {

inline constexpr BrushTool every_tool[] = {BrushTool::Raise, BrushTool::Lower, BrushTool::Smooth, BrushTool::Flatten,
                                           BrushTool::Noise, BrushTool::Stamp, BrushTool::Paint,  BrushTool::Erase};

/// 1 at the top left, and 0 in the other corners.
inline BrushImage corner_image() {
    return {{2, 2}, std::vector<float>{1, 0, 0, 0}};
}

inline Brush random_brush(std::mt19937& random) {
    std::uniform_real_distribution<float> unit(0, 1);
    return {.tool = every_tool[random() % std::size(every_tool)],
            .radius = 2 + 25 * unit(random),
            .strength = 6 * unit(random),
            .falloff = unit(random),
            .shape = static_cast<BrushShape>(random() % 3),
            .image = corner_image(),
            .rotation = degrees(360 * unit(random)),
            .layer = static_cast<int>(random() % 8),
            .stamp = corner_image()};
}

/// Anywhere in the bounds, or a little past them.
inline vec3 random_brush_point(const Terrain& terrain, std::mt19937& random) {
    std::uniform_real_distribution<float> spread(-1.1f, 1.1f);
    return vec3{spread(random), spread(random), spread(random)} * terrain.bounds().max;
}

inline void scribble(Terrain& terrain, std::mt19937& random, int dabs) {
    for (int i = 0; i < dabs; ++i) {
        const Brush brush = random_brush(random);
        terrain.dab(brush, random_brush_point(terrain, random));
    }
}

/// A terrain's heights and paint, which compare bit for bit.
struct GroundRecord {
    explicit GroundRecord(const Terrain& terrain) {
        GridRect{{0, 0}, terrain.samples()}.for_each([&](ivec2 place) {
            heights.push_back(terrain.sample(place.x, place.y));
            paint.push_back(terrain.heightfield()->paint().sample(place));
        });
    }
    bool operator==(const GroundRecord& other) const {
        return std::ranges::equal(std::as_bytes(std::span(heights)), std::as_bytes(std::span(other.heights))) &&
               paint == other.paint;
    }

    std::vector<float> heights;
    std::vector<PaintWeights> paint;
};

} // namespace keel::test
