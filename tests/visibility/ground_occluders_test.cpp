#include "visibility/occlusion/ground_occluders.hpp"

#include "support/random_scene.hpp"
#include "terrain/made_terrain.hpp"
#include "terrain/patch_mesh.hpp"

#include <gtest/gtest.h>

namespace keel::test {
namespace {

std::vector<Affine> ground_blocks(const DrawList& list, const View& view) {
    GroundOccluders ground;
    ground.prepare(list, view);
    std::vector<Affine> blocks;
    for (size_t patch = 0; patch < ground.patch_bounds().size(); ++patch) ground.append_blocks(patch, blocks);
    return blocks;
}

std::vector<Affine> ground_blocks(const Scene& scene, const View& view) {
    DrawList list;
    build_draw_list(scene, view, list);
    return ground_blocks(list, view);
}

/// The triangles that a list draws of its terrain, relative to the eye.
class DrawnGround {
public:
    explicit DrawnGround(const PatchView& shown) {
        const glm::dmat4 to_eye = shown.placement.to_eye;
        for (const Patch& patch : shown.patches) {
            GridRect{{0, 0}, ivec2(DetailTree::patch_cells)}.for_each([&](ivec2 cell) {
                const auto corner = [&](int x, int z) {
                    return glm::dvec3(to_eye * glm::dvec4(drawn_vertex(shown, patch, cell + ivec2(x, z)), 1));
                };
                triangles_.push_back({corner(0, 0), corner(0, 1), corner(1, 1)});
                triangles_.push_back({corner(0, 0), corner(1, 1), corner(1, 0)});
            });
        }
    }

