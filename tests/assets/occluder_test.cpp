#include <keel/assets/primitives.hpp>

#include "occluder_rays.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace keel::test {
namespace {

/// Loose triangles, to be made into a mesh.
struct Soup {
    std::vector<vec3> corners;

    Soup& add(const Mesh& part, vec3 offset = vec3(0)) {
        for (const uint32_t index : part.data()->indices) corners.push_back(part.data()->positions[index] + offset);
        return *this;
    }
    void add_quad(vec3 corner, vec3 right, vec3 up) {
        corners.insert(corners.end(),
                       {corner, corner + right, corner + right + up, corner, corner + right + up, corner + up});
    }
    /// Removes the triangles whose corners are all at height `y`.
    Soup& open_at(float y) {
        std::vector<vec3> kept;
        for (auto corner = corners.begin(); corner != corners.end(); corner += 3) {
            if (corner[0].y != y || corner[1].y != y || corner[2].y != y) kept.insert(kept.end(), corner, corner + 3);
        }
        corners = kept;
        return *this;
    }
    Soup& inside_out() {
        std::ranges::reverse(corners);
        return *this;
    }
    Soup& turn_and_move(Random& random) {
        const mat4 moved = glm::translate(mat4(1), random.direction() * 5.0f);
        const float angle = random.angle().radians();
        const mat4 matrix = glm::rotate(moved, angle, random.direction());
        for (vec3& corner : corners) corner = matrix * vec4(corner, 1);
        return *this;
    }
    Mesh mesh() const { return Mesh({.positions = corners}); }
};

/// A square for each `#`, facing +Z.
Soup tiled_wall(const std::vector<std::string>& rows) {
    Soup soup;
    for (size_t y = 0; y < rows.size(); ++y) {
        for (size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == '#') soup.add_quad(vec3(x, rows.size() - y, 0), {1, 0, 0}, {0, 1, 0});
        }
    }
    return soup;
}

Mesh lumpy_ball(int segments, float lumpiness, float phase) {
    MeshData data = *sphere(1, segments).data();
    for (vec3& point : data.positions) {
        point *= 1 + lumpiness * (std::sin(3 * point.x + phase) * std::sin(4 * point.y) + std::sin(7 * point.z) / 2);
    }
    return Mesh(std::move(data));
}

/// The outside of some of the cubes of a block.
Soup block_house(Random& random) {
    constexpr int side = 4;
    std::vector<glm::ivec3> cubes;
    for (int i = 0; i < side * side * side; ++i) {
        if (random.chance(0.7f)) cubes.emplace_back(i % side, i / side % side, i / side / side);
    }
    Soup soup;
    const glm::mat3 axes(1);
    for (const glm::ivec3& cube : cubes) {
        for (int axis = 0; axis < 3; ++axis) {
            const vec3 u = axes[(axis + 1) % 3];
            const vec3 v = axes[(axis + 2) % 3];
            if (std::ranges::count(cubes, cube + glm::ivec3(axes[axis])) == 0)
                soup.add_quad(vec3(cube) + axes[axis], u, v);
            if (std::ranges::count(cubes, cube - glm::ivec3(axes[axis])) == 0) soup.add_quad(cube, v, u);
        }
    }
    return soup;
}

Soup wall_with_random_holes(Random& random) {
    std::vector<std::string> rows(8, std::string(10, '#'));
    for (std::string& row : rows) {
        for (char& tile : row) tile = random.chance(0.15f) ? ' ' : '#';
    }
    return tiled_wall(rows);
}

/// A slab, and over it a tower with no bottom.
Mesh tower_on_slab(float gap, float sideways) {
    return Soup()
        .add(cylinder(1, 2, 8), {sideways, 1 + gap, 0})
        .open_at(1 + gap - 1)
        .add(box({3, 1, 3}), {0, -0.5f, 0})
        .mesh();
}

Soup random_soup(Random& random, int kind) {
    switch (kind) {
        case 0:
            return block_house(random);
        case 1:
            return wall_with_random_holes(random);
        case 2:
            return Soup().add(lumpy_ball(12, 0.3f, random.range(0, 6)));
        case 3: {
            const float gap = random.range(-0.2f, 0.2f);
            return Soup().add(tower_on_slab(gap, random.range(0, 1)));
        }
        default:
            Soup pile;
            for (int i = 0; i < 4; ++i) {
                const Mesh part = random.pick({box({2, 1, 3}), cone(1, 2, 7), lumpy_ball(8, 0.3f, 1), quad({2, 2})});
                pile.add(part, glm::round(random.direction()));
            }
            return pile;
    }
}

/// Removes, flips, repeats, flattens or unjoins a triangle.
void damage(Soup& soup, Random& random) {
    const auto corner = soup.corners.begin() + 3 * random.integer(0, static_cast<int>(soup.corners.size() / 3) - 1);
    const std::vector<vec3> copy(corner, corner + 3);
    switch (random.integer(0, 5)) {
        case 0:
            soup.corners.erase(corner, corner + 3);
            break;
        case 1:
            std::swap(corner[0], corner[1]);
            break;
        case 2:
            soup.corners.insert(soup.corners.end(), copy.begin(), copy.end());
            break;
        case 3:
            soup.corners.insert(soup.corners.end(), copy.rbegin(), copy.rend());
            break;
        case 4:
            corner[2] = (corner[0] + corner[1]) / 2.0f;
            break;
        default:
            corner[0] += 0.05f * random.direction();
    }
}

