#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/reference_data.hpp"
#include "support/simd_targets.hpp"

namespace keel::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

TEST(Transforms, HullTurretAndGun) {
    Scene scene;
    const Node hull = scene.add().set_local_scale(1.1f);
    const Node turret = hull.add().set_local_position({0, -0.7f, 0});
    const Node gun = turret.add().set_local_position({0, -0.1f, -0.5f}).set_local_scale({0.1f, 0.3f, 1});
    EXPECT_TRUE(is_near(turret.world_position(), {0, -0.77f, 0}));
    EXPECT_TRUE(is_near(gun.world_position(), {0, -0.88f, -0.55f}));

    hull.set_local_position({3, 2, 0}).set_local_rotation({.roll = 30_deg});
    turret.set_local_rotation({.roll = 45_deg});
    EXPECT_TRUE(is_near(turret.world_position(), {3.385f, 1.3332f, 0}));
    EXPECT_TRUE(is_near(gun.world_position(), {3.4913f, 1.3047f, -0.55f}));
}

TEST(Transforms, AReadSeesAChangeAtOnce) {
    Scene scene;
    const Node parent = scene.add().set_local_position({10, 0, 0});
    const Node child = parent.add().set_local_position({1, 0, 0});
    EXPECT_EQ(child.world_position().x, 11);
    parent.set_local_position({20, 0, 0});
    EXPECT_EQ(child.world_position().x, 21);
}

TEST(Transforms, AParentsScaleAppliesAfterTheChildsTurn) {
    Scene scene;
    const Node child = scene.add().set_local_scale({2, 1, 1}).add().set_local_rotation({.roll = 90_deg});
    EXPECT_TRUE(is_near(child.to_world({1, 0, 0}), {0, 1, 0}));
    EXPECT_TRUE(is_near(child.to_world({0, 1, 0}), {-2, 0, 0}));
    EXPECT_TRUE(is_near(child.to_local({-2, 0, 0}), {0, 1, 0}));
}

TEST(Transforms, ShearSurvivesInTheWorldAndReparentingSaysWhenItIsLost) {
    Scene scene;
    const Node child =
        scene.add().set_local_scale({2, 1, 1}).add().set_local_pose({1, 2, 3}, to_rotation({.roll = 45_deg}));
    EXPECT_NEAR(radians(std::acos(glm::dot(child.right(), child.up()))).degrees(), 126.87f, 0.01f);
    EXPECT_FALSE(child.set_parent({}));
    EXPECT_TRUE(is_near(child.world_position(), {2, 2, 3}));
}

TEST(Transforms, ReparentingKeepsAMirror) {
    Scene scene;
    const Node child = scene.add().set_local_scale({-1, 1, 1}).add().set_local_position({2, 0, 0});
    EXPECT_TRUE(child.set_parent({}));
    EXPECT_TRUE(is_near(child.to_world({1, 1, 0}), {-3, 1, 0}));
}

TEST(Transforms, ReparentingLeavesAMirrorOnTheAxisThatHadIt) {
    Scene scene;
    const Node node = scene.add().set_local_scale({1, -2, 1});
    EXPECT_TRUE(node.set_parent(scene.add().set_local_rotation({.yaw = 40_deg})));
    EXPECT_TRUE(is_near(node.local_scale(), {1, -2, 1}));
}

TEST(Transforms, ReparentingCanKeepTheLocalPose) {
    Scene scene;
    const Node node = scene.add().set_local_position({1, 0, 0});
    node.set_parent(scene.add().set_local_position({0, 5, 0}), Keep::Local);
    EXPECT_EQ(node.world_position(), vec3(1, 5, 0));
}

TEST(Transforms, WorldSettersHoldUnderAShearingMirroringParent) {
    Scene scene;
    const Node parent =
        scene.add().set_local_scale({-2, 1, 3}).add().set_local_pose({1, 2, 3}, to_rotation({20_deg, 30_deg, 40_deg}));
    for (const vec3 scale : {vec3(1), vec3(-1, 2, 1), vec3(1, -1, 1), vec3(1, 1, -3)}) {
        const Node node = parent.add().set_local_scale(scale);
        const quat wanted = to_rotation({-70_deg, 10_deg, 100_deg});
        node.set_world_position({4, 5, 6}).set_world_rotation(wanted);
        EXPECT_TRUE(is_near(node.world_position(), {4, 5, 6}));
        EXPECT_TRUE(is_near(glm::mat3_cast(node.world_rotation()), glm::mat3_cast(wanted)));

        node.look_at({4, 5, 16}).advance(2).move({1, 0, 0});
        EXPECT_TRUE(is_near(node.forward(), {0, 0, 1}));
        EXPECT_TRUE(is_near(node.world_position(), {5, 5, 8}));

        const mat4 reachable = parent.world_matrix() * Transform{{1, 1, 1}, wanted, {2, 3, 4}}.matrix();
        EXPECT_TRUE(node.set_world_matrix(reachable));
        EXPECT_TRUE(is_near(node.world_matrix(), reachable));
    }
}

