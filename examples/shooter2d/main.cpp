// Star Swarm, a small complete 2D game.
#include "game.hpp"

using namespace keel;

int main(int argc, char** argv) {
    std::string level = "title";
    App app(argc, argv, {.title = "Star Swarm", .options = {{"--level", &level, "Where to begin: title or play"}}});
    app.camera().set_2d(field.size().y).keep_inside(field);

    app.input().bind_vector("move", wasd, arrow_keys, dpad, Stick::Left);
    app.input().bind("fire", Key::Space, MouseButton::Left, PadButton::South);
    app.input().bind("start", Key::Enter, MouseButton::Right, PadButton::Start);

    Game game{app};
    add_prototypes(game);
    add_levels(game);
    app.levels().switch_to(level);

    // The stars outlive each level. Far ones are small and dim, and slide past slowly.
    const Node sky = app.scene().add("sky");
    sky.attach(Persistent{});
    for (const float nearness : {0.3f, 0.7f}) {
        sky.add(Sprite{.texture = make_stars(game.random, 60),
                       .size = vec2(10 + 24 * nearness),
                       .tint = {.a = nearness},
                       .layer = -1,
                       .repeat = Repeat::Both,
                       .parallax = vec2(nearness)});
    }

    return app.run([&](float dt) {
        for (const Node stars : sky.children()) stars.move_2d({0, -4 * stars.get<Sprite>().parallax.y * dt});
        app.hud().text("WASD flies and Space fires. Or hold the left button, or use a pad.",
                       {app.size().x / 2, app.size().y - 8},
                       {.color = rgb(0x9098c0), .size = 16, .anchor = Anchor::Bottom});
    });
}
