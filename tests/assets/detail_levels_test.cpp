#include "assets/detail_levels.hpp"
#include "assets/mesh_cache.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/core/parallel.hpp>
#include <keel/math/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <set>

namespace keel::test {
namespace {

/// A square from (0, 0) to (1, 1) that faces +Z.
MeshData level_sheet(uint32_t cells, const std::function<void(MeshData&, vec2)>& paint = {}) {
    MeshData data;
    for (uint32_t y = 0; y <= cells; ++y) {
        for (uint32_t x = 0; x <= cells; ++x) {
            const vec2 place = vec2(x, y) / static_cast<float>(cells);
            data.positions.emplace_back(place, 0);
            if (paint) paint(data, place);
            const uint32_t at = y * (cells + 1) + x;
            if (x == cells || y == cells) continue;
            data.indices.insert(data.indices.end(), {at, at + 1, at + cells + 2, at, at + cells + 2, at + cells + 1});
        }
    }
    return data;
}

std::array<vec3, 3> level_corners(const Mesh& mesh, std::span<const uint32_t> indices, size_t first) {
    const auto& points = mesh.data()->positions;
    return {points[indices[first]], points[indices[first + 1]], points[indices[first + 2]]};
}

float distance_to_level(const Mesh& mesh, std::span<const uint32_t> indices, vec3 point) {
    float least = std::numeric_limits<float>::infinity();
    for (size_t first = 0; first < indices.size(); first += 3) {
        const auto corners = level_corners(mesh, indices, first);
        const vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        bool is_over_face = true;
        for (size_t i = 0; i < 3; ++i) {
            const vec3 edge = corners[(i + 1) % 3] - corners[i];
            const vec3 offset = point - corners[i];
            const float along = std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0f, 1.0f);
            least = std::min(least, glm::distance(offset, edge * along));
            is_over_face &= glm::dot(glm::cross(edge, offset), normal) >= 0;
        }
        if (is_over_face) least = std::min(least, std::abs(glm::dot(point - corners[0], normal)));
    }
    return least;
}

float farthest_from_level(const Mesh& mesh, std::span<const uint32_t> from, std::span<const uint32_t> to) {
    Random random(1);
    float farthest = 0;
    for (int sample = 0; sample < 100; ++sample) {
        const auto [a, b, c] = level_corners(mesh, from, 3 * random.integer(0, static_cast<int>(from.size() / 3) - 1));
        const vec2 shares{random.range(0, 1), random.range(0, 1)};
        farthest = std::max(farthest, distance_to_level(mesh, to, glm::mix(glm::mix(a, b, shares.x), c, shares.y)));
    }
    return farthest;
}

Mesh lumpy_level_ball(bool flat_shaded, bool with_normals) {
    const MeshData ball = *sphere(1, 36).data();
    MeshData data;
    for (const uint32_t index : ball.indices) {
        const vec3 point = ball.positions[index];
        data.positions.push_back(point * (1 + 0.15f * std::sin(3 * point.x) * std::cos(4 * point.y)));
        if (with_normals) data.normals.push_back(ball.normals[index]);
    }
    for (size_t first = 0; flat_shaded && first < data.positions.size(); first += 3) {
        const vec3* corners = &data.positions[first];
        std::fill_n(&data.normals[first], 3,
                    glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0])));
    }
    return Mesh(data);
}

TEST(DetailLevels, StayWithinTheirErrorBothWays) {
    for (const Mesh& mesh : {sphere(), cylinder(1, 3, 128), lumpy_level_ball(false, true), lumpy_level_ball(true, true),
                             lumpy_level_ball(false, false)}) {
        const std::vector<DetailLevel>& levels = detail_levels(mesh).simpler;
        ASSERT_GE(levels.size(), 2u);
        EXPECT_LT(levels.size(), max_detail_levels);
        EXPECT_LT(levels.back().indices.size(), mesh.data()->indices.size() / 4);
        EXPECT_GE(levels.front().error, least_level_error(mesh));
        for (uint32_t level = 1; level <= levels.size(); ++level) {
            const float error = levels[level - 1].error;
            EXPECT_LT(level_indices(mesh, level).size(), level_indices(mesh, level - 1).size());
            EXPECT_LE(farthest_from_level(mesh, level_indices(mesh, 0), level_indices(mesh, level)), error);
            EXPECT_LE(farthest_from_level(mesh, level_indices(mesh, level), level_indices(mesh, 0)), error);
        }
    }
}

