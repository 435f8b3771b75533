#include "visibility/occlusion/seams.hpp"

#include <keel/math/raycast.hpp>
#include <keel/math/rotation.hpp>

#include "visibility/eye_anchor.hpp"
#include "visibility/occlusion/seam_cells.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <random>

namespace keel::test {
namespace {

Hull square_hull() {
    const std::vector<std::vector<uint32_t>> loops{{0, 1, 2, 3}};
    return {{{-0.5f, -0.5f, 0}, {0.5f, -0.5f, 0}, {0.5f, 0.5f, 0}, {-0.5f, 0.5f, 0}}, loops};
}

/// Walls near the plane z = 0, seen along -Z from 8 m.
class SeamsOfAWall : public ::testing::TestWithParam<Projection> {
protected:
    static constexpr float behind = 12;
    static constexpr CellRect middle{20, 43, 20, 43};

    View view_from(vec3 eye) const {
        return View::looking_at(eye, eye - vec3(0, 0, 1), {64, 64}, {.projection = GetParam(), .height = 9});
    }

    void add(const Hull& hull, const Transform& pose, const mat4& parent = mat4(1)) {
        parts.emplace_back(&hull, to_affine(parent * pose.matrix()));
    }

    /// Four pieces around the origin, `gap` apart.
    void add_four(const Hull& hull, float gap = 0, const mat4& parent = mat4(1)) {
        for (const vec2 side : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
            add(hull, {.position = vec3(side * (2 + gap / 2), -0.3f), .scale = {4, 4, 0.7f}}, parent);
        }
    }

    std::vector<SeamPiece> pieces_in(const CellView& cells) const {
        std::vector<SeamPiece> pieces;
        pieces.reserve(parts.size());
        for (const auto& [hull, world] : parts) {
            pieces.push_back(
                {{cells, *hull, relative_to(cells.eye, world), hull->bounds, world.is_mirrored()}, &world});
        }
        return pieces;
    }

    bool hides(const View& view, CellRect cells = middle, float depth = behind) const {
        std::vector<SeamPiece> pieces = pieces_in(CellView(view));
        std::vector<uint32_t> all(pieces.size());
        std::iota(all.begin(), all.end(), 0);
        SeamProof proof;
        proof.begin(CellView(view));
        return proof.hides(pieces, all, cells, depth);
    }
    bool hides(vec3 eye = {0, 0, 8}) const { return hides(view_from(eye)); }

    /// Notes every part, and leaves only a cross open in the middle of the picture.
    void begin_sweep() {
        const CellView view(view_from({0, 0, 8}));
        seams.begin(view);
        for (const SeamPiece& piece : pieces_in(view)) seams.note(piece.placed, *piece.world, {0, 63, 0, 63});
        coverage.reset(view.size);
        for (const CellRect quarter : {CellRect{0, 30, 0, 30}, {33, 63, 0, 30}, {0, 30, 33, 63}, {33, 63, 33, 63}}) {
            cover_cells(coverage, quarter);
        }
    }

    bool is_blocked(const Ray& ray, float distance) const {
        return std::ranges::any_of(parts, [&](const auto& part) {
            const mat4 to_part = glm::inverse(part.second.matrix());
            const vec3 direction = mat3(to_part) * ray.direction;
            const auto within =
                ray_interval({transform_point(to_part, ray.origin), glm::normalize(direction)}, cube.bounds);
            return within && within->enter < distance * glm::length(direction);
        });
    }

