#pragma once

#include <keel/math/random.hpp>

#include "assets/occluder/occluder_shape.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace keel::test {

/// Checks a mesh's occluder shape against every one of its triangles.
class OccluderRays {
public:
    explicit OccluderRays(const Mesh& mesh, uint32_t seed = 1)
        : mesh_(mesh),
          shape_(occluder_shape(mesh, 0)),
          size_(glm::length(glm::dvec3(mesh.bounds().size()))),
          random_(seed) {}

    /// Whether each of `count` rays through the front of a hull meets the front of a triangle no later.
    ::testing::AssertionResult is_conservative(int count) {
        for (int i = 0; i < count && !shape_.hulls.empty(); ++i) {
            const Hull& hull = shape_.hulls[i % shape_.hulls.size()];
            const Hull::Face face = random_.pick(hull.faces);
            const glm::dvec3 target = point_on(hull, face);
            const glm::dvec3 back = glm::normalize(awkward_point() - target);
            const double facing = glm::dot(glm::dvec3(face.plane), back);
            if (!(facing > (hull.is_inner ? 0 : least_facing))) continue;
            const double distance = size_ * (hull.is_inner ? 1.01 : random_.range(0.01f, 1));
            const glm::dvec3 start = target + back * distance;
            if (hull.is_inner && shape_.needs_view_from_above && start.y <= mesh_.bounds().min.y) continue;
            const double allowance =
                hull.is_inner ? 0 : (hull.slack + 1e-6 * glm::length(target) + 1e-6 * size_) / facing;
            if (first_front_hit(start, -back) > distance + allowance) {
                return ::testing::AssertionFailure() << "ray " << i << " reaches " << (hull.is_inner ? "inner " : "")
                                                     << "hull " << i % shape_.hulls.size() << " first";
            }
        }
        return ::testing::AssertionSuccess();
    }

    /// Of rays from all round and above that meet the mesh, the share that a hull's outline holds.
    double share_covered(int count) {
        int hits = 0;
        int covered = 0;
        for (int i = 0; i < count; ++i) {
            glm::dvec3 back = random_.direction();
            back.y = std::abs(back.y);
            const glm::dvec3 start = glm::dvec3(random_.point_in(mesh_.bounds())) + back * (2 * size_);
            if (std::isinf(first_front_hit(start, -back))) continue;
            ++hits;
            covered += std::ranges::any_of(shape_.hulls, [&](const Hull& hull) { return holds(hull, start, -back); });
        }
        return static_cast<double>(covered) / std::max(hits, 1);
    }

    /// Whether a line is inside every edge of the outline of the faces that face `eye`, which is how hulls are drawn.
    static bool holds(const Hull& hull, const glm::dvec3& eye, const glm::dvec3& direction) {
        bool has_outline = false;
        for (size_t i = 0; i < hull.edge_count; ++i) {
            const Hull::EdgeBlock& block = hull.edges[i / Hull::EdgeBlock::width];
            const size_t lane = i % Hull::EdgeBlock::width;
            const auto xyz = [&](const auto& lanes) {
                return glm::dvec3(lanes[0][lane], lanes[1][lane], lanes[2][lane]);
            };
            const auto is_front = [&](const auto& plane) { return glm::dot(xyz(plane), eye) + plane[3][lane] > 0; };
            if (is_front(block.own_plane) == is_front(block.other_plane)) continue;
            const double side = glm::dot(glm::cross(xyz(block.along), xyz(block.start) - eye), direction);
            if ((side > 0) != is_front(block.own_plane)) return false;
            has_outline = true;
        }
        return has_outline;
    }

private:
    /// At a shallower angle, a face's slack could carry a ray past its edge.
    static constexpr double least_facing = 0.2;

    /// Often near a corner or a side, where a hull that is too large would show.
    glm::dvec3 point_on(const Hull& hull, const Hull::Face& face) {
        glm::dvec3 sum(0);
        double total = 0;
        for (const uint32_t corner : hull.corners_of(face)) {
            const double weight = 0.003 + std::pow(random_.range(0, 1), 2 * face.corner_count);
            sum += weight * glm::dvec3(hull.vertices[corner]);
            total += weight;
        }
        return sum / total;
    }

    /// Anywhere, or between two vertices, where an opening would be.
    glm::dvec3 awkward_point() {
        const std::vector<vec3>& positions = mesh_.data()->positions;
        const glm::dvec3 first = random_.pick(positions);
        const glm::dvec3 second = random_.pick(positions);
        const double scatter = size_ * random_.pick({0.001, 0.05, 2.0});
        const glm::dvec3 between = glm::mix(first, second, double{random_.range(0, 1)});
        return between + scatter * glm::dvec3(random_.direction());
    }

    double first_front_hit(const glm::dvec3& start, const glm::dvec3& direction) const {
        const MeshData& data = *mesh_.data();
        double nearest = std::numeric_limits<double>::infinity();
        for (size_t i = 0; i < data.indices.size(); i += 3) {
            const auto corner = [&](size_t which) {
                return glm::dvec3(data.positions[data.indices[i + which]]) - start;
            };
            const glm::dvec3 a = corner(0);
            const glm::dvec3 b = corner(1);
            const glm::dvec3 c = corner(2);
            const auto is_inside = [&](const glm::dvec3& from, const glm::dvec3& to) {
                return glm::dot(glm::cross(from, to), direction) <= 0;
            };
            if (!is_inside(a, b) || !is_inside(b, c) || !is_inside(c, a)) continue;
            const glm::dvec3 normal = glm::cross(b - a, c - a);
            const double approach = glm::dot(normal, direction);
            if (approach < 0 && glm::dot(normal, a) <= 0) nearest = std::min(nearest, glm::dot(normal, a) / approach);
        }
        return nearest;
    }

    Mesh mesh_;
    const OccluderShape& shape_;
    double size_;
    Random random_;
};

} // namespace keel::test
