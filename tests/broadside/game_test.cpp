#include "autopilot.hpp"
#include "hud.hpp"
#include "maker/maker.hpp"
#include "settings.hpp"
#include "shell.hpp"
#include "strike.hpp"
#include "support/near.hpp"

#include <gmock/gmock.h>

namespace broadside::test {
namespace {

using keel::test::is_near;

constexpr std::array headless{"broadside", "--headless"};
constexpr vec2 hill_top(0, -150);

// The ship is at the origin, and faces a hill 30 m high and 100 m wide.
void make_lone_hill(Scene& scene) {
    const Grid heights(ivec2(161), 4,
                       [](vec2 place) { return std::max(30 - 0.6f * glm::distance(place, hill_top), -14.0f); });
    scene.add(Terrain(heights.size, heights.values, vec2(heights.cell))).set_name("land");
    add_prototypes(scene);
    scene.spawn("ship");
}

/// The game in an App, past its title.
struct Session {
    App app{headless.size(), headless.data()};
    Scene& scene = app.scene();
    Input& input = app.input();
    World& world = scene.shared<World>();
    Game game;

    explicit Session(GameOptions options = {.levels = {make_lone_hill}}) : game(app, std::move(options)) {
        tap(Key::Enter);
        run(0.1f);
    }

    Ship& ship() const { return world.ship.get<Ship>(); }

    /// Returns whether it ended early, because `is_done`.
    bool run(float seconds, const std::function<bool(float dt)>& is_done = {}) {
        return 1 == app.run([&](float dt) {
            game.update(dt);
            seconds -= dt;
            if (seconds <= 0) app.quit(0);
            if (is_done && is_done(dt)) app.quit(1);
        });
    }

    void tap(Control control) {
        input.tap(control);
        run(0.03f);
    }

    void point_at(vec3 point) {
        run(2, [&](float) {
            input.move_mouse_to(app.view().to_pixel(point).value());
            return false;
        });
    }

    Node add_monster(const char* species, vec2 place, vec2 faces) {
        const Node node = scene.spawn(species).set_world_position(in_world(place, surface_height(scene, place)));
        look_at_yaw(node, in_world(faces));
        return node;
    }

