#include <keel/gameplay/sliding.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/random_scene.hpp"

namespace keel {
namespace {

using test::is_near;

class Sliding : public ::testing::Test {
protected:
    static constexpr float skin = 0.003f;
    static constexpr SlideOptions person{.radius = 0.4f, .height = 1.8f, .offset = {0, 0.9f, 0}};

    Node add_floor() { return scene.add(plane({200, 200})); }
    /// It rises toward +X, through the origin.
    Node add_ramp(Angle slope) { return add_floor().rotate({0, 0, 1}, slope); }
    vec3 place() const { return body.world_position(); }

    Slide repeat(int ticks, vec3 motion, const SlideOptions& options = person) {
        Slide last;
        for (int tick = 0; tick < ticks; ++tick) last = move_and_slide(body, motion, options);
        return last;
    }

    Scene scene;
    Node body = scene.add(box());
};

TEST_F(Sliding, StopsAtAThinWallAtAnySpeedAndSlidesAlongIt) {
    const Node wall = scene.add(quad({100, 100})).move({0, 0, -10});
    for (const float speed : {20.0f, 1e4f, 1e9f}) {
        body.set_world_position({0, 0, 0});
        const Slide slide = move_and_slide(body, {3, 0, -speed});
        EXPECT_TRUE(is_near(place(), {speed < 1e9f ? 3 : 0, 0, -9.5f}, skin));
        EXPECT_EQ(slide.moved, place());
        ASSERT_EQ(slide.touched.size(), 1u);
        EXPECT_EQ(slide.touched[0].node, wall);
        EXPECT_FALSE(slide.on_ground());
    }
    wall.set_layer(3);
    EXPECT_TRUE(move_and_slide(body, {0, 0, -5}, {.layers = ~layer_mask(3)}).touched.empty());
}

TEST_F(Sliding, CrossesTheSeamsOfFloorsAndWallsAtFullSpeedEvenFarAway) {
    for (const float far : {0.0f, 3000.0f}) {
        const Node street = scene.add().move({far, 0, far}).turn(33_deg);
        for (int tile = -2; tile < 25; ++tile) {
            street.add(box({1, 1, 4})).set_local_position({tile, -0.5f, 0});
            street.add(box({1, 4, 1})).set_local_position({tile, 2, -0.9f});
        }
        body.set_world_position(street.world_position());
        const vec3 motion = street.right() * 0.1f + street.forward() * 0.05f + vec3(0, -0.02f, 0);
        repeat(2, motion);
        for (int tick = 0; tick < 200; ++tick) {
            const Slide slide = move_and_slide(body, motion, person);
            ASSERT_TRUE(is_near(slide.moved, street.right() * 0.1f, 1e-4f + far * 1e-6f)) << tick;
            ASSERT_TRUE(slide.on_ground());
        }
    }
}

TEST_F(Sliding, RestsExactlyStillInAnyCornerAndCanLeave) {
    add_floor();
    for (const Angle half : {5_deg, 30_deg, 45_deg, 80_deg}) {
        const Node corner = scene.add();
        for (const float side : {-1.0f, 1.0f}) corner.add(quad({60, 20})).turn(90_deg + half * side);
        for (const SlideOptions& options : {person, SlideOptions{.max_slope = {}}}) {
            body.set_world_position({0, 1, 8});
            const vec3 motion{0.01f, -0.1f, -0.2f};
            repeat(100, motion, options);
            EXPECT_NEAR(place().z, options.radius / sin(half), 0.02f);
            EXPECT_EQ(repeat(1, motion, options).moved, vec3(0)) << half.degrees();
            EXPECT_TRUE(is_near(repeat(1, {0, 0, 1}, options).moved, {0, 0, 1}));
        }
        corner.destroy();
    }
}

TEST_F(Sliding, StandsOnAGentleSlopeAndKeepsToItUpAndDown) {
    const Node ramp = add_ramp(30_deg);
    repeat(5, {0, -0.1f, 0});
    EXPECT_EQ(repeat(1, {0, -0.1f, 0}).moved, vec3(0));
    for (const float pace : {0.2f, -0.2f}) {
        const Slide slide = repeat(10, {pace, -0.003f, 0.1f});
        EXPECT_TRUE(is_near(slide.moved, {pace, pace * tan(30_deg), 0.1f}));
        EXPECT_EQ(slide.ground.value().node, ramp);
    }
    EXPECT_FALSE(repeat(1, {0, 0.1f, 0}).on_ground());
}

TEST_F(Sliding, CannotClimbASteepSlopeAndSlidesDownIt) {
    add_floor();
    add_ramp(50_deg);
    body.set_world_position({3, 5, 0});
    EXPECT_FALSE(repeat(20, {0.2f, -0.1f, 0}).on_ground());
    const Slide slide = repeat(100, {0.2f, -0.1f, 0.05f});
    EXPECT_TRUE(is_near(slide.moved, {0, 0, 0.05f}));
    EXPECT_NEAR(place().y, 0, skin);
    EXPECT_TRUE(slide.on_ground());
    EXPECT_GT(repeat(1, {0.2f, 0, 0}, {.max_slope = {}}).moved.y, 0.05f);
}

TEST_F(Sliding, FallingBetweenAWallAndASteepSlopeItDoesNotBounceAlongTheWall) {
    scene.add(quad({100, 100})).move({0, 0, -0.41f});
    add_ramp(50_deg).turn(-45_deg);
    body.set_world_position({-1, 0, 0});
    const vec3 motion{0.15f, -0.005f, -0.7f};
    repeat(20, motion);
    for (int tick = 0; tick < 20; ++tick) ASSERT_LT(glm::length(repeat(1, motion).moved), 0.02f);
}

TEST_F(Sliding, ACreviceIsSomethingToStandOn) {
    add_ramp(70_deg);
    add_ramp(-70_deg);
    body.set_world_position({0.1f, 4, 0});
    EXPECT_TRUE(repeat(50, {0, -0.2f, 0}).on_ground());
}

TEST_F(Sliding, HeightKeepsACharacterFromUnderABeam) {
    add_floor();
    scene.add(box({0.1f, 0.1f, 10})).move({3, 1.2f, 0});
    repeat(30, {0.2f, -0.1f, 0});
    EXPECT_TRUE(is_near(place(), {2.55f, 0, 0}, skin));
    repeat(10, {0.2f, -0.1f, 0}, {.radius = 0.4f, .height = 1, .offset = {0, 0.5f, 0}});
    EXPECT_GT(place().x, 4);
}

TEST_F(Sliding, AShipStaysOnTheWaterAndCoastsAlongABeach) {
    add_floor();
    add_ramp(10_deg);
    body.set_world_position({-30, 0, 0});
    const Slide slide = repeat(60, {1, -1, 0.5f}, {.radius = 2, .horizontal = true});
    EXPECT_TRUE(is_near(place(), {-2 / sin(10_deg), 0, 30}, 0.03f));
    EXPECT_EQ(place().y, 0);
    EXPECT_TRUE(is_near(slide.moved, {0, 0, 0.5f}));
}

TEST_F(Sliding, IsPushedOutOfAFloorAndOutOfASolidButNotThroughTheFloor) {
    add_floor();
    EXPECT_TRUE(repeat(1, {0, 0, 0}, {.radius = 0.4f, .height = 1.8f}).on_ground());
    EXPECT_TRUE(is_near(place(), {0, 0.9f, 0}, skin));

    const Node crate = scene.add(box(vec3(10))).move({2, 5, 0});
    EXPECT_EQ(repeat(1, {0, 0, 0}, {}).touched.at(0).node, crate);
    EXPECT_TRUE(is_near(place(), {-3.5f, 0.9f, 0}, skin));
}

TEST_F(Sliding, RisesFromJustUnderTerrain) {
    scene.add(Terrain({2, 2}, std::array{0.2f, 0.2f, 0.2f, 0.2f}, vec2(20)));
    repeat(1, {0, 0, 0}, {});
    EXPECT_TRUE(is_near(place(), {0, 0.7f, 0}, skin));
}

TEST_F(Sliding, SqueezedBetweenWallsItKeepsToTheMiddleAndCanWalkOut) {
    for (const float side : {-0.2f, 0.4f}) scene.add(quad({10, 10})).move({0, 0, side});
    EXPECT_TRUE(is_near(repeat(3, {0.1f, 0, 0.1f}).moved, {0.1f, 0, 0}));
    EXPECT_NEAR(place().z, 0.1f, skin);
}

TEST_F(Sliding, RefusesBadArguments) {
    EXPECT_ERROR(move_and_slide(Node(), {}), "move_and_slide: the node does not exist");
    EXPECT_ERROR(move_and_slide(body, vec3(std::numeric_limits<float>::infinity())), "the motion is NaN or infinite");
    EXPECT_ERROR(move_and_slide(body, {}, {.radius = 0}), "the radius must be more than 0");
    EXPECT_ERROR(move_and_slide(body, {}, {.max_slope = 90_deg}), "max_slope must be from 0 to under 90");
}

TEST_F(Sliding, WalksOverRoughTerrainWithoutStickingOrLeavingIt) {
    Random random(3);
    std::vector<float> heights(size_t{64} * 64);
    for (float& height : heights) height = random.range(0, 0.4f);
    scene.add(Terrain({64, 64}, heights)).turn(20_deg);
    body.set_world_position({-20, 1, -10});
    repeat(1, {0, -2, 0});
    for (int tick = 0; tick < 400; ++tick) {
        const Slide slide = move_and_slide(body, {0.1f, -0.003f, 0.05f}, person);
        ASSERT_TRUE(is_near(vec2(slide.moved.x, slide.moved.z), {0.1f, 0.05f}, 1e-3f)) << tick;
        ASSERT_TRUE(slide.on_ground()) << tick;
    }
}

TEST(SlidingOnRandomScenes, NeverEndsInAnythingOrLeavesASealedRoom) {
    size_t touches = 0;
    for (uint32_t seed = 0; seed < 30; ++seed) {
        test::RandomScene world(seed);
        Random& random = world.random;
        const vec3 start = world.point();
        const Node room = world.scene.add(test::turned_inside_out(box(vec3(14)))).move(start);
        room.rotate(random.direction(), random.angle());
        const Node body = world.scene.add().move(start);
        SlideOptions options{.radius = random.range(0.1f, 0.6f), .height = random.pick({0.0f, 2.0f})};
        if (random.chance(0.3f)) options.max_slope.reset();
        if (!world.scene.overlap(Sphere{start, 1.1f}).empty()) continue;
        // Inside an open mesh it may stay, and leave as it came.
        for (const Node occluder : world.occluders) occluder.set_material({.double_sided = true});
        for (int tick = 0; tick < 150; ++tick) {
            const vec3 direction = random.direction();
            touches +=
                move_and_slide(body, direction * test::random_magnitude(random, 0.01f, 500), options).touched.size();
            const vec3 place = body.world_position();
            ASSERT_TRUE(contains(room.mesh().bounds(), room.to_local(place))) << seed << ", " << tick;
            ASSERT_GE(world.scene.nearest(place, 1).at(0).distance, options.radius) << seed << ", " << tick;
        }
    }
    EXPECT_GT(touches, 1000u);
}

} // namespace
} // namespace keel
