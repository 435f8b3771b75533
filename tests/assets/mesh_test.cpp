#include <keel/assets/model.hpp>
#include <keel/assets/primitives.hpp>
#include <keel/math/rotation.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numbers>

namespace keel::test {
namespace {

using testing::ElementsAre;

std::array<vec3, 3> corners_of(const MeshData& data, size_t first) {
    return {data.positions[data.indices[first]], data.positions[data.indices[first + 1]],
            data.positions[data.indices[first + 2]]};
}

/// Positive only if the faces are wound outward.
double volume_of(const Mesh& mesh) {
    double volume = 0;
    for (size_t i = 0; i < mesh.data()->indices.size(); i += 3) {
        const auto [a, b, c] = corners_of(*mesh.data(), i);
        volume += glm::dot(a, glm::cross(b, c)) / 6;
    }
    return volume;
}

/// Every edge is walked once each way, between exactly the same floats.
bool is_closed(const Mesh& mesh) {
    std::map<std::array<float, 6>, int> walks;
    for (size_t i = 0; i < mesh.data()->indices.size(); i += 3) {
        const auto corners = corners_of(*mesh.data(), i);
        for (size_t k = 0; k < 3; ++k) {
            const vec3 from = corners[k];
            const vec3 to = corners[(k + 1) % 3];
            walks[{from.x, from.y, from.z, to.x, to.y, to.z}] += 1;
            walks[{to.x, to.y, to.z, from.x, from.y, from.z}] += 100;
        }
    }
    return std::ranges::all_of(walks, [](const auto& walk) { return walk.second == 101; });
}

/// Unit normals on the front's side, and a texture that is not mirrored.
void expect_well_dressed(const Mesh& mesh) {
    const MeshData& data = *mesh.data();
    for (size_t i = 0; i < data.indices.size(); i += 3) {
        const auto [a, b, c] = corners_of(data, i);
        for (size_t k = 0; k < 3; ++k) {
            const vec3 normal = data.normals.at(data.indices[i + k]);
            ASSERT_NEAR(glm::length(normal), 1, 1e-5);
            ASSERT_GT(glm::dot(normal, glm::normalize(glm::cross(b - a, c - a))), 0.95f);
        }
        const auto uv = [&](size_t k) { return data.uvs.at(data.indices[i + k]); };
        ASSERT_LT(glm::determinant(glm::mat2(uv(1) - uv(0), uv(2) - uv(0))), 0);
    }
}

TEST(Primitives, SolidsAreClosedAndHoldTheirVolume) {
    constexpr double pi = std::numbers::pi;
    const std::pair<Mesh, double> solids[] = {{box({2, 4, 4}), 32},
                                              {sphere(2, 64), pi * 32 / 3},
                                              {cylinder(2, 4, 64), pi * 16},
                                              {cone(2, 4, 64), pi * 16 / 3}};
    for (const auto& [mesh, volume] : solids) {
        EXPECT_TRUE(is_closed(mesh));
        EXPECT_NEAR(volume_of(mesh) / volume, 1, 0.01);
        EXPECT_TRUE(is_near(mesh.bounds().center(), vec3(0)));
        EXPECT_FLOAT_EQ(mesh.bounds().max.y, 2);
        expect_well_dressed(mesh);
    }
    for (const int segments : {3, 4, 7}) {
        for (const Mesh& mesh : {sphere(1, segments), cylinder(1, 1, segments), cone(1, 1, segments)}) {
            EXPECT_TRUE(is_closed(mesh));
            EXPECT_GT(volume_of(mesh), 0);
        }
    }
}

TEST(Primitives, SheetsFaceTheWayTheySay) {
    for (const Mesh& mesh : {quad(), plane(), triangle()}) expect_well_dressed(mesh);
    EXPECT_EQ(quad().data()->normals[0], vec3(0, 0, 1));
    EXPECT_EQ(plane().data()->normals[0], vec3(0, 1, 0));
    for (size_t i = 0; i < 4; ++i) {
        const vec2 uv = quad().data()->uvs[i];
        EXPECT_EQ(quad({2, 4}).data()->positions[i], vec3(2 * uv.x - 1, 2 - 4 * uv.y, 0));
        EXPECT_EQ(plane({2, 4}).data()->positions[i], vec3(2 * uv.x - 1, 0, 4 * uv.y - 2));
    }
}

TEST(Primitives, RefuseImpossibleSizesAndAllowZero) {
    EXPECT_ERROR(box({1, -1, 1}), "box: a size");
    EXPECT_ERROR(sphere(NAN), "sphere: a size");
    EXPECT_ERROR(cone(1, INFINITY), "cone: a size");
    EXPECT_ERROR(cylinder(1, 1, 2), "cylinder: segments");
    EXPECT_ERROR(sphere(1, 100000), "sphere: segments");
    EXPECT_ERROR(triangle(vec3(NAN)), "triangle: a corner");
    EXPECT_EQ(cone(0, 0).bounds().size(), vec3(0));
    EXPECT_EQ(triangle(vec3(1), vec3(1), vec3(1)).triangle_count(), 1u);
}

TEST(Mesh, StripsAndFansBecomeListsAndDropNothing) {
    const std::vector<vec3> five(5, vec3(0));
    EXPECT_THAT(Mesh({.positions = five, .topology = Topology::TriangleStrip}).data()->indices,
                ElementsAre(0, 1, 2, 1, 3, 2, 2, 3, 4));
    EXPECT_THAT(Mesh({.positions = five, .indices = {4, 1, 1, 3}, .topology = Topology::TriangleFan}).data()->indices,
                ElementsAre(4, 1, 1, 4, 1, 3));
    EXPECT_FALSE(Mesh(MeshData{}));
}

TEST(Mesh, LinesAndPointsBecomeListsWithNoTriangles) {
    const std::vector<vec3> three{{0, 0, 0}, {1, 0, 0}, {0, 2, 0}};
    const Mesh loop({.positions = three, .topology = Topology::LineLoop});
    EXPECT_THAT(loop.data()->indices, ElementsAre(0, 1, 1, 2, 2, 0));
    EXPECT_EQ(loop.data()->topology, Topology::Lines);
    EXPECT_EQ(loop.triangle_count(), 0u);
    EXPECT_THAT(Mesh({.positions = three, .topology = Topology::LineStrip}).data()->indices, ElementsAre(0, 1, 1, 2));

    const Mesh points({.positions = three, .topology = Topology::Points});
    EXPECT_THAT(points.data()->indices, ElementsAre(0, 1, 2));
    EXPECT_EQ(points.bounds().max, vec3(1, 2, 0));
    EXPECT_NE(points, Mesh({.positions = three}));
    EXPECT_ERROR(Mesh({.positions = three, .topology = Topology::Lines}), "whole lines");
    EXPECT_ERROR(Mesh({.positions = three, .indices = {1}, .topology = Topology::LineLoop}), "whole lines");
}

TEST(Mesh, JointWeightsAreMadeToAddUpToOne) {
    MeshData data{.positions = std::vector(3, vec3(0)),
                  .skinning = {{{4, 5, 6, 7}, {3, 1, 0, 0}}, {{9, 8, 0, 0}, vec4(0)}, {{1, 2, 3, 0}, {1, 1, 1, 0}}}};
    const Mesh mesh(data);
    EXPECT_EQ(mesh.data()->skinning[0], (JointWeights{{4, 5, 0, 0}, {0.75f, 0.25f, 0, 0}}));
    EXPECT_EQ(mesh.data()->skinning[1], (JointWeights{{9, 0, 0, 0}, {1, 0, 0, 0}}));
    EXPECT_EQ(Mesh(*mesh.data()), mesh);
    data.skinning[2].weights.y = -1;
    EXPECT_ERROR(Mesh{data}, "skinning[2] has a negative weight");
}

TEST(Mesh, RefusesBrokenData) {
    const std::vector<vec3> three(3, vec3(0));
    EXPECT_ERROR(Mesh({.positions = three, .uvs = {{0, 0}}}), "1 uvs for 3 positions");
    EXPECT_ERROR(Mesh({.positions = three, .indices = {0, 1, 3}}), "index 3 is out of range");
    EXPECT_ERROR(Mesh({.positions = three, .indices = {0, 1}}), "whole triangles");
    EXPECT_ERROR(Mesh({.positions = three, .indices = {0, 1}, .topology = Topology::TriangleStrip}), "whole triangles");
    EXPECT_ERROR(Mesh({.positions = three, .colors = {{}, {.a = NAN}, {}}}), "colors[1] is not finite");
    EXPECT_ERROR(Mesh({.positions = three, .tangents = {vec4(1)}}), "1 tangents for 3 positions");
    EXPECT_ERROR(Mesh({.positions = three, .morph_targets = {{}, {.normals = {vec3(1)}}}}),
                 "1 morph_targets[1].normals");
}

TEST(Mesh, EqualContentIsEqualAndEveryVertexCounts) {
    EXPECT_EQ(box(), box());
    EXPECT_NE(box().hash(), box(vec3(2)).hash());
    EXPECT_EQ(triangle({0, 0, 0}), triangle({-0.0f, 0, 0}));
    EXPECT_EQ(triangle(vec3(0.0f)), triangle(vec3(-0.0f)));

    MeshData changed = *sphere().data();
    changed.uvs[1].x += 1;
    EXPECT_NE(Mesh(changed), sphere());
}

TEST(Model, MeasuresThePlacedVerticesThatAreUsed) {
    const Mesh mesh({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {9, 9, 9}}, .indices = {0, 1, 2}});
    EXPECT_EQ(mesh.bounds().max, vec3(1, 1, 0));

    Model model{.nodes = {{.transform = {.position = {0, 0, 5}, .rotation = rotation_about({0, 0, 1}, 45_deg)}},
                          {.parent = 0, .mesh = mesh},
                          {.parent = 0, .transform = {.scale = vec3(2)}, .mesh = mesh}}};
    const float root_two = std::numbers::sqrt2_v<float>;
    EXPECT_EQ(model.triangle_count(), 2u);
    EXPECT_TRUE(is_near(model.bounds().min, vec3(-root_two, 0, 5)));
    EXPECT_TRUE(is_near(model.bounds().max, vec3(root_two, root_two, 5)));

    model.nodes[1].parent = 1;
    EXPECT_ERROR(model.bounds(), "not an earlier node");
}

} // namespace
} // namespace keel::test
