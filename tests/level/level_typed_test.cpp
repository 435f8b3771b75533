#include <keel/assets/image.hpp>
#include <keel/gameplay/camera.hpp>
#include <keel/level/level_info.hpp>
#include <keel/scene/sprite.hpp>

#include "level_file_support.hpp"

namespace keel::test {
namespace {

using TypedLevel = LevelFileTest;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST_F(TypedLevel, LoadsAsPeopleTypeIt) {
    load_text(
        "\xEF\xBB\xBF// 항구\r\n{\r\n\t\"nodes\": [ /* \"a\", ] */\r\n"
        R"({"children": [{"id": "돛", "name": "돛대 // 1",},], "rotation": {"yaw": 90}, "name": "배",)"
        R"("behaviours": {"Sentry": {"post": {"node": "돛"}, "speed": 2,},}, "tint": "#ff0000",}, // last)"
        "\r\n],\r\n\"keel_level\": 1, /* done */ }\r\n// the end");
    const Node ship = loaded.find("배").value();
    EXPECT_LT(glm::distance(ship.forward(), vec3(-1, 0, 0)), 1e-6f);
    EXPECT_EQ(ship.tint(), rgb(0xff0000));
    EXPECT_EQ(ship.get<Sentry>().post.name(), "돛대 // 1");
    EXPECT_EQ(ship.get<Sentry>().speed, 2);
    EXPECT_EQ(ship.get<Sentry>().arc, degrees(45));
}

TEST_F(TypedLevel, BackslashesInAPathPartFolders) {
    const std::vector<std::pair<std::string, std::string>> spellings{
        {R"(art\tree.png)", "art/tree.png"},  {R"(art\\tree.png)", "art/tree.png"},
        {R"(art\/tree.png)", "art/tree.png"}, {R"(art\new\ufo.png)", "art/new/ufo.png"},
        {R"(art\나무.png)", "art/나무.png"},  {R"(art\\\ub098.png)", "art/나.png"}};
    std::filesystem::create_directories(folder / "art/new");
    for (const auto& [typed, meant] : spellings) {
        const Image picture(2, 2, {1, 2, static_cast<uint8_t>(meant.size())});
        save_png(picture, folder / path_from_utf8(meant));
        const Node node = load_text(R"({"keel_level": 1, "textures": {"t": {"file" : ")" + typed +
                                    R"("}}, "nodes": [{"name": "a\tb", "sprite": {"texture": {"texture": "t"}}}]})")[0];
        EXPECT_TRUE(*node.get<Sprite>().texture.image() == picture) << typed;
        EXPECT_EQ(node.name(), "a\tb");
    }
}

TEST_F(TypedLevel, AFaultInANodeNamesItsPlaceAndWhatWasExpected) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"name": "배", "positon": [0, 0, 0]})",
         R"(2:15: in the node "배": "positon" is not a known key; did you mean "position"?)"},
        {R"({"position": "up", "name": "a"})",
         R"(2:14: in the node "a": "position" should be a list of 3 numbers, not text)"},
        {R"(/* 배 */ {"scale": [1,2,true]})", R"(2:24: "scale" should be a number, not true or false)"},
        {R"({"rotation": [0, 0, 0, 0]})", R"(2:14: "rotation" should not be all zeros)"},
        {R"({"rotation": {"yam": 1}})", R"(2:15: in "rotation", "yam" is not a known key; did you mean "yaw"?)"},
        {R"({"rotation": [0, 90, 0]})",
         R"(2:14: "rotation" should be a quaternion of 4 numbers, or degrees as in {"yaw")"},
        {R"({"name": "a", "sprite": {"texture": "a.png"}})",
         R"(2:37: in "sprite" of the node "a": "texture" should be a texture, as in {"texture": "its name)"},
        {R"({"name": "a", "behaviours": {"Sentry": {"post": {"node": "a"}}}})",
         R"(2:58: in "Sentry" of the node "a": no node has the id "a"; a node of that name needs an "id" too)"},
        {R"({'name': 'a'})", "2:2: not valid JSON: expected a key or text in straight double quotes"},
        {R"({"layer": 32})", R"(2:11: "layer" should be from 0 to 31)"},
        {R"({"name": "a\nb", "children": {}})",
         R"(2:30: in the node "a b": "children" should be a list, not an object)"},
        {R"({"children": [3]})", "2:15: a node should be an object, not a whole number"},
        {R"({"name": "a", "name": "b"})", R"(2:15: in the node "a": the key "name" comes twice)"},
        {R"({"id": "x"}, {"id": "x"})", R"(2:21: another node has the id "x" too)"},
        {R"({"name": "a", "behaviours": {"Sentry": {"post": {"node": "x"}}}})",
         R"(2:58: in "Sentry" of the node "a": no node has the id "x")"},
        {R"({"behaviours": {"Sentry": {"sped": 1}}})",
         R"(2:28: in "Sentry" of a node with no name: "sped" is not a known key; did you mean "speed"?)"},
        {R"({"behaviours": ["Sentry"]})", R"(2:16: "behaviours" should be an object, not a list)"},
        {R"({"name": "lamp", "point_light": {"range": -1}})", R"(2:33: in "point_light" of the node "lamp": )"},
        {R"({"mesh": "hull"})", "2:10: "},
        {R"({"order": {"sprit": 1}})", R"(2:12: in "order", "sprit" is not a known key; did you mean "sprite"?)"},
        {R"({"tags": )" + std::string(100, '[') + std::string(100, ']') + "}",
         "2:75: lists and objects may nest at most 64 deep"},
        {R"({"name": "a" "layer": 1})", "2:14: not valid JSON: unexpected string literal; expected '}' or ','"},
        {R"({"scale": [1e999, 1, 1]})", "2:12: this number is too large"},
        {"{\"name\": \"\xB9\xE8\"}", "2:10: this text is not UTF-8; save the file as UTF-8"},
        {"<<<<<<< HEAD\n{}\n=======\n>>>>>>> theirs", "2:1: this is a marker of a merge conflict"}};
    for (const auto& [node, message] : faults) EXPECT_THAT(fault_in_node(node), StartsWith(message));
}