TEST(DetailLevels, OfABigMeshKeepOneRaisedVertexAndHaveNoCracks) {
    constexpr uint32_t cells = 100;
    MeshData data = level_sheet(cells);
    for (vec3& point : data.positions) point.z = 0.05f * std::sin(5 * point.x) * std::cos(4 * point.y);
    vec3& spike = data.positions[37 * (cells + 1) + 61];
    spike.z += 0.1f;
    const Mesh mesh(data);
    const std::vector<DetailLevel>& levels = detail_levels(mesh).simpler;
    ASSERT_GE(levels.size(), 2u);
    EXPECT_LT(levels.back().indices.size(), data.indices.size() / 16);
    for (const DetailLevel& level : levels) {
        EXPECT_LE(distance_to_level(mesh, level.indices, spike), level.error);
        EXPECT_LE(farthest_from_level(mesh, data.indices, level.indices), level.error);
        std::map<std::pair<uint32_t, uint32_t>, int> windings;
        for (size_t i = 0; i < level.indices.size(); ++i) {
            const uint32_t from = level.indices[i];
            const uint32_t to = level.indices[i - i % 3 + (i + 1) % 3];
            windings[std::minmax(from, to)] += from < to ? 1 : -1;
        }
        EXPECT_EQ(std::ranges::count_if(windings, [](const auto& edge) { return edge.second != 0; }), 4 * cells);
    }
    EXPECT_LE(farthest_from_level(mesh, levels[0].indices, data.indices), levels[0].error);
}

TEST(DetailLevels, AreTheSameOnOneCoreAndUnderALockInAParallelLoop) {
    const Mesh ball = sphere(1, 132);
    const Mesh twin(*ball.data());
    ASSERT_TRUE(make_detail_levels(twin, false));
    std::mutex making;
    parallel_for(16, 1, [&](size_t, size_t) {
        const std::scoped_lock lock(making);
        detail_levels(ball);
    });
    const std::vector<DetailLevel>& shared = detail_levels(ball).simpler;
    const std::vector<DetailLevel>& alone = detail_levels(twin).simpler;
    ASSERT_FALSE(alone.empty());
    ASSERT_EQ(shared.size(), alone.size());
    for (size_t level = 0; level < alone.size(); ++level) {
        EXPECT_EQ(shared[level].indices, alone[level].indices);
        EXPECT_EQ(shared[level].error, alone[level].error);
    }
}

TEST(DetailLevels, KeepEveryEdgeOfAnOpenBorder) {
    constexpr uint32_t cells = 16;
    const Mesh mesh(level_sheet(cells));
    ASSERT_FALSE(detail_levels(mesh).simpler.empty());
    for (const DetailLevel& level : detail_levels(mesh).simpler) {
        std::set<std::pair<uint32_t, uint32_t>> edges;
        for (size_t i = 0; i < level.indices.size(); ++i) {
            edges.emplace(level.indices[i], level.indices[i - i % 3 + (i + 1) % 3]);
        }
        for (uint32_t x = 0; x < cells; ++x) {
            EXPECT_TRUE(edges.contains({x, x + 1}));
            EXPECT_TRUE(edges.contains({(x + 1) * (cells + 1), x * (cells + 1)}));
        }
    }
}

/// What a level of a sheet interpolates at a place.
float level_value_at(const Mesh& sheet, const DetailLevel& level, vec2 place, const auto& value_of) {
    for (size_t first = 0; first < level.indices.size(); first += 3) {
        const auto [a, b, c] = level_corners(sheet, level.indices, first);
        const vec3 weights =
            glm::inverse(mat3(a + vec3(0, 0, 1), b + vec3(0, 0, 1), c + vec3(0, 0, 1))) * vec3(place, 1);
        if (!glm::all(glm::greaterThanEqual(weights, vec3(-1e-4f)))) continue;
        const uint32_t* corners = &level.indices[first];
        return glm::dot(weights, vec3(value_of(corners[0]), value_of(corners[1]), value_of(corners[2])));
    }
    return std::numeric_limits<float>::quiet_NaN();
}

