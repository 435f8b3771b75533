#include "math/face_distance.hpp"
#include "math/face_overlap.hpp"
#include "scene/scene_data.hpp"
#include "support/random_scene.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace keel {
namespace {

using precise::Face;
using precise::Point;

constexpr double nowhere_near = std::numeric_limits<double>::infinity();

/// Every triangle of one node, in the world.
struct PlacedFaces {
    Node node;
    std::vector<Face> faces;

    template <class Measure>
    double least(const Measure& measure) const {
        double least = nowhere_near;
        for (const Face& face : faces) least = std::min(least, measure(face));
        return least;
    }
    double distance_to(vec3 point) const {
        return least([&](const Face& face) { return gap_between(precise::Capsule{point}, face).width; });
    }
    /// How many times they wrap the point, by solid angle. It is a whole number if they are closed.
    double winding_round(vec3 point) const {
        double sum = 0;
        for (const Face& face : faces) {
            const auto toward = [&](size_t corner) { return glm::normalize(face[corner] - Point(point)); };
            const Point a = toward(0), b = toward(1), c = toward(2);
            sum += std::atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
        }
        return sum / (2 * std::numbers::pi) * glm::sign(glm::determinant(node.world_matrix()));
    }
};

PlacedFaces placed_faces(Node node) {
    std::vector<Point> corners;
    if (const auto* terrain = node.try_get<Terrain>()) {
        const ivec2 cells = terrain->samples() - 1;
        const Point half = terrain->bounds().max;
        for (int index = 0; index < cells.x * cells.y; ++index) {
            for (const ivec2 step : {ivec2(0, 0), {1, 1}, {1, 0}, {0, 0}, {0, 1}, {1, 1}}) {
                const ivec2 at = ivec2(index % cells.x, index / cells.x) + step;
                corners.emplace_back((2.0 * at.x / cells.x - 1) * half.x, terrain->sample(at.x, at.y),
                                     (2.0 * at.y / cells.y - 1) * half.z);
            }
        }
    } else if (const Mesh mesh = node.mesh()) {
        for (const uint32_t index : mesh.data()->indices) corners.emplace_back(mesh.data()->positions[index]);
    }
    PlacedFaces placed{node, std::vector<Face>(corners.size() / 3)};
    const glm::dmat4 world(node.world_matrix());
    for (size_t index = 0; index < corners.size(); ++index) {
        placed.faces[index / 3][index % 3] = world * glm::dvec4(corners[index], 1);
    }
    return placed;
}

/// A random scene after some changes, a random query of it, and all the triangles that the query should see.
struct QueryTrial {
    explicit QueryTrial(uint32_t seed) : world(seed, {.props = 120}) {
        scene.nearest(world.center, 1);
        world.step();
        for (const Node top : scene.top_nodes()) top.set_layer(random.integer(0, 5));
        if (random.chance(0.5f)) query = {.layers = ~layer_mask(2), .ignore = random.pick(scene.top_nodes())};
        for (const Node top : scene.top_nodes()) gather(top);
        std::ranges::sort(seen, {}, [](const PlacedFaces& each) { return SceneData::slot_of(each.node); });
    }

    void gather(Node node) {
        if (node == query.ignore || !node.is_visible()) return;
        if (query.layers & layer_mask(node.layer())) seen.push_back(placed_faces(node));
        for (const Node child : node.children()) gather(child);
    }

    /// Returns how many nodes were found.
    template <class Shape, class Overlaps>
    size_t check_overlap(const Shape& shape, vec3 inner, const Overlaps& overlaps) {
        const std::vector<Node> found = scene.overlap(shape, query);
        std::vector<Node> expected;
        for (const PlacedFaces& placed : seen) {
            bool is_in = std::ranges::any_of(placed.faces, overlaps);
            if (!is_in && placed.node.mesh() && contains(placed.node.world_bounds(), inner)) {
                // A mesh with holes in it may count either way where it mostly surrounds the point.
                const double winding = placed.winding_round(inner);
                const bool is_closed = std::abs(winding - std::round(winding)) < 1e-6;
                is_in = is_closed ? winding > 0.5 : winding > 0.3 && std::ranges::count(found, placed.node) > 0;
            }
            if (is_in) expected.push_back(placed.node);
        }
        EXPECT_EQ(found, expected);
        return found.size();
    }

    /// Rays are cast in floats, which are coarser far from the origin.
    double ray_tolerance() const { return 1e-3 + 2e-6 * glm::length(world.center); }