    bool lies_between(const glm::dvec3& from, const glm::dvec3& to) const {
        return std::ranges::any_of(triangles_, [&](const glm::dmat3& corners) {
            const glm::dmat3 axes(corners[1] - corners[0], corners[2] - corners[0], from - to);
            const glm::dvec3 shares = glm::inverse(axes) * (from - corners[0]);
            return shares.x >= 0 && shares.y >= 0 && shares.x + shares.y <= 1 && shares.z >= 0 && shares.z <= 1;
        });
    }

private:
    std::vector<glm::dmat3> triangles_;
};

/// Where the line of sight through a point starts, if the point is in view. Both are relative to the eye.
std::optional<glm::dvec3> start_of_sight(const View& view, const glm::dvec3& point) {
    const glm::dmat4 to_clip = view.eye_relative_matrix();
    const glm::dvec4 clip = to_clip * glm::dvec4(point, 1);
    if (std::abs(clip.x) > clip.w || std::abs(clip.y) > clip.w || clip.z < 0) return std::nullopt;
    EXPECT_LT(clip.z, clip.w) << "The point is before the near plane";
    const glm::dvec4 start = glm::inverse(to_clip) * glm::dvec4(clip.x, clip.y, clip.w, clip.w);
    return glm::dvec3(start) / start.w;
}

TEST(GroundOccluders, EveryLineOfSightToABlockHasMetDrawnGround) {
    int lines = 0;
    for (uint32_t seed = 0; seed < 60; ++seed) {
        RandomScene world(seed, {.props = 0, .most_occluders = 0, .terrain_chance = 1});
        for (int frame = 0; frame < 5; ++frame, world.step()) {
            const View view = world.view(400);
            DrawList list;
            build_draw_list(world.scene, view, list);
            const std::vector<Affine> blocks = ground_blocks(list, view);
            if (blocks.empty()) continue;
            const DrawnGround ground(*list.terrains.front().shown);
            for (int tries = 0; tries < 20; ++tries) {
                // Most of these are just within an edge or a corner, where a fault would be.
                const vec3 within = glm::clamp(random_vector(world.random, -1, 1), -0.499f, 0.499f);
                const vec3 point = transform_point(world.random.pick(blocks).matrix(), within);
                const auto start = start_of_sight(view, point);
                if (!start) continue;
                ASSERT_TRUE(ground.lies_between(*start, point)) << "seed " << seed << ", frame " << frame;
                ++lines;
            }
        }
    }
    EXPECT_GT(lines, 1000);
}

/// A round hill 30 m high, on a square of 128 m whose rim is at `rim_height`.
Terrain island(float rim_height = 0) {
    return terrain_from({129, 129}, [&](int column, int row) {
        const float distance = glm::length(vec2(column, row) - 64.0f) / 25;
        return column == 0 || row == 128 ? rim_height : 30 * std::exp(-distance * distance);
    });
}

bool has_block_between(const std::vector<Affine>& blocks, const View& view, vec3 target) {
    return std::ranges::any_of(blocks, [&](const Affine& block) {
        const mat4 to_block = glm::inverse(block.matrix());
        const Ray sight = view.ray_through(*view.to_pixel(target));
        const vec3 from = transform_point(to_block, sight.origin - view.eye());
        const vec3 to = transform_point(to_block, target - view.eye());
        const vec3 crossing = glm::mix(from, to, from.z / (from.z - to.z));
        return from.z * to.z < 0 && std::abs(crossing.x) < 0.5f && std::abs(crossing.y) < 0.5f;
    });
}

bool ground_hides(const Scene& scene, vec3 eye, vec3 target, const Lens& lens = {}) {
    const View view = View::looking_at(eye, target, {640, 360}, lens);
    return has_block_between(ground_blocks(scene, view), view, target);
}

TEST(GroundOccluders, AnIslandHidesWhatIsBehindItFromTheSeaAndFromItsOwnSlope) {
    Scene scene;
    scene.add(island());
    const vec3 behind(3, 5, -60);
    EXPECT_TRUE(ground_hides(scene, {10, 4, 300}, behind));
    EXPECT_TRUE(ground_hides(scene, {10, 4, 300}, behind, {.projection = Projection::Orthographic, .height = 80}));
    EXPECT_TRUE(ground_hides(scene, {2, *scene.ground_height(2, 25) + 0.5f, 25}, behind));
    EXPECT_FALSE(ground_hides(scene, {10, 4, 300}, {3, 40, -60}));
}

size_t count_hidden(const Scene& scene, const View& view) {
    DrawList list;
    build_draw_list(scene, view, list);
    return list.stats.occlusion_culled;
}

TEST(GroundOccluders, NothingShowsAlongTheSideBetweenTwoPatchesUntilTheHillIsLowered) {
    Scene scene;
    const Node ground = scene.add(island());
    scene.add(box(vec3(4))).set_local_position({0, 8, -50});
    const Lens orthographic{.projection = Projection::Orthographic, .height = 80};
    const std::array views{View::looking_at({0, 8, 55}, {0, 8, 0}, {1280, 720}),
                           View::looking_at({0, 8, 200}, {0, 8, 0}, {1280, 720}),
                           View::looking_at({0, 8, 200}, {0, 8, 0}, {1280, 720}, orthographic)};
    for (const View& view : views) EXPECT_EQ(count_hidden(scene, view), 1U);
    dab(ground, {.tool = BrushTool::Flatten, .radius = 60, .falloff = 0}, vec3(0));
    for (const View& view : views) EXPECT_EQ(count_hidden(scene, view), 0U);
}

TEST(GroundOccluders, APlateauHidesTheValleyFarBelowItsEdge) {
    Scene scene;
    scene.add(terrain_from({257, 257}, [](int, int row) { return std::clamp((row - 150) * 4, 0, 100); }));
    scene.add(box()).set_local_position({10, 1, -100});
    EXPECT_EQ(count_hidden(scene, View::looking_at({5, 102, 80}, {5, 90, 50}, {1280, 720})), 1U);
}

TEST(GroundOccluders, NothingIsHiddenFromBeneathTheSheet) {
    Scene scene;
    scene.add(island(20));
    const vec3 under_the_hill(3, 5, -10);
    EXPECT_TRUE(ground_hides(scene, {300, 8, 10}, {-60, 5, 3}));
    EXPECT_FALSE(ground_hides(scene, {-300, 8, 10}, {60, 5, 3})) << "in under the rim";
    EXPECT_FALSE(ground_hides(scene, {2, 5, 10}, under_the_hill));
    EXPECT_FALSE(ground_hides(scene, {2, 8, 55}, under_the_hill, {.near_plane = 45}));
}

TEST(GroundOccluders, GroundThatIsScaledFlatHasNoBlocks) {
    Scene scene;
    scene.add(island()).set_local_scale({1, 0, 1});
    EXPECT_TRUE(ground_blocks(scene, View::looking_at({0, 10, 50}, vec3(0), {640, 360})).empty());
}

TEST(GroundOccluders, AFrozenViewHasTheBlocksOfItsOwnPatches) {
    Scene scene;
    scene.add(island());
    const View frozen = View::looking_at({10, 4, 300}, vec3(0), {640, 360});
    DrawList list;
    build_draw_list(scene, View::looking_at({0, 50, 0}, {0, 100, 1}, {640, 360}), list);
    ASSERT_TRUE(list.terrains.front().shown->patches.empty());
    EXPECT_TRUE(has_block_between(ground_blocks(list, frozen), frozen, {3, 5, -60}));
}

} // namespace
} // namespace keel::test