TEST_F(TypedLevel, ACameraThatOnlySaysItIs2dIsAsSet2dMakesIt) {
    const std::vector<Node> cameras = load_text(R"({"keel_level": 1, "nodes": [{"camera": {"is_2d": true}},
        {"camera": {"is_2d": true, "height": 7}}]})");
    EXPECT_TRUE(Camera(cameras[0]).is_2d());
    Camera(scene.add()).set_2d().set_local_rotation(no_rotation);
    Camera(scene.add()).set_2d(7).set_local_rotation(no_rotation);
    EXPECT_EQ(text_of(loaded), text_of(scene));
}

TEST_F(TypedLevel, ABehavioursFieldCalledFileIsNotAFileOfTheLevel) {
    write_file(path, R"({"keel_level": 1, "textures": {"behaviours": {"file": "a.png"}}, "nodes": [
        {"children": [{"behaviours": {"Door": {"file": "creak"}}, "model": {"file": "b.glb"}}]}]})");
    std::vector<std::string> names;
    for (const auto& file : read_level_info(path).files) names.push_back(to_utf8(file.filename()));
    EXPECT_THAT(names, ::testing::ElementsAre("a.png", "b.glb"));
}

TEST_F(TypedLevel, WhatIsNoLevelIsToldSo) {
    EXPECT_EQ(fault_in(""), "1:1: the file is empty");
    EXPECT_EQ(fault_in("<level/>"), "1:1: this is not JSON; a level starts with {");
    EXPECT_THAT(fault_in("[1, 2]"), StartsWith("1:1: this JSON is not a Keel level"));
    EXPECT_THAT(fault_in(R"({"asset": {"keel_level": 2}})"), StartsWith("1:1: this JSON is not a Keel level"));
    EXPECT_EQ(fault_in(R"({"keel_level": "1"})"), R"(1:16: "keel_level" should be the number 1)");
    EXPECT_EQ(fault_in(R"({"keel_level": 1, "node": []})"),
              R"(1:19: "node" is not a known key; did you mean "nodes"?)");
    EXPECT_THAT(fault_in(R"({"keel_level": 1, "environment": {"exposure": -1}})"), StartsWith("1:19: "));
    EXPECT_EQ(fault_in({"\xFF\xFE{\0}\0", 6}), "1:1: the file is UTF-16; save it as UTF-8");
}

TEST_F(TypedLevel, ANewerVersionIsRefusedByNumberWhateverItHolds) {
    for (const char* text :
         {R"({"keel_level": 12, "nodes": 5})", R"({"worlds": [NaN], "a": 1, "a": 2, "keel_level": 12})"}) {
        EXPECT_THAT(fault_in(text), HasSubstr("this level is of version 12, and this Keel reads up to version 1"));
    }
}

TEST_F(TypedLevel, EveryCutIsRefused) {
    const std::string text =
        R"({"keel_level": 1, "nodes": [{"name": "배\u00e9", "visible": true, "scale": [-1.5e1, 1, 1]}]})";
    for (size_t size = 1; size < text.size(); ++size) {
        EXPECT_THAT(fault_in(text.substr(0, size)), HasSubstr("the file ends too soon")) << size;
    }
    EXPECT_EQ(load_text(text).size(), 1);
}

TEST_F(TypedLevel, AFailedLoadLeavesTheSceneAsItWas) {
    loaded.add("player").attach(Beacon());
    loaded.prototypes().add("tank").add("gun");
    loaded.environment().exposure = 3;
    const std::string before = text_of(loaded);
    for (const char* last : {R"({"layer": -1})", R"({"behaviours": {"Beacon": {"period": []}}})"}) {
        const std::string text = R"({"keel_level": 1, "environment": {"exposure": 2}, "prototypes": [{"name": "tank"}],
            "nodes": [{"point_light": {}, "children": [{}, )" +
                                 std::string(last) + "]}]}";
        EXPECT_THAT(fault_in(text), StartsWith("2:"));
        EXPECT_EQ(text_of(loaded), before);
    }
}

} // namespace
} // namespace keel::test
