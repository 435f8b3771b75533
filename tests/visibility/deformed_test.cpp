#include <keel/math/random.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/scene.hpp>
#include <keel/visibility/draw_list.hpp>

#include "assets/deform.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"
#include "support/animated_models.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel {
namespace {

using test::is_near;

class DeformedTest : public ::testing::Test {
protected:
    void tick(float dt) {
        scene.begin_tick();
        advance_animations(scene, dt);
    }
    void finish(const char* clip) {
        post.play(clip, {.loop = false});
        tick(1);
    }
    /// From 10 m in front of a point.
    void draw(vec3 target, const CullOptions& options = {}) {
        const View view(glm::translate(mat4(1), target + vec3(0, 0, 10)), Lens(), {320, 240});
        build_draw_list(scene, view, list, options);
    }
    /// Of the first deformed instance, as a shader would place its vertices, relative to `origin`.
    Box drawn_box(vec3 origin = vec3(0)) const {
        const DeformedInstance& drawn = list.deformed.instances.at(0);
        const std::vector<mat4> joints{list.deformed.joints.at(drawn.first_joint).matrix(),
                                       list.deformed.joints.at(drawn.first_joint + 1).matrix()};
        mat4 world = drawn.instance.world.matrix();
        world[3] -= vec4(origin, 0);
        Box box;
        const std::span weights = std::span(list.deformed.morph_weights).subspan(drawn.first_morph_weight);
        for (const vec3 point : deformed_positions(*list.look(drawn.instance.look).mesh.data(), weights, joints)) {
            box.include(transform_point(world, point));
        }
        return box;
    }
    std::optional<Hit> shoot(float x, float y) const { return scene.raycast({{x, y, 10}, {0, 0, -1}}); }

