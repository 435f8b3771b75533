#include "broadside/game.hpp"
#include "broadside/shells.hpp"
#include "broadside/ship_model.hpp"
#include "broadside/voyage.hpp"
#include "maps.hpp"
#include "support/near.hpp"

#include <keel/scene/decal.hpp>

namespace broadside::test {
namespace {

using keel::test::is_near;

constexpr float tick_seconds = 1.0f / 60;

// Quicker to build than an archipelago.
Grid lone_island() {
    return {ivec2(101), 5, [](vec2 place) { return std::max(12 - glm::distance(place, vec2(90, 0)) / 5, -14.0f); }};
}

/// The game, run as `App` runs it.
struct Session {
    Scene scene;
    Camera camera{scene.add()};
    Game game;
    Input input;

    explicit Session(Grid heights = lone_island()) : game(camera, std::move(heights), make_ship_model(), 1) {}

    View view() const { return camera.view({1280, 720}); }
    const Ship& ship() const { return game.ship(); }

    void tick(const Ray& mouse_ray = {.origin = {0, 500, 0}, .direction = {0, -1, 0}}) {
        scene.begin_tick();
        input.begin_tick();
        game.update(input, mouse_ray, tick_seconds);
        update_cameras(scene, input, {1280, 720}, tick_seconds);
    }

    void point_at(vec2 place, int ticks) {
        for (int i = 0; i < ticks; ++i) tick({.origin = in_world(place, 500), .direction = {0, -1, 0}});
    }
};

Angle angle_off(Node node, vec2 target) {
    return abs(wrapped(heading_of(on_map(node.forward())) - heading_of(target - on_map(node.world_position()))));
}

TEST(Game, KeysDriveTheShipBowFirstAndSteerIt) {
    Session session;
    const Berth berth = session.game.berth();
    session.input.set_held(Key::W, true);
    session.point_at({}, 120);
    const vec2 travelled = session.ship().place() - berth.place;
    EXPECT_GT(glm::length(travelled), 15);
    EXPECT_TRUE(is_near(glm::normalize(travelled), on_map(session.ship().node().forward()), 1e-2f));

    session.input.set_held(Key::Left, true);
    session.point_at({}, 60);
    EXPECT_GT(wrapped(session.ship().heading() - berth.heading), 15_deg);
}

TEST(Game, ALongWildVoyageKeepsShipAfloatAndCameraAboveGround) {
    Session session(
        flooded("cliffs", {200, 200}, [](vec2 at) { return noise(at * 9.0f, 2) > 0.3f ? 1.0f : 0.0f; }).make());
    const auto ground_under = [&](vec3 point) { return session.scene.ground_height(point.x, point.z).value_or(-99); };
    const size_t nodes_at_start = session.scene.node_count();
    session.input.feed(WheelEvent{{0, 20}});
    Random random(4);
    int ticks_against_shore = 0;
    for (int tick = 0; tick < 7200; ++tick) {
        if (tick % 120 == 0) {
            const bool astern = random.range(0, 1) < 0.2f;
            session.input.set_held(Key::W, !astern);
            session.input.set_held(Key::S, astern);
            session.input.set_held(Key::A, random.range(0, 1) < 0.35f);
            session.input.feed(WheelEvent{{0, random.range(-3, 3)}});
            session.input.tap(MouseButton::Left);
        }
        session.tick();
        for (const float z : {-8.0f, 0.0f, 8.0f}) ASSERT_LT(ground_under(session.ship().node().to_world({0, 0, z})), 0);
        const vec3 eye = session.camera.world_position();
        ASSERT_GT(eye.y, std::max(ground_under(eye), 0.0f) + 1) << "tick " << tick;
        ticks_against_shore += session.game.chart().offshore(session.ship().place()) < 11.5f ? 1 : 0;
    }
    EXPECT_GT(ticks_against_shore, 300);
    EXPECT_LT(session.scene.node_count(), nodes_at_start + 500) << "foam and shells must not pile up";
}

TEST(Game, TheTurretSwingsRoundAtALimitedRateAndTheGunRisesWithRange) {
    Session session;
    const vec2 astern = -direction_of(session.game.berth().heading);
    const vec2 near_target = session.ship().place() + astern * 50.0f;
    session.point_at(near_target, 30);
    EXPECT_GT(angle_off(session.ship().turret(), near_target), 90_deg);
    session.point_at(near_target, 120);
    EXPECT_LT(angle_off(session.ship().turret(), near_target), 1_deg);

    const float near_rise = session.ship().gun().forward().y;
    session.point_at(session.ship().place() + astern * 220.0f, 120);
    EXPECT_GT(session.ship().gun().forward().y, near_rise + 0.2f);
    EXPECT_EQ(session.scene.find("ship/hull/turret/gun"), session.ship().gun());
}

TEST(Game, AShellLandsOnTheCircle) {
    Session session;
    const vec2 target = session.ship().place() + direction_of(session.game.berth().heading + 40_deg) * 90.0f;
    session.point_at(target, 120);
    session.input.tap(MouseButton::Left);
    session.point_at(target, 1);
    std::vector<vec3> impacts;
    for (int tick = 0; tick < 600 && impacts.empty(); ++tick) impacts = update_shells(session.scene, tick_seconds);
    ASSERT_EQ(impacts.size(), 1u);
    EXPECT_LT(glm::distance(impacts[0], session.game.circle().position()), 3);
}

TEST(Game, TheCircleLiesOnLandOrOnTheSeasSurface) {
    Session session;
    const Berth berth = session.game.berth();
    const vec2 inland = berth.landfall + direction_of(berth.heading) * 10.0f;
    session.point_at(inland, 1);
    const float ground = session.scene.ground_height(inland.x, inland.y).value();
    ASSERT_GT(ground, 0);
    EXPECT_TRUE(is_near(session.game.circle().position(), in_world(inland, ground), 0.01f));

    session.tick({.origin = in_world(berth.place, 30), .direction = glm::normalize(vec3(1, -1, 0))});
    EXPECT_TRUE(is_near(session.game.circle().position(), in_world(berth.place + vec2(30, 0)), 0.01f));
}

TEST(Game, TheScriptedVoyageEndsWithTheCircleOnLandAndMonstersWatching) {
    Session session(generate_islands(1));
    for (int64_t tick = 0; tick < voyage_ticks; ++tick) {
        play_voyage(tick, session.game, session.view(), session.input);
        session.tick(session.view().ray_through(session.input.mouse_position()));
    }
    EXPECT_GT(glm::distance(session.ship().place(), session.game.berth().place), 30);
    EXPECT_GT(session.game.circle().position().y, 1);

    int in_picture = 0;
    for (const Node monster : session.scene.tagged("monster")) {
        EXPECT_LT(angle_off(monster, session.ship().place()), 1_deg) << monster.name();
        const vec2 pixel = session.view().to_pixel(monster.world_position()).value_or(vec2(-1));
        const bool is_close = glm::distance(on_map(monster.world_position()), session.ship().place()) < 150;
        in_picture += is_close && pixel == glm::clamp(pixel, vec2(0), vec2(1280, 720)) ? 1 : 0;
    }
    EXPECT_GE(in_picture, 2);
}

} // namespace
} // namespace broadside::test
