#include <keel/assets/primitives.hpp>
#include <keel/math/raycast.hpp>

#include "support/errors.hpp"
#include "support/random_scene.hpp"
#include "support/simd_targets.hpp"

namespace keel {
namespace {

/// Every visible triangle in the world, tested one by one in exact arithmetic.
class RaysByBruteForce {
public:
    explicit RaysByBruteForce(const Scene& scene) : scene_(scene) {
        for (const Node& node : scene.top_nodes()) gather(node);
    }

    std::optional<Hit> raycast(const Ray& ray) const {
        std::optional<Hit> nearest;
        if (const auto hit = scene_.raycast_ground(ray)) nearest = Hit{{}, hit->point, hit->normal, hit->distance};
        for (const auto& [node, bounds, triangles] : meshes_) {
            if (!ray_interval(ray, bounds)) continue;
            for (const Triangle3& triangle : triangles) {
                const auto hit = keel::raycast(ray, triangle);
                if (!hit || (nearest && nearest->distance <= hit->distance)) continue;
                nearest = Hit{node, hit->point, hit->normal, hit->distance};
            }
        }
        return nearest;
    }

private:
    struct PlacedMesh {
        Node node;
        Box bounds;
        std::vector<Triangle3> triangles;
    };

    void gather(Node node) {
        for (const Node& child : node.children()) gather(child);
        if (!node.mesh() || !node.is_visible()) return;
        const MeshData& data = *node.mesh().data();
        PlacedMesh& placed = meshes_.emplace_back(PlacedMesh{node});
        const auto corner = [&](size_t index) {
            const vec3 point = node.to_world(data.positions[data.indices[index]]);
            placed.bounds.include(point);
            return point;
        };
        for (size_t first = 0; first < data.indices.size(); first += 3) {
            placed.triangles.push_back({corner(first), corner(first + 1), corner(first + 2)});
        }
    }

