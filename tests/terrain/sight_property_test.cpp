#include <keel/math/random.hpp>
#include <keel/terrain/terrain.hpp>

#include "support/simd_targets.hpp"

namespace keel::test {
namespace {

// Ray casts are checked against brute force, and line of sight takes another way through the pyramid.
TEST(TerrainSightProperty, AgreesWithRayCastsFromAboveBelowAndOutside) {
    constexpr ivec2 samples{301, 170};
    Random random(11);
    std::vector<float> heights;
    for (int row = 0; row < samples.y; ++row) {
        for (int column = 0; column < samples.x; ++column) {
            heights.push_back(8 * std::sin(float(column) / 23) * std::cos(float(row) / 17) + random.range(0, 1));
        }
    }
    const Terrain terrain(samples, heights);
    on_every_simd_target([&] {
        constexpr int lines = 3000;
        int blocked = 0;
        int different = 0;
        for (int i = 0; i < lines; ++i) {
            const vec3 from{random.range(-170, 170), random.range(-10, 14), random.range(-100, 100)};
            vec3 way = random.direction() * random.range(1, 200) * vec3(1, 0.1f, 1);
            if (i % 4 == 0) way[i % 3] = 0;
            const bool hit = terrain.raycast({from, way}, 1).has_value();
            blocked += hit;
            different += hit == terrain.line_of_sight(from, from + way);
        }
        // Sight passes a millimetre higher, which saves the odd line that grazes the ground.
        EXPECT_LE(different, 3);
        EXPECT_GT(blocked, lines / 5);
        EXPECT_LT(blocked, lines * 4 / 5);
    });
}

} // namespace
} // namespace keel::test
