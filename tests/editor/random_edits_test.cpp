#include "editor/edits.hpp"

#include <keel/assets/model.hpp>
#include <keel/assets/primitives.hpp>
#include <keel/core/files.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/level/level_file.hpp>
#include <keel/terrain/terrain.hpp>

#include "editor/files/recovery.hpp"
#include "gameplay/fields/component_types.hpp"
#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace keel::test {
namespace {

struct RandomHunter : Behaviour {
    float speed = 1;
    Node prey{};

    void describe(Fields& fields) {
        fields("speed", speed);
        fields("prey", prey);
    }
};

struct RandomSleeper : Behaviour {};

constexpr std::string_view two_part_obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\no hull\nf 1 2 3\no mast\nf 1 3 4\n";

class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : random_(seed) {
        declare<RandomHunter>(scene_, "Hunter");
        declare<RandomSleeper>(scene_, "Sleeper");
        write_file(folder_ / "boat.obj", two_part_obj);
        boat_ = load_model(folder_ / "boat.obj");
        for (int i = 0; i < 12; ++i) change_node(make_node());
        add_terrain(scene_.add());
    }

    /// The level's text, and the names and contents of its bulk files.
    std::string saved_bytes() const { return saved_bytes_of(scene_); }
    std::string saved_bytes_of_copy() const { return saved_bytes_of(*copy_to_save(scene_)); }
    std::string saved_bytes_of(const Scene& scene) const {
        save_level(scene, folder_ / "level.json");
        std::map<std::string, std::vector<uint8_t>> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path())) {
            if (entry.is_regular_file()) files[entry.path().filename().string()] = read_file(entry.path());
        }
        std::string bytes;
        for (const auto& [name, content] : files) bytes.append(name).append(content.begin(), content.end());
        return bytes;
    }

    /// An edit, several in one step, a step that is cancelled, or some undos or redos.
    void act() {
        const size_t choice = below(10);
        if (choice < 2) {
            for (size_t count = 1 + below(4); count > 0; --count) choice == 0 ? history().undo() : history().redo();
            return;
        }
        history().begin("Step");
        for (size_t count = choice < 5 ? 3 : 1; count > 0; --count) edit();
        choice == 2 ? history().cancel() : history().end();
    }

    History& history() { return document_.history; }

