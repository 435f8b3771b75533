#include "support/near.hpp"
#include "support/simd_targets.hpp"
#include "terrain/sculpting.hpp"

#include <algorithm>

namespace keel::test {
namespace {

using glm::dvec3;

dvec3 sample_point(const Terrain& terrain, int column, int row) {
    const vec3 corner = terrain.bounds().min;
    const glm::dvec2 offset = glm::dvec2(column, row) * glm::dvec2(terrain.cell_size());
    return {corner.x + offset.x, terrain.sample(column, row), corner.z + offset.y};
}

// Moller and Trumbore's test.
std::optional<double> triangle_distance(const Ray& ray, dvec3 first, dvec3 second, dvec3 third) {
    constexpr double slack = 1e-9;
    const dvec3 across = glm::cross(dvec3(ray.direction), third - first);
    const double determinant = glm::dot(second - first, across);
    if (determinant == 0) return std::nullopt;
    const dvec3 offset = dvec3(ray.origin) - first;
    const dvec3 up = glm::cross(offset, second - first);
    const double u = glm::dot(offset, across) / determinant;
    const double v = glm::dot(dvec3(ray.direction), up) / determinant;
    const double distance = glm::dot(third - first, up) / determinant;
    if (u < -slack || v < -slack || u + v > 1 + slack || distance < 0) return std::nullopt;
    return distance;
}

std::vector<std::optional<double>> brute_force(const Terrain& terrain, const std::vector<Ray>& rays) {
    std::vector<std::optional<double>> nearest(rays.size());
    for (int row = 0; row + 1 < terrain.samples().y; ++row) {
        for (int column = 0; column + 1 < terrain.samples().x; ++column) {
            const dvec3 first = sample_point(terrain, column, row);
            const dvec3 last = sample_point(terrain, column + 1, row + 1);
            for (const dvec3 side : {sample_point(terrain, column + 1, row), sample_point(terrain, column, row + 1)}) {
                for (size_t i = 0; i < rays.size(); ++i) {
                    const auto distance = triangle_distance(rays[i], first, side, last);
                    if (distance && (!nearest[i] || distance < nearest[i])) nearest[i] = distance;
                }
            }
        }
    }
    return nearest;
}

// From inside, outside, above and below, of any length; many run along an axis, a grid line or a diagonal.
std::vector<Ray> varied_rays(const Terrain& terrain, int count) {
    std::mt19937 random(11);
    std::uniform_real_distribution<float> spread(-1, 1);
    const auto scatter = [&] { return vec3{spread(random), spread(random), spread(random)}; };
    const vec3 reach(terrain.bounds().max.x, 25, terrain.bounds().max.z);
    std::vector<Ray> rays;
    for (int i = 0; i < count; ++i) {
        Ray ray{scatter() * reach * 1.3f};
        ray.direction = (scatter() * reach - ray.origin) * std::pow(100.0f, spread(random));
        if (i % 2 == 0) ray.origin = {std::round(ray.origin.x), ray.origin.y, std::round(ray.origin.z)};
        if (i % 3 == 0) ray.direction[i / 3 % 3] = 0;
        if (i % 7 == 0) ray.direction = {0, spread(random), 0};
        if (i % 11 == 0) ray.direction.z = ray.direction.x;
        if (ray.direction != vec3(0)) rays.push_back(ray);
    }
    return rays;
}

void expect_brute_force_hits(const Terrain& terrain) {
    const std::vector<Ray> rays = varied_rays(terrain, 400);
    const auto expected = brute_force(terrain, rays);
    EXPECT_GT(std::ranges::count_if(expected, [](const auto& hit) { return hit.has_value(); }), 50);
    on_every_simd_target([&] {
        for (size_t i = 0; i < rays.size(); ++i) {
            const auto hit = terrain.raycast(rays[i]);
            ASSERT_EQ(hit.has_value(), expected[i].has_value()) << "ray " << i;
            if (!hit) continue;
            ASSERT_NEAR(hit->distance, *expected[i], *expected[i] * 1e-5) << "ray " << i;
            ASSERT_NEAR(hit->point.y, terrain.height_at(hit->point.x, hit->point.z).value(), 1e-3) << "ray " << i;
        }
    });
}

TEST(TerrainRay, AgreesWithBruteForce) {
    expect_brute_force_hits(hilly_terrain({2, 2}, 1, 1, {8, 8}));
    expect_brute_force_hits(hilly_terrain({65, 65}, 2));
    expect_brute_force_hits(hilly_terrain({301, 39}, 3));
    expect_brute_force_hits(hilly_terrain({19, 270}, 4, 3, {2, 0.5f}));
    expect_brute_force_hits(flat_terrain({71, 33}));
}

TEST(TerrainRay, AgreesWithBruteForceJustAfterSculptingAndUndoing) {
    std::mt19937 random(9);
    Terrain terrain = flat_terrain({81, 67});
    terrain.dab({.radius = 20, .strength = 15}, {24, 0, 31});
    scribble(terrain, random, 30);
    terrain.dab({.radius = 30, .strength = 40}, {0, 0, 0});
    terrain.undo();
    terrain.stroke({.tool = BrushTool::Lower, .strength = 200}, {20, 0, 25}, 0.1f);
    expect_brute_force_hits(terrain);
}

TEST(TerrainRay, AShallowRayHitsFlatGroundFarAhead) {
    const Terrain terrain = flat_terrain({513, 513});
    const Ray ray{{0, 2, 0}, {0, -sin(1_deg), -cos(1_deg)}};
    on_every_simd_target([&] {
        EXPECT_TRUE(is_near(terrain.raycast(ray).value().point, {0, 0, -114.58f}, 0.001f));
        EXPECT_EQ(terrain.raycast(ray).value().normal, vec3(0, 1, 0));
        EXPECT_TRUE(terrain.raycast(ray, 114.7f));
        EXPECT_FALSE(terrain.raycast(ray, 114.5f));
    });
}

TEST(TerrainRay, NoneSlipsThroughAVertexOrAnEdgeOfTheWidestMap) {
    const Terrain terrain = hilly_terrain({max_terrain_side, 6}, 5, 0.2f);
    std::mt19937 random(5);
    std::uniform_real_distribution<float> spread(-1, 1);
    on_every_simd_target([&] {
        for (int i = 0; i < 20000; ++i) {
            const int column = 1 + static_cast<int>(random() % (max_terrain_side - 3));
            const dvec3 other = sample_point(terrain, column + i % 2, 2 + i / 2 % 2);
            const vec3 target = (sample_point(terrain, column, 2) + other) / 2.0;
            const vec3 origin = target + vec3{spread(random), 50, spread(random)};
            ASSERT_NEAR(terrain.raycast({origin, target - origin}).value().distance, 1, 1e-5);
        }
    });
}

TEST(TerrainRay, HandlesExtremes) {
    const Terrain terrain = flat_terrain({9, 9}, 3);
    EXPECT_EQ(terrain.raycast({{1, 3, 1}, {0, 1, 0}}).value().distance, 0);
    EXPECT_EQ(terrain.raycast({{-10, 3, 0}, {2, 0, 0}}).value().distance, 3);
    EXPECT_FALSE(terrain.raycast({{0, 3.001f, 0}, {1, 0, 0}}));
    EXPECT_FALSE(terrain.raycast({{0, 4, 0}, {0, -1, 0}}, -1));
    EXPECT_TRUE(is_near(terrain.raycast({{1, 1e9f, 2}, {0, -1, 0}}).value().point, {1, 3, 2}));
    EXPECT_TRUE(is_near(terrain.raycast({{1, 4, 2}, {1e-30f, -1e-30f, 0}}).value().point, {2, 3, 2}));
    EXPECT_TRUE(is_near(terrain.raycast({{1, 4, 2}, {1e30f, -1e30f, 1e-30f}}).value().point, {2, 3, 2}));
}

} // namespace
} // namespace keel::test
