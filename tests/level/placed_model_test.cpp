#include <keel/assets/primitives.hpp>
#include <keel/gameplay/camera.hpp>

#include "level/placed_model_support.hpp"
#include "level/scene_copy.hpp"
#include "support/reference_data.hpp"

namespace keel::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using PlacedModels = PlacedModelTest;

TEST_F(PlacedModels, PartsAreKnownThroughCopiesAndMoves) {
    const Node first = scene.prototypes().add(tank());
    const Node spawned = scene.spawn("tank");
    const Node clone = spawned.clone();
    EXPECT_EQ(placed_model_file(clone), folder / "tank.glb");
    for (const Node top : {first, spawned, clone}) {
        EXPECT_EQ(placed_model_top(*top.find("gun")), top);
        EXPECT_EQ(placed_model_top(top), top);
    }
    const Node gun = *clone.find("gun");
    EXPECT_TRUE(placed_model_file(gun).empty());
    EXPECT_FALSE(placed_model_top(gun.add("flash")));
    EXPECT_FALSE(placed_model_top(gun.clone()));
    gun.set_parent(spawned);
    EXPECT_FALSE(placed_model_top(gun));
    gun.set_parent(clone);
    EXPECT_EQ(placed_model_top(gun), clone);
    gun.destroy();
    EXPECT_FALSE(placed_model_top(clone.add("in the gun's slot")));
}

TEST_F(PlacedModels, AnUntouchedModelIsOnlyAReference) {
    scene.add(written("tank.glb", tank_file(), {.faces = Facing::PositiveX})).set_local_position({1, 2, 3});
    const std::string text = same_after_loading();
    EXPECT_THAT(text, HasSubstr(R"("model": {"file": "tank.glb", "faces": "+x"})"));
    EXPECT_THAT(text, Not(HasSubstr("part")));
    EXPECT_FALSE(std::filesystem::exists(folder / "level.data"));
}

TEST_F(PlacedModels, AChildUnderAPrototypesTurretSurvives) {
    scene.prototypes().add(tank());
    scene.spawn("tank").find("turret")->add("flag").set_local_position({0, 1, 0});
    EXPECT_THAT(same_after_loading(), HasSubstr(R"("part": "turret")"));
    EXPECT_TRUE(loaded.find("tank/hull/turret/flag"));
    EXPECT_FALSE(loaded.spawn("tank").find("flag"));
}

/// Makes a change of every kind inside a tank.
void change_tank_throughout(Scene& scene, Node top) {
    const std::vector<Node> parts = top.find("hull")->children();
    parts[0].set_local_position({0, 0, 0}).set_name("cupola").add_tag("aims").set_layer(3).set_tint({1, 0, 0});
    parts[0].add(box(), {.color = {0, 1, 0}}).attach(Sentry{.post = parts[2]});
    top.find("gun")->set_mesh({}).set_material({.color = {0, 0, 1}}).set_parent(parts[3], Keep::Local);
    parts[1].destroy();
    parts[3].set_visible(false);
    parts[4].get<PointLight>().intensity = 7;
    parts[5].children().at(0).detach<Lens>();
    Camera(scene.add("camera")).follow(parts[0]);
}

TEST_F(PlacedModels, EveryKindOfChangeSurvives) {
    change_tank_throughout(scene, scene.add(tank()));
    const std::string text = same_after_loading();
    for (const char* piece : {R"("removed": ["hull/wheel"])", R"("part": "hull/wheel#2")", R"("part": "hull/#1")",
                              R"("part": "lamp%2F%231%25")", R"("camera": null)"}) {
        EXPECT_THAT(text, HasSubstr(piece));
    }
    EXPECT_EQ(Camera(*loaded.find("camera")).rig().subject, loaded.find("cupola"));
    EXPECT_EQ(placed_model_top(*loaded.find("gun")), loaded.find("tank"));

    Scene copy;
    declare_level_types(copy);
    copy_level(loaded, copy);
    EXPECT_EQ(text_of(copy), text);
}

TEST_F(PlacedModels, APartUnderATransientNodeIsRemoved) {
    const Node trash = scene.add();
    trash.attach(Transient());
    scene.add(arm()).find("elbow")->set_parent(trash);
    EXPECT_THAT(round_trip(), HasSubstr(R"({"file": "arm.glb", "removed": ["elbow"]})"));
    EXPECT_FALSE(loaded.find("elbow"));
    EXPECT_FALSE(std::filesystem::exists(folder / "level.data"));
}

TEST_F(PlacedModels, ChangesToTheModelBeforeAddingSurvive) {
    Model model = tank();
    model.nodes[1].transform.scale = vec3(2);
    model.nodes[2].name = "cannon";
    model.nodes.push_back({.name = "aerial", .parent = 1});
    model.lights.clear();
    scene.add(model);
    EXPECT_THAT(same_after_loading(), Not(HasSubstr("meshes")));
}

TEST_F(PlacedModels, AChangedMaterialLeavesItsTextureInTheModel) {
    save_png(Image(2, 2), folder / "paint.png");
    GltfFile file = tank_file();
    file.primitive("'attributes': {'POSITION': 0}, 'material': 0").set("images", "[{'uri': 'paint.png'}]");
    file.set("textures", "[{'source': 0}]");
    file.set("materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}]");
    const Node gun = *scene.add(written("tank.glb", file)).find("gun");
    Material material = gun.material();
    material.roughness = 0.25f;
    gun.set_material(material);
    const std::string text = same_after_loading();
    EXPECT_THAT(text, HasSubstr(R"("material_changes": {"roughness": 0.25})"));
    EXPECT_THAT(text, Not(HasSubstr("textures")));
    EXPECT_EQ(loaded.find("gun")->material().roughness, 0.25f);
    EXPECT_EQ(loaded.find("gun")->material().texture, loaded.find("hull")->material().texture);
    std::filesystem::remove(folder / "tank.glb");
    EXPECT_EQ(resaved(), text);
}

