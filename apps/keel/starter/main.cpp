#include <keel/keel.hpp>
using namespace keel;

// The level file gives behaviours to nodes. What `describe` lists is saved with it, and shown in the editor.
struct Driver : Behaviour {
    float speed = 7;
    Angle turn_speed = 140_deg;
    float range = 13; // metres from the middle of the island

    void describe(Fields& fields) {
        fields("speed", speed, {.min = 0});
        fields("turn_speed", turn_speed);
        fields("range", range, {.min = 0});
    }
    void update(Node self, float dt) const {
        const Input& input = App::of(self).input();
        self.turn(input.axis(Key::D, Key::A) * turn_speed * dt).advance(input.axis(Key::S, Key::W) * speed * dt);

        const vec3 position = self.world_position();
        if (length(position) > range) self.set_world_position(normalize(position) * range);
    }
};

struct Coin : Behaviour {
    Node collector;
    float reach = 1.6f;

    void describe(Fields& fields) {
        fields("collector", collector);
        fields("reach", reach, {.min = 0});
    }
    void update(Node self, float dt) const {
        self.turn(120_deg * dt);
        if (!collector || distance(self.world_position(), collector.world_position()) > reach) return;
        burst(self.scene(), self.world_position(), Emitter::sparks(), 60);
        self.destroy();
    }
};

int main(int argc, char** argv) {
    bool edit = false;
    App app(argc, argv, {.title = "@NAME@", .options = {{"--edit", &edit, "Open the level in the editor"}}});
    Scene& scene = app.scene();
    declare<Driver>(scene, "Driver");
    declare<Coin>(scene, "Coin");

    const std::filesystem::path level = program_folder() / "assets/level.json";
    app.levels().add("island", [&](Scene&) {
        load_level(scene, level);
        if (const std::optional<Node> camera = scene.find("Camera")) app.set_camera(Camera(*camera));
    });

    std::optional<Editor> editor;
    if (edit) {
        editor.emplace(app, level);
    } else {
        app.levels().switch_to("island");
    }

    return app.run([&](float) {
        if (app.input().pressed(Key::Escape)) app.quit();
        if (app.input().pressed(Key::R)) app.levels().switch_to("island");

        const size_t coins = scene.tagged("coin").size();
        const std::string news =
            coins > 0 ? to_text("Drive with W, A, S and D. Coins left: ", coins) : "You win! R plays again.";
        app.hud().text(news, {16, 12}, {.color = rgb(0x102040)});
    });
}