TEST(DetailLevels, KeepASpotOfColourUvOrNormalOnAFlatSurface) {
    constexpr vec2 center(0.4f, 0.55f);
    constexpr float radius = 0.15f;
    for (int kind = 0; kind < 3; ++kind) {
        const Mesh mesh(level_sheet(24, [&](MeshData& data, vec2 place) {
            const float spot = glm::distance(place, center) < radius ? 1.0f : 0.0f;
            if (kind == 0) data.colors.push_back({spot, 0, 0});
            if (kind == 1) data.uvs.emplace_back(spot, 0);
            if (kind == 2) data.normals.emplace_back(spot, 0, 1 - spot);
        }));
        const MeshData& data = *mesh.data();
        const auto value_of = [&](uint32_t at) {
            return kind == 0 ? data.colors[at].r : (kind == 1 ? data.uvs[at].x : data.normals[at].x);
        };
        ASSERT_FALSE(detail_levels(mesh).simpler.empty());
        for (const DetailLevel& level : detail_levels(mesh).simpler) {
            if (level.error > radius / 3) continue;
            EXPECT_NEAR(level_value_at(mesh, level, center, value_of), 1, 0.1f) << kind;
            EXPECT_NEAR(level_value_at(mesh, level, center + vec2(2 * radius, 0), value_of), 0, 0.1f) << kind;
        }
    }
}

TEST(DetailLevels, AreMadeWhenEveryFaceHasItsOwnColour) {
    MeshData data = *lumpy_level_ball(false, false).data();
    Random random(2);
    for (size_t first = 0; first < data.positions.size(); first += 3) {
        data.colors.insert(data.colors.end(), 3, {random.range(0.5f, 0.505f), 0, 0});
    }
    const Mesh mesh(data);
    ASSERT_FALSE(detail_levels(mesh).simpler.empty());
    EXPECT_LT(detail_levels(mesh).simpler.back().indices.size(), data.indices.size() / 4);
}

TEST(DetailLevels, KeepAThinRodWhileItIsWiderThanTheError) {
    constexpr float width = 0.04f;
    MeshData data = *sphere().data();
    const MeshData rod = *cylinder(width / 2, 2, 12).data();
    const auto first_of_rod = static_cast<uint32_t>(data.positions.size());
    data.positions.insert(data.positions.end(), rod.positions.begin(), rod.positions.end());
    for (const uint32_t index : rod.indices) data.indices.push_back(first_of_rod + index);
    const Mesh mesh({.positions = data.positions, .indices = data.indices});

    int checked = 0;
    for (const DetailLevel& level : detail_levels(mesh).simpler) {
        if (level.error >= width) continue;
        ++checked;
        for (Angle around; around < degrees(180); around += degrees(15)) {
            const vec3 across(std::cos(around.radians()), 0, std::sin(around.radians()));
            float area = 0;
            for (size_t first = 0; first < level.indices.size(); first += 3) {
                const auto [a, b, c] = level_corners(mesh, level.indices, first);
                if (level.indices[first] >= first_of_rod)
                    area += std::max(glm::dot(glm::cross(b - a, c - a), across), 0.0f) / 2;
            }
            EXPECT_GT(area, 2 * width / 3);
        }
    }
    EXPECT_GT(checked, 0);
}

TEST(DetailLevels, AreNotMadeForTinyOrDegenerateMeshesOrOnceCancelled) {
    EXPECT_TRUE(detail_levels(box()).simpler.empty());
    for (const vec3 scale : {vec3(0), vec3(1e30f), vec3(1, 0, 0)}) {
        MeshData data = level_sheet(12);
        for (vec3& position : data.positions) position *= scale;
        EXPECT_TRUE(detail_levels(Mesh(data)).simpler.empty()) << scale.x;
    }

    const Mesh ball = sphere();
    EXPECT_FALSE(make_detail_levels(ball, true));
    EXPECT_EQ(ball.cache().levels.peek(), nullptr);
}

} // namespace
} // namespace keel::test
