#include <keel/keel.hpp>

#include "level/placed_model_support.hpp"
#include "scene/scene_data.hpp"
#include "support/random_scene.hpp"
#include "support/rendering.hpp"

namespace keel::test {
namespace {

using RandomLevel = LevelFileTest;

/// Hangs things of every kind on a scene's nodes, in no order.
class LevelDresser {
public:
    LevelDresser(Scene& scene, Random& random, std::vector<Node> nodes)
        : scene_(scene), random_(random), nodes_(std::move(nodes)) {
        std::erase_if(nodes_, [](Node node) { return !node.exists(); });
        declare_level_types(scene);
    }

    void add_behaviour() {
        const Node node = any_node();
        switch (random_.integer(0, 4)) {
            case 0:
                node.attach(Sentry{.speed = random_.range(0, 9), .post = any_node(), .badge = picture()});
                break;
            case 1:
                node.attach(Beacon{.period = random_.range(0, 1)});
                break;
            case 2:
                node.attach(Cargo{uint64_t{random_.bits()} << 32});
                break;
            case 3:
                node.attach(Route{{random_.direction(), random_.direction()}});
                node.attach(Patrol());
                break;
            default:
                node.set_name(random_.pick({"a", "a-2", "배"})).add_tag(random_.pick({"red", "blue"}));
        }
    }

    void add_content() {
        const Node node = any_node();
        const Color color = random_bright_color(random_);
        switch (random_.integer(0, 7)) {
            case 0:
                node.attach(PointLight{.color = color, .intensity = 200, .range = 30});
                break;
            case 1:
                node.attach(SpotLight{.direction = random_.direction(), .color = color, .intensity = 300});
                break;
            case 2:
                node.attach(Decal{.texture = picture(), .half_size = random_.range(2, 20)});
                break;
            case 3:
                node.attach(Sprite{.texture = picture(), .size = vec2(9), .tint = color.with_alpha(0.7f)});
                break;
            case 4:
                node.attach(Emitter{.rate = random_.range(1, 50)});
                break;
            case 5:
                node.attach(Water{.size = vec2(random_.range(2, 9))});
                break;
            case 6:
                nodes_.push_back(scene_.add());
                nodes_.back().attach(Lens{.fov = degrees(random_.range(30, 90))});
                Camera(nodes_.back()).follow(node, {.offset = random_.direction()});
                break;
            default:
                node.set_layer(random_.integer(0, 31)).set_tint(color);
                scene_.prototypes().add_copy(node);
        }
    }

    /// Its parts are changed, and may be given things later.
    void place(const Model& model, vec3 position) {
        const Node top = scene_.add(model).set_local_position(position).set_local_scale(5);
        if (!model.clips.empty()) top.play("Bend");
        for (const Node part : top.children()) {
            nodes_.push_back(part.set_tint(random_bright_color(random_)));
            nodes_.push_back(part.add(box()).set_local_position(random_.direction()));
        }
    }

    /// Overlapping squares in one plane, some of which are given their materials later, hidden or destroyed.
    void lay_tiles(vec3 center) {
        const auto any_material = [&] {
            const auto shade = static_cast<float>(random_.integer(0, 5)) / 5;
            return Material{.color = {shade, 1 - shade, 0}, .shading = Shading::Unlit};
        };
        std::vector<Node> tiles;
        for (int step = 0; step < 40; ++step) {
            std::erase_if(tiles, [](Node tile) { return !tile.exists(); });
            const int action = tiles.empty() ? 0 : random_.integer(0, 7);
            if (action < 4) {
                const vec3 offset(random_.integer(-1, 1), 0, random_.integer(-1, 1));
                tiles.push_back(scene_.add(plane(vec2(4)), any_material()).set_local_position(center + offset * 3.0f));
            }
            if (action == 4 || action == 5) random_.pick(tiles).set_material(any_material());
            if (action == 6) random_.pick(tiles).set_visible(false);
            if (action == 7) random_.pick(tiles).destroy();
        }
    }

private:
    Node any_node() { return random_.pick(nodes_); }

    Texture picture() {
        Image image(2, 2);
        for (Pixel& pixel : image.pixels()) pixel = to_pixel(random_bright_color(random_));
        return random_.chance(0.3f) ? Texture(image, {.filter = Filter::Nearest}) : shared_picture_;
    }