    const Scene& scene_;
    std::vector<PlacedMesh> meshes_;
};

void expect_ray_to_agree(const Scene& scene, const Ray& ray, float length, const std::optional<Hit>& expected) {
    const auto hit = scene.raycast({ray.origin, ray.direction * length});
    ASSERT_EQ(hit.has_value(), expected.has_value());
    if (!hit) {
        EXPECT_TRUE(scene.line_of_sight(ray.origin, ray.at(200)));
        return;
    }
    const float slant = std::abs(glm::dot(expected->normal, ray.direction));
    const float tolerance = 2e-6f * (glm::length(ray.origin) + 100) / slant;
    EXPECT_NEAR(hit->distance, expected->distance, tolerance);
    EXPECT_LT(glm::distance(hit->point, expected->point), tolerance);
    EXPECT_NEAR(glm::length(hit->normal), 1, 1e-5f);
    EXPECT_LE(glm::dot(hit->normal, ray.direction), 0);
    if (hit->node == expected->node) {
        EXPECT_GT(std::abs(glm::dot(hit->normal, expected->normal)), 0.99f);
    }
    if (!hit->node.mesh() || hit->distance < 4 * tolerance + 0.01f) return;
    EXPECT_TRUE(scene.line_of_sight(ray.origin, hit->point));
    EXPECT_FALSE(scene.line_of_sight(ray.origin, ray.at(hit->distance + 2 * tolerance + 0.01f / slant)));
}

TEST(SceneRays, AgreeWithBruteForceOnRandomScenes) {
    int hits = 0;
    for (uint32_t seed = 0; seed < 12; ++seed) {
        test::RandomScene world(seed, {.props = 120, .far_chance = 0});
        for (int step = 0; step < 2; ++step, world.step()) {
            const RaysByBruteForce brute_force(world.scene);
            std::vector<std::pair<Ray, std::optional<Hit>>> cases;
            for (int left = 60; left > 0; --left) {
                const vec3 origin = world.point() + vec3(0, 0.5f, 0);
                const vec3 aimed = glm::normalize(world.point() - origin);
                const Ray ray{origin, world.random.pick({aimed, aimed, world.random.direction(), vec3(0, 0, 1)})};
                hits += cases.emplace_back(ray, brute_force.raycast(ray)).second.has_value();
            }
            const float length = world.random.pick({1.0f, 1e-30f, 1e30f, 7.0f});
            SCOPED_TRACE(seed);
            test::on_every_simd_target([&] {
                for (const auto& [ray, expected] : cases) expect_ray_to_agree(world.scene, ray, length, expected);
            });
        }
    }
    EXPECT_GT(hits, 600);
}

TEST(SceneRays, NoneSlipsThroughAnEdgeOrCornerOfAShearedMirroredMesh) {
    for (const Mesh& mesh : {box(), sphere(1, 16)}) {
        for (const vec3 center : {vec3(0), vec3(9000, -300, 17000)}) {
            Scene scene;
            const Node frame = scene.add().set_local_position(center).set_local_scale({-3, 2, 9});
            const Node shell = frame.add(mesh).rotate({1, 2, 3}, degrees(40));
            const MeshData& data = *mesh.data();
            test::on_every_simd_target([&] {
                Random random(3);
                for (size_t first = 0; first < data.indices.size(); first += 3) {
                    const vec3 along =
                        glm::mix(data.positions[data.indices[first]], data.positions[data.indices[first + 1]],
                                 random.pick({0.0f, 0.5f, 0.37f}));
                    const vec3 origin = shell.to_world(random.direction() * 0.2f);
                    ASSERT_TRUE(scene.raycast({origin, shell.to_world(along) - origin}));
                    ASSERT_FALSE(scene.line_of_sight(origin, shell.to_world(along * 2.0f)));
                }
            });
        }
    }
}

TEST(SceneRays, NoneSlipsBetweenTilesThatMeetExactly) {
    Scene scene;
    for (int index = 0; index < 64; ++index)
        scene.add(plane(vec2(2))).set_local_position(vec3(index % 8, 0, index / 8) * 2.0f);
    test::on_every_simd_target([&] {
        Random random(4);
        for (int left = 1000; left > 0; --left) {
            const vec3 seam{random.integer(0, 6) * 2 + 1, 0, random.pick({3.0f, random.range(0, 14)})};
            const vec3 origin = seam + vec3(0, 9, 0) + random.direction() * random.pick({0.0f, 8.0f});
            ASSERT_TRUE(scene.raycast({origin, seam - origin}));
        }
    });
}

TEST(SceneRays, HitAMeshScaledFlatAndMissOneScaledToAPoint) {
    for (const Mesh& mesh : {box(vec3(2)), sphere(1)}) {
        for (const float thickness : {0.0f, 1e-30f, 1e-9f}) {
            Scene scene;
            const Node disc = scene.add(mesh).set_local_position({0, 1, 0}).set_local_scale({4, thickness, 4});
            const auto hit = scene.raycast({{2, 6, 1}, {0, -3, 0}});
            ASSERT_TRUE(hit);
            EXPECT_FLOAT_EQ(hit->distance, 5);
            EXPECT_FLOAT_EQ(hit->normal.y, 1);
            EXPECT_FALSE(scene.raycast({{4.1f, 6, 1}, {0, -1, 0}}));
            disc.set_local_scale(0);
            EXPECT_FALSE(scene.raycast({{0, 6, 0}, {0, -1, 0}}));
        }
    }
}

TEST(SceneRays, ATieGoesToTheSameNodeWhateverTheTreeHasBeenThrough) {
    Scene scene;
    std::vector<Node> twins(40);
    for (Node& twin : twins) twin = scene.add(box());
    Random random(5);
    for (int round = 0; round < 50; ++round) {
        const Node wanderer = random.pick(twins).set_local_position(random.direction() * 50.0f);
        scene.raycast({});
        wanderer.set_local_position(vec3(0));
        const vec3 origin = random.direction() * 9.0f;
        ASSERT_EQ(scene.raycast({origin, -origin}).value().node, twins.front());
    }
}

TEST(SceneRays, HonourLayersIgnoringHidingAndDistance) {
    Scene scene;
    const Node ship = scene.add();
    const Node hull = ship.add(box(vec3(2))).set_local_position({0, 10, 0});
    const Node deck = scene.add(plane(vec2(9))).set_local_position({0, 5, 0}).set_layer(3);
    const Node ground = scene.add(Terrain(ivec2(3), std::vector<float>(9, 1.0f))).set_layer(4);
    const Ray down{{0.25f, 20, 0}, {0, -4, 0}};
    const auto first = [&](const Query& query) { return scene.raycast(down, query).value_or(Hit()).node; };
    EXPECT_EQ(first({}), hull);
    EXPECT_EQ(first({.max_distance = 9}), hull);
    EXPECT_EQ(first({.max_distance = 8.99f}), Node());
    EXPECT_EQ(first({.ignore = ship}), deck);
    EXPECT_EQ(first({.layers = ~layer_mask(3), .ignore = ship}), ground);
    EXPECT_EQ(first({.layers = layer_mask(4), .ignore = ground}), Node());
    EXPECT_EQ(first({.layers = layer_mask(4), .max_distance = 18}), Node());
    ship.destroy();
    deck.set_visible(false);
    EXPECT_EQ(first({.ignore = ship}), ground);
    EXPECT_FLOAT_EQ(scene.raycast(down).value().distance, 19);
    EXPECT_FLOAT_EQ(scene.raycast({vec3(0), {0, 1, 0}}).value().normal.y, -1);
    EXPECT_FALSE(scene.line_of_sight(down.origin, vec3(0)));
    EXPECT_TRUE(scene.line_of_sight(down.origin, vec3(0), {.layers = ~layer_mask(4)}));
}

TEST(SceneRays, PickSeesOnlyBetweenTheNearAndFarPlanes) {
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
        Scene scene;
        const View view(mat4(1), {.projection = projection, .near_plane = 2, .far_plane = 50}, {200, 100});
        const Node wall = scene.add(quad(vec2(500)));
        const vec2 pixel{10, 20};
        for (const float depth : {1.9f, 2.1f, 49.0f, 51.0f}) {
            wall.set_local_position({0, 0, -depth});
            const auto hit = scene.pick(view, pixel);
            ASSERT_EQ(hit.has_value(), depth > 2 && depth < 50);
            if (!hit) continue;
            EXPECT_LT(glm::distance(view.to_pixel(hit->point).value(), pixel), 0.01f);
            EXPECT_NEAR(hit->distance, glm::distance(view.ray_through(pixel).origin, hit->point), 1e-3f);
            EXPECT_FALSE(scene.pick(view, pixel, {.max_distance = hit->distance - 0.01f}));
        }
    }
}

TEST(SceneRays, PointsOnASlopeSeeEachOtherAndWhatIsJustAboveIt) {
    Scene scene;
    const Node slope = scene.add(plane(vec2(100))).set_local_position({500, 20, -70}).rotate({1, 0, 2}, degrees(25));
    Random random(6);
    const auto spot = [&](float height) {
        return slope.to_world(vec3{random.range(-50, 50), height, random.range(-50, 50)});
    };
    for (int left = 300; left > 0; --left) {
        ASSERT_TRUE(scene.line_of_sight(spot(0), spot(random.pick({0.0f, 0.01f, -0.01f, 5.0f}))));
        ASSERT_FALSE(scene.line_of_sight(spot(0.01f), spot(-0.01f)));
    }
}

TEST(SceneRays, NodesSeeEachOtherThroughTheirOwnParts) {
    Scene scene;
    const Node guard = scene.add(box());
    guard.add(box()).set_local_position({2, 0, 0});
    const Node thief = scene.add(box()).set_local_position({10, 0, 0});
    EXPECT_TRUE(scene.line_of_sight(guard, thief));
    EXPECT_TRUE(scene.line_of_sight(guard, guard));
    const Node crate = scene.add(box()).set_local_position({5, 0, 0});
    EXPECT_FALSE(scene.line_of_sight(guard, thief));
    EXPECT_TRUE(scene.line_of_sight(guard, thief, {.ignore = crate}));
}

TEST(SceneRays, BadArgumentsAreRefused) {
    Scene scene;
    Scene other;
    const float not_a_number = std::numeric_limits<float>::quiet_NaN();
    EXPECT_FALSE(scene.raycast({}));
    EXPECT_ERROR(scene.raycast({vec3(not_a_number)}), "Scene::raycast: the origin");
    EXPECT_ERROR(scene.raycast({vec3(0), vec3(0)}), "no direction");
    EXPECT_ERROR(scene.raycast({}, {.max_distance = -1}), "max_distance");
    EXPECT_ERROR(scene.raycast({}, {.ignore = other.add()}), "another scene");
    EXPECT_ERROR(scene.pick({}, vec2(not_a_number)), "Scene::pick: the pixel");
    EXPECT_ERROR(scene.line_of_sight(vec3(0), vec3(not_a_number)), "Scene::line_of_sight: a point");
    EXPECT_ERROR(scene.line_of_sight(scene.add(), Node()), "a node is empty");
}

} // namespace
} // namespace keel