    Scene scene;
    Node post = scene.add(test::jointed_post());
    Node body = *post.find("body");
    DrawList list;
};

TEST_F(DeformedTest, IsDrawnWhereItsRootJointHasGone) {
    for (const bool occlusion : {false, true}) {
        post.get<Animator>().stop();
        draw({0, 1, 0}, {.occlusion = occlusion});
        EXPECT_EQ(list.stats.drawn, 1u);
        for (const auto& run : list.instance_runs) EXPECT_TRUE(run.empty());
        finish("Leave");
        draw({0, 1, 0}, {.occlusion = occlusion});
        EXPECT_EQ(list.stats.objects, 1u);
        EXPECT_EQ(list.stats.frustum_culled, 1u);
        EXPECT_TRUE(list.deformed.instances.empty());
        draw({50, 1, 0}, {.occlusion = occlusion});
        EXPECT_TRUE(is_near(drawn_box().center(), vec3(50, 1, 0)));
        draw({25, 1, 0}, {.blend = 0.5f, .occlusion = occlusion});
        EXPECT_TRUE(is_near(drawn_box().center(), vec3(25, 1, 0)));
        EXPECT_TRUE(is_near(post.world_bounds().center(), vec3(50, 1, 0)));
    }
}

TEST_F(DeformedTest, IsHiddenByWallsAndHidesNothing) {
    const Node wall = scene.add(box({6, 6, 1})).set_local_position({0, 1, 3});
    draw({0, 1, 0}, {.report = true});
    EXPECT_EQ(list.stats.occlusion_culled, 1u);
    EXPECT_TRUE(list.deformed.instances.empty());
    post.find("hip")->set_local_position({0, -19, 6}).set_local_scale({100, 20, 1});
    draw({0, 1, 0}, {.report = true});
    EXPECT_EQ(list.stats.drawn, 2u);
    EXPECT_THAT(list.occlusion.occluders, ::testing::Not(::testing::Contains(body)));
    post.set_visible(false);
    draw({0, 1, 0}, {.report = true});
    EXPECT_EQ(list.stats.objects, 1u);
    EXPECT_EQ(shoot(0, 1)->node, wall);
}

TEST_F(DeformedTest, QueriesSeeThePose) {
    EXPECT_TRUE(shoot(0, 1.8f));
    finish("Bend");
    EXPECT_FALSE(shoot(0, 1.8f));
    ASSERT_TRUE(shoot(-0.9f, 0.9f));
    EXPECT_EQ(shoot(-0.9f, 0.9f)->node, body);
    EXPECT_EQ(scene.overlap(Sphere{{-1, 1, 0}, 0.05f}), std::vector{body});
    post.find("hip")->move({0, 0, 2});
    EXPECT_NEAR(shoot(-0.9f, 0.9f)->distance, 7.9f, 1e-4f);
    EXPECT_FALSE(scene.line_of_sight(vec3(-0.9f, 0.9f, 5), vec3(-0.9f, 0.9f, 1)));
    EXPECT_FALSE(shoot(0.5f, 0.2f));
    set_morph_weight(body, 0, 1);
    EXPECT_TRUE(shoot(0.5f, 0.2f));
}

TEST_F(DeformedTest, QueriesOfAFineMeshAgreeWithAStillCopyOfEachPose) {
    Random random(5);
    MeshData data = *sphere(1, 24).data();
    MorphTarget& crumpled = data.morph_targets.emplace_back();
    for (const vec3 position : data.positions) {
        crumpled.positions.push_back(random.chance(0.02f) ? random.direction() * 3.0f : vec3(position.y, 0, 1));
    }
    Scene posed;
    const Node blob = posed.add(Mesh(data));
    int hits = 0;
    for (const float weight : {0.3f, -1.0f, 4.0f, 0.0f}) {
        set_morph_weight(blob, 0, weight);
        Scene still;
        still.add(Mesh({.positions = deformed_positions(data, std::array{weight}, {}), .indices = data.indices}));
        for (int round = 0; round < 50; ++round) {
            const vec3 origin = random.direction() * 20.0f;
            const Ray ray{origin, random.point_in(blob.world_bounds()) - origin};
            const float expected = still.raycast(ray).value_or(Hit()).distance;
            ASSERT_NEAR(posed.raycast(ray).value_or(Hit()).distance, expected, 1e-4f);
            ASSERT_NEAR(posed.nearest(ray.at(1), 1).at(0).distance, still.nearest(ray.at(1), 1).at(0).distance, 1e-5f);
            hits += expected > 0;
        }
    }
    EXPECT_GT(hits, 30);
}

TEST_F(DeformedTest, MorphWeightsAreAnimatedSetAndBlended) {
    finish("Swell");
    EXPECT_EQ(morph_weights(body), std::vector{1.0f});
    draw({0, 1, 0}, {.blend = 0.25f});
    EXPECT_NEAR(drawn_box().max.x, 0.35f, 1e-5f);
    post.get<Animator>().stop();
    scene.begin_tick();
    set_morph_weight(post, 0, 2);
    draw({0, 1, 0}, {.blend = 0.5f});
    EXPECT_NEAR(drawn_box().max.x, 1.1f, 1e-5f);
    scene.begin_tick();
    draw({0, 1, 0}, {.blend = 0.5f});
    EXPECT_NEAR(drawn_box().max.x, 2.1f, 1e-5f);
    EXPECT_NEAR(post.world_bounds().max.x, 2.1f, 1e-5f);
    EXPECT_NEAR(post.world_bounds().min.x, drawn_box().min.x, 1e-5f);
    EXPECT_EQ(morph_weights(post.clone()), std::vector{2.0f});
    EXPECT_ERROR(set_morph_weight(body, 1, 0), "has 1 morph targets");
    EXPECT_ERROR(set_morph_weight(body, 0, NAN), "NaN");
}

TEST_F(DeformedTest, BoundsHoldEveryPose) {
    Random random(8);
    const auto any = [&](float most) {
        return vec3{random.range(-most, most), random.range(-most, most), random.range(-most, most)};
    };
    for (int round = 0; round < 100; ++round) {
        for (const Node node : {post, *post.find("hip"), *post.find("elbow"), body}) {
            node.set_local_transform({any(3), quat(any(3)), any(2)});
        }
        set_morph_weight(body, 0, random.range(-2.0f, 2.0f));
        draw(vec3(0), {.culling = false});
        const Box drawn = drawn_box();
        const MeshPose& pose = scene.data().deformers.fresh_pose(SceneData::slot_of(body));
        const Box culled_by = pose.bounds.transformed(pose.world.matrix());
        Box both = culled_by;
        both.include(drawn);
        ASSERT_EQ(both, culled_by);
        const mat4 hip = post.find("hip")->world_matrix();
        const vec3 foot = transform_point(hip, {-0.1f, 0, 0.1f});
        ASSERT_LT(scene.nearest(foot, 1).at(0).distance, 1e-4f);
    }
}

TEST_F(DeformedTest, KeepsItsShapeFarFromTheOrigin) {
    post.play("Bend").get<Animator>().seek(0.37f);
    post.set_local_rotation({.yaw = degrees(20), .pitch = degrees(35)});
    draw(vec3(0));
    const Box near_origin = drawn_box();
    const vec3 far(4e5f, 3e5f, -5e5f);
    post.set_local_position(far);
    draw(far);
    EXPECT_TRUE(is_near(drawn_box(far).min, near_origin.min, 1e-5f));
    EXPECT_TRUE(is_near(drawn_box(far).max, near_origin.max, 1e-5f));
}

TEST_F(DeformedTest, AMirrorShowsInTheInstancesMatrix) {
    finish("Bend");
    post.set_local_scale({-1, 1, 1});
    draw({0, 1, 0});
    EXPECT_TRUE(list.deformed.instances.at(0).instance.world.is_mirrored());
    EXPECT_NEAR(drawn_box().max.x, 1, 1e-5f);
}

TEST_F(DeformedTest, CopiesFollowTheirOwnJoints) {
    scene.prototypes().add_copy(post);
    for (const Node copy : {post.clone(), scene.spawn("post")}) {
        copy.play("Leave").get<Animator>().seek(0.5f);
        EXPECT_NEAR(copy.world_bounds().center().x, 25, 1e-4f);
    }
    const Node second_body = body.clone();
    post.find("hip")->move({3, 0, 0});
    EXPECT_NEAR(second_body.world_bounds().center().x, 3, 1e-4f);
    Scene other;
    EXPECT_NEAR(other.add_copy(body).world_bounds().center().x, 0, 1e-4f);
}

TEST_F(DeformedTest, OutlivesItsJoints) {
    finish("Bend");
    post.find("hip")->move({3, 0, 0});
    EXPECT_FALSE(shoot(3, 1.8f));
    post.find("elbow")->destroy();
    scene.add().set_local_position({9, 9, 9});
    tick(0.1f);
    EXPECT_TRUE(shoot(3, 1.8f));
    post.find("hip")->destroy();
    EXPECT_TRUE(shoot(0, 1.8f));
    body.destroy();
    draw({0, 1, 0});
    EXPECT_EQ(list.stats.objects, 0u);
    EXPECT_TRUE(list.deformed.instances.empty());
}

TEST_F(DeformedTest, IsUndeformedWithNoSkin) {
    const Mesh mesh = body.mesh();
    body.set_mesh(box());
    scene.add(mesh).set_local_position({2, 0, 0});
    draw({0, 1, 0});
    EXPECT_EQ(list.stats.drawn, 2u);
    EXPECT_EQ(list.deformed.instances.size(), 1u);
    EXPECT_TRUE(is_near(drawn_box().center(), vec3(2, 1, 0)));
    body.set_mesh(mesh);
    finish("Leave");
    EXPECT_TRUE(shoot(50, 1));
}

} // namespace
} // namespace keel