TEST(Transforms, TurningLeftThenAdvancing) {
    Scene scene;
    const Node ship = scene.add().turn(30_deg).advance(10);
    EXPECT_TRUE(is_near(ship.world_position(), {-5, 0, -8.66025f}));
}

TEST(Transforms, AMillionSmallTurnsLeaveARotation) {
    Scene scene;
    const Node node = scene.add();
    for (int i = 0; i < 1'000'000; ++i) node.turn(0.37_deg);
    EXPECT_NEAR(glm::length(node.local_rotation()), 1, 1e-6f);
    EXPECT_NEAR(glm::determinant(node.world_matrix()), 1, 1e-5f);
}

TEST(Transforms, AQuaternionOfAnyLengthIsTheSameRotation) {
    Scene scene;
    const quat unit = to_rotation({30_deg, 40_deg, 50_deg});
    for (const float length : {1e-30f, 1e-18f, 0.5f, 1.1f, 2.5f, 1e30f}) {
        const Node node = scene.add().set_local_rotation(unit * length);
        EXPECT_TRUE(is_near(node.world_matrix(), glm::mat4_cast(unit))) << length;
        EXPECT_NEAR(glm::dot(node.local_rotation(), unit), 1, 1e-6f) << length;
    }
}

TEST(Transforms, AScaleOfZeroStillHasDirections) {
    Scene scene;
    const Node flat = scene.add().set_local_rotation({.yaw = 90_deg}).set_local_scale({1, 1, 0});
    EXPECT_TRUE(is_near(flat.forward(), {-1, 0, 0}));
    const Node child = flat.add();
    EXPECT_ERROR(child.set_world_position({1, 2, 3}), "scale of zero");
    EXPECT_ERROR(scene.add().set_parent(flat), "scale of zero");
    EXPECT_EQ(flat.children().size(), 1u);
}

TEST(Transforms, BadValuesAreRefusedAndChangeNothing) {
    Scene scene;
    const Transform pose{{1, 2, 3}, to_rotation({.yaw = 10_deg}), {4, 5, 6}};
    const Node node = scene.add().set_local_transform(pose);
    for (const float bad : {not_a_number, infinity, -infinity}) {
        for (int i = 0; i < 4; ++i) {
            vec3 vector(0);
            quat rotation = no_rotation;
            vector[i % 3] = rotation[i] = bad;
            EXPECT_ERROR(node.set_local_position(vector), "set_local_position: the position is NaN or infinite");
            EXPECT_ERROR(node.set_local_rotation(rotation), "set_local_rotation");
            EXPECT_ERROR(node.set_local_pose({9, 9, 9}, rotation), "set_local_pose");
            EXPECT_ERROR(node.set_local_pose(vector, no_rotation), "set_local_pose");
            EXPECT_ERROR(node.set_local_scale(vector), "set_local_scale");
            EXPECT_ERROR(node.set_world_rotation(rotation), "set_world_rotation");
            EXPECT_ERROR(node.set_world_position(vector), "set_world_position");
            EXPECT_ERROR(node.look_at(vector), "look_at");
            EXPECT_ERROR(node.move(vector), "move");
        }
        EXPECT_ERROR(node.turn(radians(bad)), "turn");
        EXPECT_ERROR(node.advance(bad), "advance");
        EXPECT_ERROR(node.set_world_matrix(mat4(bad)), "set_world_matrix");
    }
    EXPECT_ERROR(node.set_local_rotation(quat(0, 0, 0, 0)), "zero quaternion");
    EXPECT_ERROR(node.set_world_matrix(glm::transpose(pose.matrix())), "bottom row");
    EXPECT_EQ(node.local_transform(), pose);
}

using ReferenceTransforms = ReferenceTest;

TEST_F(ReferenceTransforms, ChainsMatchDirectXMath) {
    const std::vector<Row> rows = read_table("math/transform_chain.tsv");
    on_every_simd_target([&] {
        for (const Row& row : rows) {
            Scene scene;
            Node node;
            for (const std::string level : {"root_", "mid_", "leaf_"}) {
                const auto vector = [&](const std::string& part) {
                    return vec3(row.real(level + part + "x"), row.real(level + part + "y"),
                                row.real(level + part + "z"));
                };
                node = node ? node.add() : scene.add();
                node.set_local_transform({vector("t"), quat(row.real(level + "qw"), vector("q")), vector("s")});
            }
            const mat4 world = node.world_matrix();
            for (int i = 0; i < 16; ++i) {
                const float expected = row.real("m" + std::to_string(i));
                ASSERT_NEAR(world[i / 4][i % 4], expected, 2e-5f * std::max(1.0f, std::abs(expected)));
            }
        }
    });
}

} // namespace
} // namespace keel::test
