// The editor inside a game, with the game's own behaviours. F5 plays the level and stops it.
#include <keel/keel.hpp>
using namespace keel;

namespace {

struct Driver : Behaviour {
    float speed = 8;
    Angle turn_speed = 120_deg;

    void describe(Fields& fields) {
        fields("speed", speed, {.min = 0});
        fields("turn_speed", turn_speed);
    }
    void update(Node self, float dt) const {
        const Input& input = App::of(self).input();
        self.turn(input.axis(Key::D, Key::A) * turn_speed * dt).advance(input.axis(Key::S, Key::W) * speed * dt);
    }
};

struct Coin : Behaviour {
    Node collector;
    Angle spin = 180_deg;

    void describe(Fields& fields) {
        fields("collector", collector);
        fields("spin", spin);
    }
    void update(Node self, float dt) const {
        self.turn(spin * dt);
        if (!collector || distance(self.world_position(), collector.world_position()) > 1.5f) return;
        burst(self.scene(), self.world_position(), Emitter::sparks(), 60);
        self.destroy();
    }
};

/// What the level starts as, until it has been saved.
void build_first_level(Scene& scene) {
    scene.add(DirectionalLight()).set_name("Sun").move({0, 6, 0});
    scene.add(plane({30, 30}), {.color = rgb(0x8fbf5a)}).set_name("Lawn");
    Node cart = scene.add(box({1.4f, 1, 2.2f}), {.color = rgb(0xe8503a)}).set_name("Cart").move({0, 0.5f, 0});
    cart.attach(Driver());
    Camera(scene.add("Camera").move({0, 6, 12})).follow(cart).look_at({0, 0, 0});
    for (int i = 0; i < 8; ++i) {
        Node coin = scene.add(box({1, 1, 0.2f}), {.color = rgb(0xffc832)}).set_name("Coin").move({0, 1, 0});
        coin.turn(45_deg * static_cast<float>(i)).advance(9).attach(Coin{.collector = cart});
    }
}

} // namespace

int main(int argc, char** argv) {
    std::filesystem::path level = "coins.json";
    App app(argc, argv, {.options = {{"level", &level, "The level to edit"}}});
    declare<Driver>(app.scene(), "driver");
    declare<Coin>(app.scene(), "coin");
    build_first_level(app.scene());

    const Editor editor(app, level);
    return app.run([&](float) {
        app.hud().text(to_text("Drive with W, A, S and D. Coins left: ", app.scene().find_all("Coin").size()),
                       {16, 12});
    });
}