    test::RandomScene world;
    Scene& scene = world.scene;
    Random& random = world.random;
    Query query;
    std::vector<PlacedFaces> seen;
};

template <class Check>
size_t total_over_trials(const Check& check) {
    size_t total = 0;
    for (uint32_t seed = 0; seed < 24 && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        QueryTrial trial(seed);
        for (int repeat = 0; repeat < 4; ++repeat) total += check(trial, trial.world.point());
    }
    return total;
}

TEST(QueriesOnRandomScenes, OverlapAgreesWithBruteForce) {
    const size_t found = total_over_trials([](QueryTrial& trial, vec3 point) {
        const Sphere sphere{point, test::random_magnitude(trial.random, 0.1f, 20)};
        const vec3 half = test::random_vector(trial.random, 0.1f, 1) * sphere.radius;
        const Box box{point - half, point + half};
        const ViewCone cone{point, trial.random.direction(), trial.random.angle(), 2 * sphere.radius};
        const precise::Cone precise_cone(cone);
        const auto in_sphere = [&](const Face& face) {
            return gap_between(precise::Capsule{point, sphere.radius}, face).width <= 0;
        };
        const auto in_box = [&](const Face& face) { return overlaps(precise::Block::of(box), face); };
        const auto in_cone = [&](const Face& face) { return precise_cone.overlaps(face); };
        return trial.check_overlap(sphere, point, in_sphere) + trial.check_overlap(box, box.center(), in_box) +
               trial.check_overlap(cone, point, in_cone);
    });
    EXPECT_GT(found, 1000u);
}

TEST(QueriesOnRandomScenes, NearestAgreesWithBruteForce) {
    const size_t found = total_over_trials([](QueryTrial& trial, vec3 point) {
        std::vector<std::pair<double, Node>> expected;
        expected.reserve(trial.seen.size());
        for (const PlacedFaces& placed : trial.seen) expected.emplace_back(placed.distance_to(point), placed.node);
        std::ranges::sort(expected, {}, &std::pair<double, Node>::first);
        const std::vector<Hit> hits = trial.scene.nearest(point, 10, trial.query);
        for (size_t place = 0; place < hits.size(); ++place) {
            const Hit& hit = hits[place];
            EXPECT_NEAR(hit.distance, expected[place].first, 1e-5);
            EXPECT_NEAR(hit.distance, placed_faces(hit.node).distance_to(point), 1e-5);
            EXPECT_LT(glm::distance(hit.point + hit.normal * hit.distance, point), 0.005f);
        }
        return hits.size();
    });
    EXPECT_EQ(found, 960u);
}

/// Compares a hit with the first touch of every triangle, and returns whether there was one.
bool check_first_touch(const QueryTrial& trial, const std::optional<Hit>& hit, const Sphere& sphere, vec3 motion,
                       double tolerance) {
    const Point way = motion;
    const auto travel_to = [&](const Face& face) {
        const auto touch =
            first_touch(precise::Capsule{sphere.center, sphere.radius}, normalize(way), length(way), face);
        return touch ? touch->distance : nowhere_near;
    };
    double least = nowhere_near;
    for (const PlacedFaces& placed : trial.seen) least = std::min(least, placed.least(travel_to));
    EXPECT_EQ(hit.has_value(), least != nowhere_near);
    if (!hit) return false;
    EXPECT_NEAR(hit->distance, least, tolerance);
    EXPECT_NEAR(hit->distance, placed_faces(hit->node).least(travel_to), tolerance);
    EXPECT_LT(glm::dot(hit->normal, motion), 0);
    return true;
}

TEST(QueriesOnRandomScenes, SweepAgreesWithBruteForce) {
    const size_t hits = total_over_trials([](QueryTrial& trial, vec3 point) {
        const float room = trial.scene.nearest(point, 1, trial.query).at(0).distance;
        const Sphere sphere{point, room * trial.random.range(0, 0.9f)};
        const vec3 motion = trial.world.point() - point;
        return check_first_touch(trial, trial.scene.sweep(sphere, motion, trial.query), sphere, motion, 1e-4);
    });
    EXPECT_GT(hits, 40u);
}

TEST(QueriesOnRandomScenes, RaysAndLinesOfSightAgreeWithBruteForce) {
    const size_t hits = total_over_trials([](QueryTrial& trial, vec3 point) {
        const vec3 other = trial.world.point();
        Query query = trial.query;
        query.max_distance = glm::distance(point, other);
        const auto hit = trial.scene.raycast({point, glm::normalize(other - point)}, query);
        EXPECT_EQ(trial.scene.line_of_sight(point, other, trial.query), !hit);
        return check_first_touch(trial, hit, {point, 0}, other - point, trial.ray_tolerance());
    });
    EXPECT_GT(hits, 30u);
}

TEST(QueriesOnRandomScenes, PicksAgreeWithBruteForce) {
    const size_t hits = total_over_trials([](QueryTrial& trial, vec3 point) {
        const Lens lens{.near_plane = 0.001f, .far_plane = trial.random.range(10, 100)};
        const View view = View::looking_at(point, trial.world.point(), {161, 97}, lens);
        const vec2 pixel = trial.random.point_in(Rect{{0, 0}, view.size()});
        const Ray ray = view.ray_through(pixel);
        const float length = lens.far_plane / -glm::dot(ray.direction, vec3(view.camera_matrix()[2]));
        const auto hit = trial.scene.pick(view, pixel, trial.query);
        return check_first_touch(trial, hit, {point, 0}, ray.direction * length, trial.ray_tolerance());
    });
    EXPECT_GT(hits, 30u);
}

} // namespace
} // namespace keel