private:
    size_t below(size_t end) { return random_() % end; }
    float number() { return static_cast<float>(below(2000)) / 777 + 0.1f; }
    std::string word() { return std::array{"oak", "oak 2", "배", "elm"}[below(4)]; }

    static std::vector<Node> nodes_of(const Scene& scene) {
        std::vector<Node> nodes = scene.top_nodes();
        std::erase_if(nodes, [](Node node) { return !is_in_level(node); });
        for (size_t i = 0; i < nodes.size(); ++i) std::ranges::copy(nodes[i].children(), std::back_inserter(nodes));
        return nodes;
    }
    Node any_of(const std::vector<Node>& nodes) { return nodes.empty() ? Node() : nodes[below(nodes.size())]; }
    Node any_node(const Scene& scene) { return any_of(nodes_of(scene)); }

    static Node add_terrain(Node node) {
        node.attach(Terrain({70, 9}, std::vector<float>(size_t{70} * 9)));
        return node;
    }

    Node make_node() {
        const Node parent = below(2) == 0 ? any_node(scene_) : Node();
        if (below(3) == 0) return parent ? parent.add(boat_) : scene_.add(boat_);
        const Node node = parent ? parent.add(word()) : scene_.add(word());
        return below(8) == 0 ? add_terrain(node) : node;
    }

    void change_pose(Node node) {
        node.set_local_transform({{number(), -number(), 0}, quat(number() / 2, 0.3f, 0, 0.1f), vec3(1, number(), 1)});
    }

    static void toggle(Node node, const ComponentType& component) {
        has_component(node, component) ? detach_component(node, component) : component.attach(node);
    }

    void change_components(Node node) {
        const std::span<const ComponentType> kinds =
            below(2) == 0 ? built_in_components() : declared_components(scene_);
        toggle(node, kinds[below(kinds.size())]);
        if (auto* hunter = node.try_get<RandomHunter>()) *hunter = {{}, number(), any_node(node.scene())};
        if (auto* light = node.try_get<PointLight>()) light->intensity = number();
        if (node.try_get<Lens>()) Camera(node).fly({.speed = number()});
        if (auto* terrain = node.try_get<Terrain>()) terrain->set_look({.snow_height = number()});
    }

    void change_node(Node node) {
        switch (below(12)) {
            case 0:
                node.set_name(word());
                break;
            case 1:
                node.remove_tag(word()).add_tag(word()).add_tag(word());
                break;
            case 2:
                node.set_visible(below(2) == 0).set_layer(static_cast<int>(below(3)));
                break;
            case 3:
                node.set_tint({number(), 1, 1});
                break;
            case 4:
                node.set_mesh(box(vec3(number())));
                break;
            case 5:
                node.set_material({.color = {number(), 0, 0}});
                break;
            case 6:
                node.attach(UnknownBehaviours{{{word(), Value{Value::Object{{"friend", Value{node}}}}}}});
                break;
            case 7:
                change_pose(node);
                break;
            default:
                change_components(node);
        }
    }

    void stroke() {
        std::vector<Node> grounds = nodes_of(scene_);
        std::erase_if(grounds, [](Node node) { return !node.try_get<Terrain>(); });
        const Node ground = any_of(grounds);
        if (!ground) return;
        const BrushTool tool = below(2) == 0 ? BrushTool::Raise : BrushTool::Paint;
        ground.get<Terrain>().dab({.tool = tool, .radius = 4, .layer = static_cast<int>(below(8))},
                                  {12 * number(), 0, 0});
        record_terrain_stroke(document_, "Stroke", ground);
    }

    void reparent(std::span<const Node> nodes) {
        const Node target = any_node(nodes.front().scene());
        const Node parent = below(2) == 0 ? target : target.parent();
        for (Node above = parent; above; above = above.parent()) {
            if (std::ranges::find(nodes, above) != nodes.end()) return;
        }
        reparent_nodes(document_, nodes, parent, parent == target ? Node() : target);
    }

    void edit() {
        const Scene& scene = below(6) == 0 ? scene_.prototypes() : scene_;
        const std::vector nodes{any_node(scene), any_node(scene)};
        const auto each = [&](void (RandomEditor::*change)(Node)) {
            for (const Node node : nodes) (this->*change)(node);
        };
        switch (nodes.front() ? below(13) : 0) {
            case 0:
                record_added(document_, "Add", make_node());
                break;
            case 1:
                delete_nodes(document_, nodes);
                break;
            case 2:
                duplicate_nodes(document_, nodes);
                break;
            case 3:
            case 4:
                reparent(nodes);
                break;
            case 5:
                stroke();
                break;
            case 6:
                edit_environment(document_, [&](Environment& environment) { environment.exposure = number(); });
                break;
            case 7:
                edit_poses(document_, "Move", nodes, [&] { each(&RandomEditor::change_pose); });
                break;
            case 8:
                if (!nodes.front().name().empty()) make_prototype(document_, nodes.front());
                break;
            default:
                edit_nodes(document_, "Edit", nodes, [&] { each(&RandomEditor::change_node); });
        }
    }

    std::mt19937 random_;
    ScratchFolder folder_;
    Document document_;
    Scene& scene_ = document_.scene;
    Model boat_;
};

TEST(RandomEdits, EveryStateThatIsReachedAgainSavesAsTheSameBytes) {
    constexpr int actions = 50;
    for (unsigned seed = 0; seed < 3; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor editor(seed);
        History& history = editor.history();
        std::map<uint64_t, std::string> bytes_of_state;
        const auto check = [&] {
            const std::string bytes = editor.saved_bytes();
            ASSERT_EQ(bytes_of_state.try_emplace(history.state(), bytes).first->second, bytes);
        };
        const uint64_t first = history.state();
        check();
        for (int i = 0; i < actions && !HasFailure(); ++i) {
            editor.act();
            check();
        }
        while (!HasFailure() && history.undo()) check();
        ASSERT_EQ(history.state(), first);
        while (!HasFailure() && history.redo()) check();
        EXPECT_GT(bytes_of_state.size(), actions / 3);
    }
}

TEST(RandomEdits, TheCopyThatIsAutosavedSavesAsTheLevelDoes) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        RandomEditor editor(seed);
        for (int i = 0; i < 60; ++i) editor.act();
        ASSERT_EQ(editor.saved_bytes_of_copy(), editor.saved_bytes()) << seed;
    }
}

} // namespace
} // namespace keel::test
