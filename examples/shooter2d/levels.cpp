// The title, the fight and the end of the game.
#include "game.hpp"

using namespace keel;

namespace {

/// Centred text, placed and sized in hundredths of the picture's height so that it suits any window.
void announce(App& app, std::string_view text, float y, float size, Color color = {}) {
    const vec2 picture = app.size();
    app.hud().text(
        text, {picture.x / 2, y * picture.y / 100},
        {.color = color, .size = size * picture.y / 100, .anchor = Anchor::Center, .outline = rgb(0x0b0c22)});
}

/// A heading and a line of text, until the player starts a game.
struct Menu : Behaviour {
    Game& game;
    std::string heading{};
    Color color{};
    std::string note{};

    void update(Node, float) {
        announce(game.app, heading, 22, 15, color);
        announce(game.app, note, 37, 5);
        announce(game.app, "Enter, right click or Start to play", 82, 5.5f, rgb(0x7ff0ff));
        if (game.app.input().pressed("start")) game.app.levels().switch_to("play");
    }
};

/// Sends wave after wave, shows the score, and ends the game.
struct Referee : Behaviour {
    Game& game;
    float lull = 0; ///< Seconds since the last enemy, or the last life, was lost.

    void update(Node self, float dt) {
        show_status();
        if (game.lives > 0 && !self.scene().tagged("enemy").empty()) return;
        if (game.lives > 0) announce(game.app, to_text("WAVE ", game.wave + 1), 35, 10, rgb(0xffe060));
        lull += dt;
        if (lull < 1.5f) return;
        lull = 0;
        game.lives > 0 ? send_wave(self.scene()) : game.app.levels().switch_to("over");
    }

    void send_wave(Scene& scene) {
        ++game.wave;
        game.app.audio().play(game.fanfare);
        const auto send = [&](const char* enemy, int count, const Rect& from) {
            for (int i = 0; i < count; ++i) scene.spawn(enemy).set_position_2d(game.random.point_in(from));
        };
        send("drone", 4 + 2 * game.wave, {{-14, 10}, {14, 12}});
        send("wasp", 2 * game.wave, {{-14, 14}, {14, 40}});
    }

    void show_status() const {
        Painter& hud = game.app.hud();
        hud.text(to_text("Score ", game.score, "    Wave ", std::max(game.wave, 1)), {16, 12});
        for (int life = 1; life <= game.lives; ++life) {
            const Rect place = Rect::at({game.app.size().x - 8 - 32 * life, 12}, {24, 24});
            hud.image(game.sheet.texture(), place, {.part = game.sheet.region(ShipCell)});
        }
    }
};

} // namespace

void add_levels(Game& game) {
    const auto add = [&](const char* name, auto build) {
        game.app.levels().add(name, [build](Scene& scene) {
            scene.environment().background = rgb(0x0b0c22);
            build(scene);
        });
    };
    add("title", [&](Scene& scene) {
        scene.add().attach(Menu{.game = game,
                                .heading = "STAR SWARM",
                                .color = rgb(0xffe060),
                                .note = "Drones are worth 100, and wasps 250"});
        for (int i = -3; i <= 3; ++i) {
            const int cell = i % 2 == 0 ? DroneCell : WaspCell;
            const Node enemy = scene.add(game.sheet.sprite(cell, {.size = vec2(1.8f)})).move_2d({3 * i, 0});
            enemy.attach(FlipBook{.frames = game.sheet.frames(cell, 2), .fps = 3});
        }
        scene.add(game.sheet.sprite(ShipCell, {.size = vec2(2.4f)})).move_2d({0, -3.2f});
    });
    add("play", [&](Scene& scene) {
        game.score = game.wave = 0;
        game.lives = 3;
        game.app.camera().follow(scene.spawn("ship").move_2d({0, -6}), {.rate = 2});
        scene.add().attach(Referee{.game = game});
    });
    add("over", [&](Scene& scene) {
        game.best = std::max(game.best, game.score);
        const std::string note = to_text("Score ", game.score, "    Best ", game.best);
        scene.add().attach(Menu{.game = game, .heading = "GAME OVER", .color = rgb(0xff4060), .note = note});
    });
}
