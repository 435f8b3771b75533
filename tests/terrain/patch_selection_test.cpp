#include "terrain/patch_selection.hpp"

#include <keel/math/transform.hpp>

#include "terrain/made_terrain.hpp"
#include "terrain/patch_mesh.hpp"

#include <gtest/gtest.h>

#include <array>
#include <map>

namespace keel::test {
namespace {

using Triangle = std::array<vec3, 3>;

std::vector<Patch> patches_seen(const Terrain& terrain, const View& view, float pixel_error = 4,
                                const mat4& world = mat4(1)) {
    const Heightfield& field = *terrain.heightfield();
    std::vector<Patch> patches;
    select_patches(field, GroundPlacement(field, world, view.eye()), view, pixel_error, patches);
    return patches;
}

// What the vertex shader does, in grid space.
vec3 patch_vertex(const Terrain& terrain, const Patch& patch, ivec2 vertex) {
    const auto sample_at = [&](ivec2 at) {
        const ivec2 place = glm::min(patch.origin + at * patch.step, terrain.samples() - 1);
        return vec3(place.x, terrain.sample(place.x, place.y), place.y);
    };
    float collapse = patch.collapse;
    if (vertex.x % 16 == 0) collapse = patch.edge_collapse[vertex.x / 16];
    if (vertex.y % 16 == 0) collapse = patch.edge_collapse[2 + vertex.y / 16];
    const vec3 even = sample_at(vertex & ~1);
    const vec3 own = collapse < 1 ? sample_at(vertex) : even;
    return own + (even - own) * collapse;
}

std::vector<Triangle> triangles_of(const Terrain& terrain, const std::vector<Patch>& patches) {
    std::vector<Triangle> triangles;
    for (const Patch& patch : patches) {
        GridRect{{0, 0}, {16, 16}}.for_each([&](ivec2 cell) {
            const auto corner = [&](int x, int z) { return patch_vertex(terrain, patch, cell + ivec2(x, z)); };
            triangles.push_back({corner(0, 0), corner(0, 1), corner(1, 1)});
            triangles.push_back({corner(0, 0), corner(1, 1), corner(1, 0)});
        });
    }
    return triangles;
}

// Negative for a triangle that faces up.
float plan_area(vec3 first, vec3 second, vec3 third) {
    return (second.x - first.x) * (third.z - first.z) - (second.z - first.z) * (third.x - first.x);
}

/// The drawn height over each sample; NaN where nothing is drawn.
Grid<float> drawn_heights(const Terrain& terrain, const std::vector<Patch>& patches) {
    Grid<float> heights(terrain.samples());
    heights.whole().for_each([&](ivec2 at) { heights[at] = std::nanf(""); });
    for (const Triangle& corners : triangles_of(terrain, patches)) {
        const float area = plan_area(corners[0], corners[1], corners[2]);
        EXPECT_LE(area, 1e-3f);
        if (area > -1e-3f) continue;
        Box box;
        for (const vec3 corner : corners) box.include(corner);
        GridRect{ivec2(box.min.x, box.min.z), ivec2(box.max.x, box.max.z) + 1}.for_each([&](ivec2 at) {
            const vec3 point(at.x, 0, at.y);
            const vec3 weights =
                vec3(plan_area(point, corners[1], corners[2]), plan_area(corners[0], point, corners[2]),
                     plan_area(corners[0], corners[1], point)) /
                area;
            if (std::min({weights.x, weights.y, weights.z}) < -1e-4f) return;
            heights[at] = glm::dot(weights, vec3(corners[0].y, corners[1].y, corners[2].y));
        });
    }
    return heights;
}

/// Edges that no other triangle runs along the other way, but for those on the rim.
int count_open_edges(const Terrain& terrain, const std::vector<Patch>& patches) {
    std::map<std::array<float, 6>, int> balance;
    const vec2 last(terrain.samples() - 1);
    for (const Triangle& corners : triangles_of(terrain, patches)) {
        for (int i = 0; i < 3; ++i) {
            const vec3 from = corners[i];
            const vec3 to = corners[(i + 1) % 3];
            if (from.x == to.x && (to.x == 0 || to.x == last.x)) continue;
            if (from.z == to.z && (to.z == 0 || to.z == last.y)) continue;
            ++balance[{from.x, from.y, from.z, to.x, to.y, to.z}];
            --balance[{to.x, to.y, to.z, from.x, from.y, from.z}];
        }
    }
    return static_cast<int>(std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

// Wide enough to see all the ground from just above it, so that none is culled.
View overhead_view(vec3 eye, int pixels) {
    return View::looking_at(eye, eye - vec3(0, 1, 0), {pixels, pixels}, {.fov = 176_deg});
}

TEST(PatchSelection, PatchesMeetExactlyAndStayWithinTheError) {
    for (const ivec2 samples : {ivec2(257, 257), ivec2(331, 142), ivec2(18, 500), ivec2(2, 2)}) {
        const Terrain terrain = hilly_terrain(samples, samples.x, 0.3f);
        for (const int pixels : {3000, 9000}) {
            const View view = overhead_view({terrain.bounds().max.x * 0.8f, 60, terrain.bounds().min.z * 0.7f}, pixels);
            const std::vector<Patch> patches = patches_seen(terrain, view);
            EXPECT_EQ(count_open_edges(terrain, patches), 0);

            const Grid<float> drawn = drawn_heights(terrain, patches);
            const float focal_length = static_cast<float>(pixels) / 2 / tan(88_deg);
            drawn.whole().for_each([&](ivec2 at) {
                const vec2 plan = vec2(at) - vec2(samples - 1) / 2.0f;
                const vec3 point(plan.x, terrain.sample(at.x, at.y), plan.y);
                ASSERT_LE(std::abs(drawn[at] - point.y) * focal_length / glm::distance(point, view.eye()), 5);
            });
        }
    }
}

TEST(PatchSelection, ASpikeAtTheCornerOfFourPatchesOpensNoCrack) {
    const Terrain terrain = flat_terrain({513, 513});
    terrain.heightfield()->write(single_place({256, 256}), std::vector<float>{5}, "test");
    for (const float height : {20.0f, 200.0f, 340.0f, 360.0f, 400.0f, 600.0f}) {
        EXPECT_EQ(count_open_edges(terrain, patches_seen(terrain, overhead_view({30, height, 10}, 16000))), 0);
    }
}

TEST(PatchSelection, TheGroundNeverJumpsAsPatchesSplit) {
    const Terrain terrain = hilly_terrain({150, 107}, 9, 0.3f);
    const auto view_from = [](float height) { return overhead_view({40, height, 10}, 6000); };
    // Close in on heights where the set of patches changes, and compare the two sides.
    for (const float start : {35.0f, 70.0f, 140.0f, 280.0f}) {
        float low = start;
        float high = start * 2;
        const size_t count = patches_seen(terrain, view_from(low)).size();
        ASSERT_GT(count, patches_seen(terrain, view_from(high)).size());
        for (int i = 0; i < 20; ++i) {
            const float middle = (low + high) / 2;
            (patches_seen(terrain, view_from(middle)).size() == count ? low : high) = middle;
        }
        const Grid<float> before = drawn_heights(terrain, patches_seen(terrain, view_from(low)));
        const Grid<float> after = drawn_heights(terrain, patches_seen(terrain, view_from(high)));
        before.whole().for_each([&](ivec2 at) { ASSERT_NEAR(before[at], after[at], 0.01f); });
    }
}

TEST(PatchSelection, DetailGoesOnlyWhereItShows) {
    const ivec2 size(1280, 720);
    const View level = View::looking_at({0, 30, 0}, {0, 30, -1}, size);
    EXPECT_EQ(patches_seen(flat_terrain({700, 700}), level).size(), 1U);

    const Terrain hills = hilly_terrain({513, 513}, 1);
    for (const Patch& patch : patches_seen(hills, level)) EXPECT_LE(patch.origin.y, 256);
    EXPECT_TRUE(patches_seen(hills, View::looking_at({0, 50, 0}, {0, 99, 0}, size)).empty());
    EXPECT_LT(patches_seen(hills, level, 16).size(), patches_seen(hills, level, 4).size());

    const auto map_view = [&](float height) {
        return View::looking_at({0, 99, 0}, {0, 0, 0}, size,
                                {.projection = Projection::Orthographic, .height = height});
    };
    EXPECT_EQ(patches_seen(hills, map_view(20000)).size(), 1U);
    for (const Patch& patch : patches_seen(hills, map_view(40))) EXPECT_EQ(patch.step, 1);
}

TEST(PatchSelection, MovingTheEyeWithTheTerrainChangesNothing) {
    const Terrain hills = hilly_terrain({300, 300}, 2, 0.2f);
    const View view = View::looking_at({20, 30, 100}, {0, 0, 0}, {320, 180});
    const mat4 world = Transform{{1e6f, 0, -1e6f}, quat(vec3(0, 1, 0)), {-8, 8, 8}}.matrix();
    const View moved(world * view.camera_matrix(), view.lens(), view.size());
    EXPECT_EQ(patches_seen(hills, moved, 4, world).size(), patches_seen(hills, view).size());
    EXPECT_EQ(patches_seen(hills, view, 4, Transform{.scale = {1, 0, 1}}.matrix()).size(), 1U);
}

TEST(PatchMesh, HasTheVerticesThatTheShaderMakesAndReachesTheRim) {
    const Terrain terrain = hilly_terrain({150, 91}, 3);
    int collapsing = 0;
    for (int distance = 40; distance < 400; distance += 20) {
        const View view = View::looking_at({-distance, 25, 10}, {0, 0, 0}, {160, 90});
        const PatchView shown(*terrain.heightfield(), mat4(1), view, 4, false);
        const vec3 anchor(shown.placement.anchor.x, 0, shown.placement.anchor.y);
        for (const Patch& patch : shown.patches) {
            if (patch.collapse > 0) ++collapsing;
            const PatchMesh mesh(shown, patch);
            GridRect{{0, 0}, mesh.cells() + 1}.for_each([&](ivec2 vertex) {
                EXPECT_EQ(mesh[vertex], drawn_vertex(shown, patch, vertex));
                EXPECT_LT(glm::distance(mesh[vertex] + anchor, patch_vertex(terrain, patch, vertex)), 1e-4f);
            });
            EXPECT_EQ(mesh[mesh.cells()], drawn_vertex(shown, patch, ivec2(DetailTree::patch_cells)));
        }
    }
    EXPECT_GT(collapsing, 10);
}

} // namespace
} // namespace keel::test