    Scene& scene_;
    Random& random_;
    std::vector<Node> nodes_;
    Texture shared_picture_{Image(2, 2, {250, 100, 20})};
};

/// The order in which behaviours run, each by its type and its node's position.
std::vector<std::pair<std::string, float>> running_order(const Scene& scene) {
    std::vector<std::pair<std::string, float>> order;
    scene.data().attachments.each_behaviour([&](Slot slot, const detail::Attachment& behaviour) {
        order.emplace_back(typeid(behaviour).name(), scene.data().handle(slot).local_position().x);
    });
    return order;
}

TEST_F(RandomLevel, GivesTheSameFrameAndTheSameBytesFromAMovedFolder) {
    Renderer renderer;
    for (uint32_t seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        RandomScene made(seed, {.props = 30, .most_occluders = 1, .terrain_chance = seed % 2 == 0 ? 1.0f : 0.0f});
        for (int step = 0; step < 3; ++step) made.step();
        made.scene.add(DirectionalLight{.direction = {-1, -2, -1}, .shadows = false});
        made.scene.environment().exposure = made.random.range(0.5f, 2);
        LevelDresser dresser(made.scene, made.random, made.props);
        for (int i = 0; i < 20; ++i) {
            dresser.add_content();
            dresser.add_behaviour();
        }
        for (const GltfFile& file : {tank_file(), arm_file()}) {
            const std::filesystem::path model = folder / (std::to_string(made.random.bits()) + ".glb");
            write_file(model, file.glb());
            dresser.place(load_model(model), made.point());
        }
        for (int i = 0; i < 6; ++i) dresser.add_behaviour();
        dresser.lay_tiles(made.center + vec3(14, 24.5f, 21));
        advance_animations(made.scene, 0.4f);
        const std::string text = text_of(made.scene);

        const ScratchFolder elsewhere;
        std::filesystem::rename(folder.path(), elsewhere / "moved");
        std::filesystem::create_directory(folder.path());
        Scene copy;
        declare_level_types(copy);
        load_level(copy, elsewhere / "moved/level.json");
        save_level(copy, elsewhere / "moved/level.json");
        EXPECT_EQ(read_file(elsewhere / "moved/level.json"), std::vector<uint8_t>(text.begin(), text.end()));

        const View view = View::looking_at(made.center + vec3(20, 35, 30), made.center, {48, 32});
        const Image frame = renderer.render(made.scene, view);
        EXPECT_TRUE(renderer.render(copy, view) == frame);
        EXPECT_FALSE(renderer.render(scene, view) == frame);
    }
}

TEST_F(RandomLevel, AProgramThatKnowsOnlySomeBehavioursWritesTheSameFile) {
    for (uint32_t seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Scene game;
        std::vector<Node> nodes{game.add()};
        for (int i = 1; i < 5; ++i) nodes.push_back(random.pick(nodes).add().set_local_position({i, 0, 0}));
        LevelDresser dresser(game, random, nodes);
        for (int i = 0; i < 25; ++i) dresser.add_behaviour();
        const std::string text = text_of(game);

        Scene tool;
        if (seed & 1) declare<Sentry>(tool, "Sentry");
        if (seed & 2) declare<Beacon>(tool, "Beacon");
        if (seed & 4) declare<Cargo>(tool, "Cargo");
        load_level(tool, path);
        EXPECT_EQ(text_of(tool), text);

        Scene again;
        declare_level_types(again);
        load_level(again, path);
        EXPECT_EQ(running_order(again), running_order(game));
    }
}

TEST_F(RandomLevel, AnUnknownBehavioursReferenceFollowsItsNode) {
    scene.add("guard").attach(Sentry{.post = scene.add("gate")});
    save_level(scene, path);
    Scene tool;
    load_level(tool, path);
    tool.find("gate")->set_name("door");
    save_level(tool, path);
    load_level(loaded, path);
    EXPECT_EQ(loaded.find("guard")->get<Sentry>().post.name(), "door");
}

TEST_F(RandomLevel, FacesInOnePlaneShowTheSameWhenMaterialsCameLate) {
    Renderer renderer;
    const View view = View::looking_at({0, 14, 1}, vec3(0), {16, 16});
    for (uint32_t seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        for (const Node node : scene.top_nodes()) node.destroy();
        for (const Node node : loaded.top_nodes()) node.destroy();
        LevelDresser(scene, random, {}).lay_tiles(vec3(0));
        round_trip();
        const Image frame = renderer.render(scene, view);
        EXPECT_TRUE(renderer.render(loaded, view) == frame);
        EXPECT_FALSE(renderer.render(Scene(), view) == frame);
    }
}

TEST_F(RandomLevel, OfMeshesInOnePlaneTheSameOneShows) {
    const Node shelf = scene.add();
    scene.add(quad(vec2(2)), {.color = {1, 0, 0}, .shading = Shading::Unlit});
    shelf.add(quad(vec2(2)), {.color = {0, 1, 0}, .shading = Shading::Unlit});
    // A scene that has been used has vacant slots, in any order.
    for (const Node node : {loaded.add(), loaded.add(), loaded.add(), loaded.add()}) node.destroy();
    round_trip();
    Renderer renderer;
    EXPECT_EQ(center_of(renderer.render(loaded, front_view({4, 4}))), Pixel(0, 255, 0));
}

} // namespace
} // namespace keel::test