    const Hull cube = cube_hull();
    const Hull square = square_hull();
    std::deque<std::pair<const Hull*, Affine>> parts;
    Seams seams;
    Coverage coverage;
};

INSTANTIATE_TEST_SUITE_P(, SeamsOfAWall, ::testing::Values(Projection::Perspective, Projection::Orthographic));

TEST_P(SeamsOfAWall, FourPiecesThatShareVerticesHideTheirJunction) {
    for (const Hull* hull : {&cube, &square}) {
        parts.clear();
        add_four(*hull);
        for (const vec3 eye : {vec3(0, 0, 8), vec3(0, 0.7f, 8), vec3(1e-5f, -1e-3f, 8), vec3(1.3f, -0.9f, 7.7f)}) {
            EXPECT_TRUE(hides(eye));
        }
        parts.pop_back();
        EXPECT_FALSE(hides());
    }
}

TEST_P(SeamsOfAWall, ThreeTrianglesOfOnePlacementHideTheirJunction) {
    const std::array<vec3, 3> tips{vec3(-9.1f, -6, 0), vec3(9.3f, -6, 0), vec3(0.1f, 11, 0)};
    const std::vector<std::vector<uint32_t>> loops{{0, 1, 2}};
    std::deque<Hull> hulls;
    for (size_t i = 0; i < tips.size(); ++i) {
        hulls.emplace_back(std::vector{vec3(0.1f, 0.2f, 0.3f), tips[i], tips[(i + 1) % tips.size()]}, loops);
        add(hulls.back(), {.position = vec3(0.1f), .rotation = rotation_about({1, 2, 3}, degrees(10))});
    }
    EXPECT_TRUE(hides());
    hulls.back().has_mesh_edges = false;
    EXPECT_FALSE(hides());
    hulls.back().has_mesh_edges = true;
    hulls.back().is_inner = true;
    EXPECT_FALSE(hides());
}

TEST_P(SeamsOfAWall, MirroredPiecesAreWeldedToo) {
    add(square, {.position = {-2, 0, 0}, .scale = {4, 8, 1}});
    add(square, {.position = {2, 0, 0}, .scale = {-4, 8, 1}});
    EXPECT_TRUE(hides());
    EXPECT_TRUE(
        hides(View(Transform{.position = {0, 0, 8}, .scale = {-1, 1, 1}}.matrix(), view_from({}).lens(), {64, 64})));
}

TEST_P(SeamsOfAWall, NoSlitCloses) {
    for (const Hull* hull : {&cube, &square}) {
        for (const float gap : {5e-7f, 1e-5f, 1e-3f, 0.1f}) {
            parts.clear();
            add_four(*hull, gap);
            EXPECT_FALSE(hides()) << gap;
        }
    }
}

TEST_P(SeamsOfAWall, AVertexOnAnothersEdgeIsNoWeldButOverlapIsEnough) {
    for (const float overlap : {0.0f, 0.1f}) {
        parts.clear();
        add(square, {.position = {-2 + overlap, 0, 0}, .scale = {4, 8, 1}});
        add(square, {.position = {2, 2 - overlap, 0}, .scale = {4, 4, 1}});
        add(square, {.position = {2, -2, 0}, .scale = {4, 4, 1}});
        EXPECT_EQ(hides(), overlap > 0);
    }
}

TEST_P(SeamsOfAWall, SolidPiecesThatMeetWithinRoundingHideFromAside) {
    const mat4 turned = Transform{.rotation = rotation_about({1, 1, 0.2f}, degrees(35))}.matrix();
    add_four(cube, 0, turned);
    EXPECT_TRUE(hides(view_from({0, 0, 8}), {26, 37, 26, 37}));
}

TEST_P(SeamsOfAWall, OnlyThePartBetweenTheNearPlaneAndTheDepthHides) {
    // The wall is 8 m away in the middle, and deeper to the right.
    add(square, {.position = {0, 2, 0}, .rotation = rotation_about({0, 1, 0}, degrees(45)), .scale = {30, 4, 1}});
    add(square, {.position = {0, -2, 0}, .rotation = rotation_about({0, 1, 0}, degrees(45)), .scale = {30, 4, 1}});
    const View view = view_from({0, 0, 8});
    EXPECT_TRUE(hides(view, {20, 30, 28, 35}, 8));
    EXPECT_FALSE(hides(view, {20, 32, 28, 35}, 8));

    Lens lens = view.lens();
    lens.near_plane = 8;
    const View cut(view.camera_matrix(), lens, view.size());
    EXPECT_TRUE(hides(cut, {33, 43, 28, 35}, 30));
    EXPECT_FALSE(hides(cut, {31, 43, 28, 35}, 30));
}

TEST_P(SeamsOfAWall, CoversWhatItClosesAndNothingElse) {
    add_four(square);
    begin_sweep();
    ASSERT_TRUE(seams.any());
    EXPECT_FALSE(seams.close(middle, 8, coverage));
    EXPECT_TRUE(seams.close(middle, behind, coverage));
    EXPECT_FALSE(open_bounds(coverage, middle));
    EXPECT_FALSE(coverage.covers(32, middle.top - 1));
    EXPECT_FALSE(coverage.covers(middle.right + 1, 32));
}

TEST_P(SeamsOfAWall, AGapIsTriedAgainOnceAPieceFillsIt) {
    add_four(square, 1e-3f);
    begin_sweep();
    EXPECT_FALSE(seams.close(middle, behind, coverage));
    add(square, {.position = {0, 0, -5}, .scale = vec3(20)});
    const SeamPiece filler = pieces_in(CellView(view_from({0, 0, 8}))).back();
    seams.note(filler.placed, *filler.world, {0, 63, 0, 63});
    EXPECT_FALSE(seams.close(middle, behind, coverage));
    EXPECT_TRUE(seams.close(middle, 14, coverage));
}

TEST_P(SeamsOfAWall, SeparateHousesOnOneGroundHaveNone) {
    add_four(cube, 1);
    add(cube, {.position = {0, 0, -1}, .scale = {500, 500, 1}});
    begin_sweep();
    EXPECT_FALSE(seams.any());
}

TEST_P(SeamsOfAWall, NoRayPassesThroughWhatIsSaidToBeHidden) {
    std::mt19937 random(5);
    const auto within = [&](float reach) { return std::uniform_real_distribution(-reach, reach)(random); };
    const auto point = [&](float reach) { return vec3{within(reach), within(reach), within(reach)}; };
    int hidden = 0;
    for (int round = 0; round < 400; ++round) {
        parts.clear();
        const Transform parent{point(1), rotation_about(point(1), degrees(within(70))), 1.0f + point(0.5f)};
        add_four(cube, within(0.4f), parent.matrix());
        const View view = view_from({0, 0, 8});
        const float depth = 9 + within(2);
        const ivec2 corner = vec2(point(12)) + 28.0f;
        const glm::u16vec2 first = corner, last = corner + 7;
        if (!hides(view, {first.x, last.x, first.y, last.y}, depth)) continue;
        ++hidden;
        for (int sample = 0; sample < 100; ++sample) {
            const Ray ray = view.ray_through(vec2(corner) + glm::clamp(vec2(point(5)) + 4.0f, 0.0f, 8.0f));
            ASSERT_TRUE(is_blocked(ray, (8 - depth - ray.origin.z) / ray.direction.z)) << round;
        }
    }
    EXPECT_GT(hidden, 100);
}

TEST(SeamVertices, ShareANumberOnlyIfNoRoundingCanPartThem) {
    SeamVertices vertices;
    const auto number = [&](const Transform& pose, vec3 vertex) {
        return vertices.number_of(to_affine(pose.matrix()), vertex);
    };
    // The Z is rounded, but in the same way for both.
    EXPECT_EQ(number({.position = {0, 0, 5.3f}}, {0.5f, 0, 0.1f}),
              number({.position = {1, 0, 5.3f}}, {-0.5f, 0, 0.1f}));
    EXPECT_NE(number({.position = {0.1f, 0, 0}}, {0.5f, 0, 0}), number({.position = {1.1f, 0, 0}}, {-0.5f, 0, 0}));
    // Equal sums, but a GPU may or may not round the first product before it adds.
    const float rounded = 0.1f * 3;
    const auto rest = static_cast<float>(double{0.1f} * 3 - rounded);
    EXPECT_NE(number({.position = {-rounded, 0, 0}, .scale = vec3(3)}, {0.1f, 0, 0}), number({}, {rest, 0, 0}));
}

} // namespace
} // namespace keel::test