const std::vector<Hull>& hulls_of(const Mesh& mesh) {
    return occluder_shape(mesh, 0).hulls;
}

bool has_inner_hull(const Mesh& mesh) {
    return std::ranges::any_of(hulls_of(mesh), &Hull::is_inner);
}

TEST(OccluderShape, OfAConvexMeshIsItsOwnSurface) {
    struct Case {
        Mesh mesh;
        size_t faces;
        size_t edges;
        bool is_closed;
    };
    for (const Case& each :
         {Case{box({1, 2, 3}), 6, 12, true}, Case{cylinder(1, 2, 12), 14, 36, true}, Case{cone(1, 2, 9), 10, 18, true},
          Case{sphere(1, 8), 32, 56, true}, Case{quad({1, 2}), 1, 4, false},
          Case{Soup().add(box(vec3(2))).add(box(vec3(2))).mesh(), 6, 12, true},
          Case{Soup().add(box(vec3(2))).open_at(-1).mesh(), 5, 12, false}}) {
        ASSERT_EQ(hulls_of(each.mesh).size(), 1u);
        const Hull& hull = hulls_of(each.mesh).front();
        EXPECT_EQ(hull.faces.size(), each.faces);
        EXPECT_EQ(hull.edge_count, each.edges);
        EXPECT_EQ(hull.is_closed, each.is_closed);
        EXPECT_TRUE(hull.has_mesh_edges && !hull.is_inner);
        EXPECT_EQ(OccluderRays(each.mesh).share_covered(200), 1);
    }
}

TEST(OccluderShape, OfAFinelyDividedPlaneIsOneQuad) {
    const Mesh mesh = tiled_wall(std::vector(30, std::string(30, '#'))).mesh();
    ASSERT_EQ(hulls_of(mesh).size(), 1u);
    EXPECT_EQ(hulls_of(mesh).front().edge_count, 4u);
    EXPECT_FALSE(hulls_of(mesh).front().has_mesh_edges);
}

TEST(OccluderShape, IsNotMergedAcrossATJunction) {
    Soup soup;
    soup.add_quad({0, 0, 0}, {1, 0, 0}, {0, 2, 0});
    soup.add_quad({1, 0, 0}, {1, 0, 0}, {0, 1, 0});
    soup.add_quad({1, 1, 0}, {1, 0, 0}, {0, 1, 0});
    // This joins the two sides above the crack.
    soup.add_quad({0, 2, 0}, {1, 0, 0}, {0, 1, 0});
    soup.add_quad({1, 2, 0}, {1, 0, 0}, {0, 1, 0});
    const Mesh mesh = soup.mesh();
    EXPECT_EQ(OccluderRays(mesh).share_covered(200), 1);
    for (const Hull& hull : hulls_of(mesh)) {
        EXPECT_FALSE(hull.bounds.min.x < 0.99f && hull.bounds.max.x > 1.01f && hull.bounds.min.y < 1.99f);
    }
}

TEST(OccluderShape, OfAWallWithADoorwayIsThreeOverlappingPolygons) {
    const Mesh mesh = tiled_wall({"#####", "## ##", "## ##"}).mesh();
    ASSERT_EQ(hulls_of(mesh).size(), 3u);
    EXPECT_EQ(hulls_of(mesh)[0].bounds.size(), vec3(2, 3, 0));
    EXPECT_EQ(hulls_of(mesh)[1].bounds.size(), vec3(2, 3, 0));
    EXPECT_EQ(hulls_of(mesh)[2].bounds.size(), vec3(5, 1, 0));
}

TEST(OccluderShape, OfBoxesThatShareAnEdgeCoversThem) {
    const Mesh post = box({4, 6, 0.5f});
    const Mesh step = Soup().add(post).add(box({4, 5, 0.5f}), {4, 0.5f, 0}).mesh();
    const Mesh doorway = Soup().add(post, {-3, 0, 0}).add(post, {3, 0, 0}).add(box({2, 2, 0.5f}), {0, 2, 0}).mesh();
    for (const Mesh& mesh : {step, doorway}) {
        EXPECT_GT(OccluderRays(mesh).share_covered(200), 0.95);
        EXPECT_TRUE(OccluderRays(mesh).is_conservative(500));
    }
}

TEST(OccluderShape, OfARoomHidesWhatIsOutsideIt) {
    const Mesh room = Soup().add(box({8, 3, 6})).inside_out().mesh();
    EXPECT_FALSE(has_inner_hull(room));
    Random random(2);
    for (int i = 0; i < 100; ++i) {
        const vec3 direction = random.direction();
        EXPECT_TRUE(std::ranges::any_of(
            hulls_of(room), [&](const Hull& hull) { return OccluderRays::holds(hull, {1, 0, 1}, direction); }));
    }
}