    /// Returns where the shell was last seen.
    vec3 fire() {
        tap(MouseButton::Left);
        const Node shell = scene.find("shell").value();
        vec3 last(0);
        run(6, [&](float) {
            if (shell) last = shell.world_position();
            return !shell;
        });
        return last;
    }
};

TEST(Game, KeysAndSticksDriveTheShipBowFirstAndSteerIt) {
    Session session;
    session.input.set_held(Key::W, true);
    session.run(2);
    EXPECT_LT(session.ship().course.place.y, -20);
    EXPECT_NEAR(session.ship().course.place.x, 0, 1e-3);

    session.input.feed(PadConnectionEvent{});
    session.input.feed(PadAxisEvent{PadAxis::LeftX, -1});
    session.input.feed(PadAxisEvent{PadAxis::RightX, 1});
    session.input.set_held(PadButton::RightTrigger, true);
    session.run(1);
    EXPECT_GT(session.ship().course.heading, 25_deg);
    EXPECT_EQ(session.game.sight().position().x, 1);
    EXPECT_GT(session.ship().reloading, 0);
}

TEST(Game, AShipThatRamsTheShoreStaysAfloat) {
    Session session;
    session.input.set_held(Key::W, true);
    EXPECT_FALSE(session.run(
        10, [&](float) { return surface_height(session.scene, on_map(session.world.ship.to_world({0, 0, -9}))) > 0; }));
    EXPECT_LT(session.world.chart->offshore(session.ship().course.place), 12);
}

TEST(Game, AShellLandsOnTheCircleAndCratersLand) {
    Session session;
    for (const vec3 mark : {vec3(40, 0, -80), {0, 12, -120}}) {
        session.point_at(mark);
        const vec3 circle = session.ship().circle.world_position();
        EXPECT_TRUE(is_near(circle, mark, 1));
        // It was last seen up to a tick before it burst.
        EXPECT_LT(glm::distance(session.fire(), circle), 2.5f);
    }
    const Terrain& land = session.scene.find("land")->get<Terrain>();
    EXPECT_LT(land.height_at(0, -120).value(), 10.5f);
    EXPECT_GT(land.paint_at(0, -120, 7).value(), 0.8f);
    EXPECT_EQ(land.paint_at(30, -120, 7).value(), 0);
}

TEST(Game, TheCircleFallsShortWhereAHillOrTheRangeStopsAShell) {
    Session session;
    const auto circle_for = [&](vec3 aim) {
        session.run(1, [&](float) {
            session.ship().orders.aim = aim;
            return false;
        });
        return session.ship().circle.world_position();
    };
    const vec3 on_hill = circle_for({0, 0, -120});
    EXPECT_GT(on_hill.z, -118);
    EXPECT_NEAR(on_hill.y, surface_height(session.scene, on_map(on_hill)), 0.01f);
    EXPECT_NEAR(circle_for({900, 0, 0}).x, shell_range, 10);
}

TEST(Game, MonstersSeeOnlyWithinTheirConeAndNotThroughLand) {
    Session session;
    const Node facing = session.add_monster("serpent", {100, 0}, {0, 0});
    const Node turned = session.add_monster("serpent", {-100, 0}, {-100, 100});
    const Node far_off = session.add_monster("serpent", {0, 200}, {0, 0});
    const Node hidden = session.add_monster("serpent", {0, -230}, {0, 0});
    hidden.get<Monster>().sight_range = 500;
    session.run(1);
    EXPECT_NE(facing.get<Monster>().mood, Monster::Mood::Patrolling);
    EXPECT_LT(facing.world_position().x, 96);
    for (const Node blind : {turned, far_off, hidden}) EXPECT_EQ(blind.get<Monster>().mood, Monster::Mood::Patrolling);
}

TEST(Game, AnAttackHitsAShipThatHoldsItsCourseAndMissesOneThatTurns) {
    for (const bool turns : {false, true}) {
        Session session;
        session.ship().course.heading = 180_deg;
        session.input.set_held(Key::W, true);
        session.run(2);
        session.add_monster("serpent", {60, 130}, {0, 40});
        ASSERT_TRUE(session.run(6, [&](float) { return session.scene.find("venom").has_value(); }));
        session.run(0.3f);
        session.input.set_held(Key::D, turns);
        session.run(1.6f);
        EXPECT_EQ(session.ship().damage > 0, !turns);
    }
}

TEST(Game, TheGunLeadsAFlierThatIsPointedAt) {
    Session session;
    const Node wyvern = session.add_monster("wyvern", {-50, -85}, {300, -85});
    wyvern.attach(Route{.points = {{300, 0, -85}}});
    wyvern.get<Monster>().sight_range = 0;
    session.run(3, [&](float) {
        session.input.move_mouse_to(session.app.view().to_pixel(wyvern.world_position()).value());
        return false;
    });
    session.fire();
    EXPECT_GT(wyvern.world_position().y, 15);
    EXPECT_NEAR(wyvern.get<Monster>().damage, Shell().damage, 0.1f);
}

TEST(Game, ABossTakesTheCameraAndChangesItsAttackAsItIsHurt) {
    Session session;
    const Node kraken = session.add_monster("kraken", {0, 150}, {0, 0});
    session.run(0.1f);
    EXPECT_EQ(session.app.camera().rig().target, kraken);
    auto& monster = kraken.get<Monster>();
    monster.hurt(kraken, monster.full_health / 2);
    session.run(0.1f);
    EXPECT_EQ(monster.attack.strike, "tentacle");
    EXPECT_GT(targets_in(session.scene).size(), 2u);
    monster.hurt(kraken, monster.full_health);
    session.run(6);
    EXPECT_EQ(session.game.screen(), Screen::Victory);
}

TEST(Game, APauseHoldsEverythingUntilItIsResumed) {
    Session session;
    const Node crab = session.add_monster("crab", {120, 0}, {0, 0});
    session.input.set_held(Key::W, true);
    session.run(1);
    session.tap(MouseButton::Left);
    session.tap(Key::Escape);
    const auto state = [&] {
        return std::array{session.world.ship.world_position(), crab.find("right claw")->to_world(vec3(1)),
                          session.scene.find("shell")->world_position()};
    };
    const auto before = state();
    session.run(5);
    EXPECT_EQ(session.game.screen(), Screen::Paused);
    EXPECT_TRUE(state() == before);
    session.tap(Key::Enter);
    for (size_t index = 0; index < before.size(); ++index) EXPECT_TRUE(state()[index] != before[index]);
}

TEST(Game, LosingTheFocusPausesUnlessThatIsTurnedOff) {
    for (const bool pauses : {true, false}) {
        Session session({.levels = {make_lone_hill}, .pauses_without_focus = pauses});
        for (int loss = 0; loss < 2; ++loss) {
            session.input.feed(FocusLostEvent{});
            session.run(0.1f);
            EXPECT_EQ(session.game.screen(), pauses ? Screen::Paused : Screen::Playing);
        }
    }
}

TEST(Game, ThePressThatLeavesAMenuDoesNotFire) {
    Session session;
    session.tap(Key::Escape);
    session.input.set_held(Key::Space, true);
    session.run(0.3f);
    EXPECT_EQ(session.game.screen(), Screen::Playing);
    EXPECT_EQ(session.ship().reloading, 0);
    session.input.set_held(Key::Space, false);
    session.tap(Key::Space);
    EXPECT_GT(session.ship().reloading, 0);
}

TEST(Game, AdvisesOfRingsUntilAMonsterIsSunkAndOfBarrelsWhenTheHullIsLow) {
    Session session;
    const auto advice = [&] { return advice_for(session.scene).english; };
    const Node serpent = session.add_monster("serpent", {100, 0}, {0, 0});
    session.add_monster("serpent", {-100, 0}, {0, 0});
    EXPECT_EQ(advice(), "");
    session.run(0.1f);
    EXPECT_THAT(advice(), ::testing::HasSubstr("red rings"));
    serpent.get<Monster>().hurt(serpent, 1000);
    session.ship().damage = 80;
    EXPECT_EQ(advice(), "");
    session.scene.spawn("barrel");
    EXPECT_THAT(advice(), ::testing::HasSubstr("Barrels"));
}

TEST(Game, ALongTitleAndBriefingKeepClearOfTheOtherPanels) {
    Session session;
    const std::string words = "The Bay of the Drowned Admirals, and of all those who came to look for them there";
    std::vector<Image> pictures;
    session.app.set_paused(true);
    for (const Stage& stage : {Stage{}, Stage{.title = {"", words}, .briefing = {"", words + words}}}) {
        session.world.stage = stage;
        session.app.run([&](float) {
            session.game.draw(1);
            session.app.quit();
        });
        pictures.push_back(session.app.screenshot());
    }

    const auto differs_in_column = [&](int x) {
        for (int y = 0; y < pictures[0].height(); ++y) {
            if (pictures[0].at(x, y) != pictures[1].at(x, y)) return true;
        }
        return false;
    };
    EXPECT_TRUE(differs_in_column(640));
    EXPECT_FALSE(differs_in_column(286)) << "just right of the objective";
    EXPECT_FALSE(differs_in_column(1056)) << "just left of the minimap";
}

TEST(Game, ALevelWithNothingInItCanBeSailed) {
    Session session({.levels = {[](Scene&) {}}});
    session.input.set_held(Key::W, true);
    session.run(2);
    EXPECT_EQ(session.game.screen(), Screen::Playing);
    EXPECT_GT(session.ship().course.speed, 10);
}

#ifndef BROADSIDE_SHORT_TESTS
TEST(Game, TheAutopilotWinsOnOtherIslandsWithHullToSpare) {
    Session session(Settings{.seed = 2}.game_options());
    Autopilot autopilot(session.app, session.game, Autopilot::Plan::Win);
    float least_health = 1;
    session.run(900, [&](float dt) {
        autopilot.update(dt);
        least_health = std::min(least_health, session.ship().health());
        return session.game.is_over();
    });
    EXPECT_EQ(session.game.screen(), Screen::Victory);
    EXPECT_GT(least_health, 0.2f);
}
#endif

} // namespace
} // namespace broadside::test
