#include <keel/scene/emitter.hpp>
#include <keel/scene/scene.hpp>

#include "scene/particles/particle_world.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

#include <limits>

namespace keel::test {
namespace {

class Particles : public ::testing::Test {
protected:
    void run(int ticks, float dt = 1.0f / 64) {
        for (int tick = 0; tick < ticks; ++tick) {
            scene.begin_tick();
            update_particles(scene, dt);
        }
    }
    static std::vector<vec3> positions_in(const Scene& world) {
        std::vector<vec3> found;
        for (const auto& [number, swarm] : ParticleWorld::of(world)->swarms()) {
            for (const Particle& particle : swarm.particles()) found.push_back(particle.position);
        }
        return found;
    }
    std::vector<vec3> positions() const { return positions_in(scene); }

    Scene scene;
};

TEST_F(Particles, ComeAtTheirRateEvenUnderOneATick) {
    scene.add(Emitter{.rate = 10, .life = 100});
    run(128);
    EXPECT_EQ(particle_count(scene), 20u);
}

TEST_F(Particles, FollowTheSamePathAtAnyTickRate) {
    for (const int ticks : {1, 16, 256}) {
        clear_particles(scene);
        burst(scene, {1, 0, 0},
              {.life = 9,
               .speed = 4,
               .direction = {2, 0, 0},
               .spread = {},
               .variety = 0,
               .gravity = {0, -10, 0},
               .drag = 2},
              1);
        run(1);
        run(ticks, 1.0f / static_cast<float>(ticks));
        const float reach = (1 - std::exp(-2.0f)) / 2;
        EXPECT_TRUE(is_near(positions().at(0), vec3(1 + 4 * reach, -5 * (1 - reach), 0), 1e-4f));
    }
}

TEST_F(Particles, LieEvenlyAlongAFastPathButNotAcrossATeleport) {
    const Node rocket = scene.add();
    rocket.add(Emitter{.rate = 4, .life = 100, .speed = 0});
    for (const bool jumps : {false, false, true}) {
        scene.begin_tick();
        rocket.move({100, 0, 0});
        if (jumps) rocket.teleport();
        update_particles(scene, 1);
    }
    const std::vector<vec3> found = positions();
    ASSERT_EQ(found.size(), 12u);
    for (int i = 0; i < 12; ++i) EXPECT_FLOAT_EQ(found[i].x, i < 8 ? 25.0f * static_cast<float>(i + 1) : 300);
}

TEST_F(Particles, OutliveTheirNodeAndLeaveNothingBehind) {
    const Node chimney = scene.add(Emitter{.rate = 0, .burst = 5, .life = 1, .variety = 0});
    burst(scene, {}, {.life = 1, .variety = 0}, 7);
    run(2);
    EXPECT_EQ(chimney.get<Emitter>().burst, 0);
    chimney.destroy();
    run(60);
    EXPECT_EQ(particle_count(scene), 12u);
    run(4);
    EXPECT_TRUE(ParticleWorld::of(scene)->swarms().empty());
    EXPECT_TRUE(particle_bounds(scene).is_empty());
    EXPECT_EQ(scene.node_count(), 0u);
}

TEST_F(Particles, AHiddenNodeGivesNone) {
    scene.add(Emitter{.burst = 3}).set_visible(false);
    run(10);
    EXPECT_EQ(particle_count(scene), 0u);
}

TEST_F(Particles, StayInTheConeOfTheirTurnedNodeOrInThePlane) {
    const Emitter fan{.rate = 0, .burst = 200, .life = 9, .spread = degrees(30), .variety = 0};
    scene.add(fan).turn_2d(degrees(-90)).set_local_scale(5);
    run(2, 1);
    float least = 1;
    for (const vec3& position : positions()) {
        EXPECT_NEAR(glm::length(position), 1, 1e-5f);
        least = std::min(least, position.x);
    }
    EXPECT_NEAR(least, cos(degrees(30)) + 0.005f, 0.005f);

    clear_particles(scene);
    burst(scene, {0, 0, 3}, {.life = 9, .spread = degrees(180), .radius = 1, .in_2d = true}, 50);
    run(2, 1);
    ASSERT_EQ(particle_count(scene), 50u);
    for (const vec3& position : positions()) EXPECT_EQ(position.z, 3);
}

TEST_F(Particles, RepeatExactlyForOneSeedAndDifferBetweenEmitters) {
    const auto outcome = [](uint32_t seed) {
        Scene world;
        for (int copy = 0; copy < 2; ++copy) world.add(Emitter{.rate = 2, .life = 9, .seed = seed});
        update_particles(world, 1);
        return positions_in(world);
    };
    EXPECT_EQ(outcome(1), outcome(1));
    EXPECT_NE(outcome(1), outcome(2));
    EXPECT_NE(outcome(1).at(0), outcome(1).at(2));
}

TEST_F(Particles, AreThinnedEvenlyWhenThereIsNoRoom) {
    Swarm swarm(0);
    swarm.emitter = {.rate = 1e9f, .speed = 0};
    size_t room = 4;
    swarm.emit_stream({mat4(1), Transform{.position = {8, 0, 0}}.matrix()}, 1, room);
    EXPECT_EQ(room, 0u);
    ASSERT_EQ(swarm.particles().size(), 4u);
    EXPECT_FLOAT_EQ(swarm.particles()[0].position.x, 2);
}

TEST_F(Particles, RefuseBadValuesAndChangeNothing) {
    EXPECT_ERROR(scene.add(Emitter{.rate = -1}), "Emitter: rate");
    EXPECT_ERROR(scene.add(Emitter{.direction = vec3(0)}), "direction must not be zero");
    EXPECT_ERROR(burst(scene, {}, {}, max_particles + 1), "burst: the count");
    EXPECT_ERROR(update_particles(scene, -1), "dt");
    EXPECT_EQ(scene.node_count(), 0u);

    scene.add(Emitter{.burst = 1});
    scene.add(Emitter::smoke()).get<Emitter>().drag = std::numeric_limits<float>::quiet_NaN();
    EXPECT_ERROR(run(1), "Emitter: drag");
    EXPECT_EQ(particle_count(scene), 0u);
}

} // namespace
} // namespace keel::test