TEST(OccluderShape, HasAHullForEachOfManyBoxesLargestFirst) {
    Soup town;
    for (int i = 0; i < 300; ++i) town.add(box(vec3(1, 1 + i % 7, 1)), vec3(3 * (i % 20), 0, 3 * (i - i % 20)));
    const Mesh mesh = town.mesh();
    EXPECT_EQ(hulls_of(mesh).size(), 300u);
    EXPECT_TRUE(
        std::ranges::is_sorted(hulls_of(mesh), std::greater(), [](const Hull& hull) { return hull.bounds.size().y; }));
}

TEST(OccluderShape, KeepsTheWallsOnALargeDetailedFloor) {
    Soup hall = Soup().add(cylinder(40, 1, 200));
    for (int i = 0; i < 20; ++i) hall.add(box({0.2f, 3, 4}), {i, 2, 0});
    const Mesh mesh = hall.mesh();
    EXPECT_TRUE(has_inner_hull(mesh));
    EXPECT_EQ(std::ranges::count_if(hulls_of(mesh), [](const Hull& hull) { return hull.bounds.max.y > 3; }), 20);
}

TEST(OccluderShape, OfADetailedMeshIsAFewSolidsInsideIt) {
    for (const auto& [lumpiness, least_share] : {std::pair(0.0f, 0.85), std::pair(0.15f, 0.75)}) {
        const Mesh mesh = lumpy_ball(48, lumpiness, 1);
        EXPECT_LE(hulls_of(mesh).size(), 8u);
        EXPECT_TRUE(std::ranges::all_of(hulls_of(mesh), &Hull::is_inner));
        EXPECT_FALSE(occluder_shape(mesh, 0).needs_view_from_above);
        EXPECT_GT(OccluderRays(mesh).share_covered(400), least_share);
        EXPECT_TRUE(OccluderRays(mesh).is_conservative(600));
        EXPECT_FALSE(has_inner_hull(Soup().add(mesh).inside_out().mesh()));
    }
}

TEST(OccluderShape, OfAMeshWithNoBottomNeedsAViewFromAbove) {
    const Soup tower = Soup().add(cylinder(1, 2, 200));
    const Mesh bottomless = Soup(tower).open_at(-1).mesh();
    EXPECT_TRUE(occluder_shape(bottomless, 0).needs_view_from_above);
    EXPECT_GT(OccluderRays(bottomless).share_covered(200), 0.9);
    EXPECT_TRUE(OccluderRays(bottomless).is_conservative(500));
    EXPECT_FALSE(has_inner_hull(Soup(tower).open_at(1).mesh()));
}

TEST(OccluderShape, FillsAnOpenPartOnlyAsFarAsAnotherStopsItsOpening) {
    EXPECT_TRUE(has_inner_hull(tower_on_slab(-0.25f, 0)));
    EXPECT_TRUE(has_inner_hull(tower_on_slab(0, 0)));
    EXPECT_FALSE(has_inner_hull(tower_on_slab(0.5f, 0)));
    EXPECT_FALSE(has_inner_hull(tower_on_slab(0, 1)));
    for (const float gap : {-0.25f, 0.0f, 0.03125f, 0.125f})
        EXPECT_TRUE(OccluderRays(tower_on_slab(gap, 0)).is_conservative(5000));
}

TEST(OccluderShape, OfTrianglesWithNoAreaIsEmpty) {
    EXPECT_TRUE(hulls_of(triangle(vec3(1), vec3(1), vec3(2))).empty());
    EXPECT_TRUE(hulls_of(triangle(vec3(1), vec3(2), vec3(3))).empty());
}

TEST(OccluderShape, IsConservativeAtAnyScale) {
    Random random(3);
    for (const float scale : {1e-30f, 1e-6f, 1e6f, 1e15f}) {
        Soup soup = block_house(random);
        for (vec3& corner : soup.corners) corner *= scale;
        EXPECT_TRUE(OccluderRays(soup.mesh()).is_conservative(300)) << scale;
    }
}

TEST(OccluderShape, OfRandomMeshesIsConservativeAndCoversMostOfThem) {
    constexpr int kinds = 5;
    constexpr int rounds = 24;
    for (int kind = 0; kind < kinds; ++kind) {
        double covered = 0;
        for (int round = 0; round < rounds; ++round) {
            const uint32_t seed = round * kinds + kind;
            Random random(seed);
            Soup soup = random_soup(random, kind);
            if (random.chance(0.5f)) soup.turn_and_move(random);
            OccluderRays whole(soup.mesh(), seed);
            EXPECT_TRUE(whole.is_conservative(400)) << "seed " << seed;
            covered += whole.share_covered(60) / rounds;

            for (int i = random.integer(1, 3); i > 0; --i) damage(soup, random);
            if (random.chance(0.2f)) soup.inside_out();
            EXPECT_TRUE(OccluderRays(soup.mesh(), seed).is_conservative(400)) << "damaged, seed " << seed;
        }
        EXPECT_GT(covered, 0.7) << "kind " << kind;
    }
}

} // namespace
} // namespace keel::test