TEST_F(PlacedModels, ChangesFollowTheirPartsIntoANewExport) {
    const Node top = scene.add(tank());
    top.find("gun")->set_local_scale(3);
    top.find("turret")->set_visible(false).add(box()).set_name("flag");
    top.find("sight")->destroy();
    const std::string before = text_of(scene);

    written("tank.glb", GltfFile().set("nodes", R"([{'name': 'root', 'children': [1, 2]},
        {'name': 'hull', 'translation': [0, 5, 0]}, {'name': 'gun', 'translation': [0, 6, 0]}])"));
    ::testing::internal::CaptureStderr();
    load_level(loaded, path);
    EXPECT_THAT(::testing::internal::GetCapturedStderr(), HasSubstr("tank.glb: has no part \"turret\""));
    EXPECT_EQ(loaded.find("root/gun")->local_scale(), vec3(3));
    EXPECT_EQ(loaded.find("root/gun")->local_position().y, 6);
    EXPECT_EQ(loaded.find("hull")->local_position().y, 5);
    EXPECT_TRUE(loaded.find("turret/flag"));

    save_level(loaded, path);
    tank();
    EXPECT_EQ(resaved(), before);
}

TEST_F(PlacedModels, AMissingModelIsABoxThatKeepsEverything) {
    change_tank_throughout(scene, scene.add(tank()));
    const std::string text = text_of(scene);
    write_file(folder / "tank.glb", "not a model");
    EXPECT_EQ(resaved(), text);
    std::filesystem::remove(folder / "tank.glb");

    ::testing::internal::CaptureStderr();
    const Node top = load_level(loaded, path).front();
    EXPECT_THAT(::testing::internal::GetCapturedStderr(), HasSubstr("tank.glb"));
    EXPECT_EQ(text_of(loaded), text);
    EXPECT_EQ(loaded.raycast({{0.4f, 0.9f, 5}, {0, 0, -1}}).value().node.material().color, (Color{1, 0, 1}));

    top.set_local_position({4, 0, 0});
    save_level(loaded, path);
    tank();
    scene.find("tank")->set_local_position({4, 0, 0});
    const std::string moved = resaved();
    EXPECT_EQ(moved, text_of(scene));
}

TEST_F(PlacedModels, ManyPlacingsShareOneLoad) {
    constexpr size_t count = 500;
    const Model model = tank();
    for (size_t i = 0; i < count; ++i) scene.add(model).set_local_position({i, 0, 0});
    EXPECT_LT(round_trip().size(), count * 120);
    const std::vector<Node> tops = loaded.top_nodes();
    EXPECT_EQ(tops.front().get<PlacedModel>().source, tops.back().get<PlacedModel>().source);
}

TEST_F(PlacedModels, AModelsLightTakesItsTurnAmongTheLevels) {
    scene.add(PointLight()).set_name("first");
    scene.add(tank());
    scene.add(PointLight()).set_name("last");
    round_trip();
    std::string order;
    loaded.each<PointLight>([&](Node node, const PointLight&) { order += node.name() + ' '; });
    EXPECT_EQ(order, "first lamp/#1% last ");
}

TEST_F(PlacedModels, FaultsAreNamedAndLeaveNoNodes) {
    tank();
    const auto with_tank = [&](const std::string& keys) {
        return fault_in_node(R"({"model": {"file": "tank.glb"}, )" + keys + "}");
    };
    EXPECT_THAT(fault_in_node(R"({"model": "tank.glb"})"), HasSubstr("\"model\" should be an object"));
    EXPECT_THAT(fault_in_node(R"({"model": {}})"), HasSubstr("should have a \"file\""));
    EXPECT_THAT(fault_in_node(R"({"part": "gun"})"), HasSubstr("2:2: \"part\" belongs inside"));
    EXPECT_THAT(with_tank(R"("parts": [{"name": "gun"}])"), HasSubstr("should have a \"part\""));
    EXPECT_THAT(with_tank(R"("parts": [{"part": "gun"}, {"part": "turret/gun"}])"), HasSubstr("comes twice"));
    EXPECT_THAT(with_tank(R"("children": [{"part": "gun", "scael": 1}])"), HasSubstr("did you mean \"scale\""));
    EXPECT_THAT(with_tank(R"("playing": [{"clip": 3}])"), HasSubstr("\"playing[0].clip\" should be text"));
    EXPECT_EQ(loaded.node_count(), 0);
}

class ReferencePlacedModels : public ReferenceTest {};

TEST_F(ReferencePlacedModels, SaveAsReferencesAndLoadTheSame) {
    constexpr uintmax_t largest_file = 100'000;
    const ScratchFolder folder;
    Scene scene;
    for (const Row& row : read_table("models/expected.tsv")) {
        const std::filesystem::path file = reference_folder() / "models" / path_from_utf8(row.text("path"));
        if (std::filesystem::file_size(file) > largest_file) continue;
        if (auto* animator = scene.add(load_model(file)).try_get<Animator>()) animator->play(0);
    }
    advance_animations(scene, 0.3f);
    save_level(scene, folder / "first.json");
    Scene loaded;
    load_level(loaded, folder / "first.json");
    save_level(loaded, folder / "second.json");
    expect_same_trees(scene.top_nodes(), loaded.top_nodes());
    const std::vector<uint8_t> bytes = read_file(folder / "first.json");
    EXPECT_EQ(read_file(folder / "second.json"), bytes);
    EXPECT_THAT(std::string(bytes.begin(), bytes.end()), Not(HasSubstr("\"parts\"")));
}

} // namespace
} // namespace keel::test
