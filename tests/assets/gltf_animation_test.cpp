#include <keel/math/rotation.hpp>

#include "assets/gltf_file.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

#include <numbers>

namespace keel::test {
namespace {

using testing::ElementsAre;

constexpr std::pair<Facing, Angle> turning_facings[] = {
    {Facing::PositiveZ, degrees(180)}, {Facing::PositiveX, degrees(90)}, {Facing::NegativeX, degrees(-90)}};

mat4 yaw_matrix(Angle yaw) {
    return glm::mat4_cast(rotation_about({0, 1, 0}, yaw));
}

/// One animation of one channel, whose times are accessor 1 and whose values are accessor 2.
std::string one_channel(int node, const char* path, const char* interpolation = "LINEAR") {
    return fmt::format(
        "[{{'name': 'go', 'channels': [{{'sampler': 0, 'target': {{'node': {}, 'path': '{}'}}}}],"
        " 'samplers': [{{'input': 1, 'output': 2, 'interpolation': '{}'}}]}}]",
        node, path, interpolation);
}

TEST(GltfClips, TracksReachTheirNodesInEachInterpolation) {
    GltfFile file;
    file.set("scenes", "[{'nodes': [1]}]").set("nodes", "[{'name': 'arm'}, {'children': [0]}, {'name': 'unused'}]");
    file.add_array<float>("SCALAR", 3, {0, 1, 2.5f});
    file.add_array<int16_t>("VEC4", 3, {0, 0, 0, 32767, 0, -32767, 0, 0, 0, 0, 0, 32767}, ", 'normalized': true");
    const Model model = file.set("animations", one_channel(0, "rotation", "STEP")).load();
    const Track& track = model.clips.at(0).tracks().at(0);
    EXPECT_EQ(model.clips[0].name(), "go");
    EXPECT_EQ(model.clips[0].duration(), 2.5f);
    EXPECT_EQ(model.nodes[track.node].name, "arm");
    EXPECT_EQ(track.interpolation, Interpolation::Step);
    EXPECT_THAT(track.values, ElementsAre(0, 0, 0, 1, 0, -1, 0, 0, 0, 0, 0, 1));

    EXPECT_TRUE(file.set("animations", one_channel(2, "rotation")).load().clips.at(0).tracks().empty());
    EXPECT_ERROR(file.set("animations", one_channel(0, "scale")).load(), "accessors[2] has the wrong type");
    EXPECT_ERROR(file.set("animations", one_channel(0, "rotation", "CUBICSPLINE")).load(), "its 3 keys need 9");
    EXPECT_ERROR(file.set("animations", one_channel(0, "rotation", "BOUNCY")).load(), "unknown interpolation");
}

TEST(GltfClips, MorphWeightsReachEveryPrimitiveThatHasTargets) {
    GltfFile file;
    file.add_array<float>("SCALAR", 1, {0});
    file.add_array<float>("SCALAR", 6, {0, 0, 0.25f, 1, 0, 0});
    const std::string morphed = "{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 0}, {}]}";
    file.set(
        "meshes",
        fmt::format("[{{'weights': [0.5], 'primitives': [{0}, {{'attributes': {{'POSITION': 0}}}}, {0}]}}]", morphed));
    const Model model = file.set("animations", one_channel(0, "weights", "CUBICSPLINE")).load();
    const std::vector<Track>& tracks = model.clips.at(0).tracks();
    ASSERT_EQ(tracks.size(), 2u);
    EXPECT_EQ(tracks[0].node, 1u);
    EXPECT_EQ(tracks[1].node, 3u);
    EXPECT_EQ(tracks[1].interpolation, Interpolation::CubicSpline);
    EXPECT_THAT(model.nodes[3].morph_weights, ElementsAre(0.5f, 0));
    EXPECT_EQ(model.nodes[3].mesh.bounds().max, vec3(1, 2, 0));
}

TEST(GltfClips, FacingTurnsKeysAsItTurnsPoses) {
    GltfFile file;
    file.add_array<float>("SCALAR", 1, {0});
    file.add_array<float>("VEC3", 1, {1, 2, 3});
    file.add_array<float>("VEC4", 1, {0.1f, 0.5f, 0.7f, 0.5f});
    file.set("nodes", "[{'translation': [1, 2, 3], 'rotation': [0.1, 0.5, 0.7, 0.5], 'scale': [1, 2, 3]}]");
    file.set("animations",
             "[{'samplers': [{'input': 1, 'output': 2}, {'input': 1, 'output': 3}], 'channels': ["
             "{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}},"
             "{'sampler': 1, 'target': {'node': 0, 'path': 'rotation'}},"
             "{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}]}]");
    for (const auto& [faces, yaw] : turning_facings) {
        const Model model = file.load(faces);
        const auto key = [&](size_t track) {
            const std::vector<float>& values = model.clips.at(0).tracks().at(track).values;
            return vec3(values.at(0), values.at(1), values.at(2));
        };
        const Transform keyed{key(0), quat(0.5f, key(1)), key(2)};
        EXPECT_TRUE(is_near(keyed.matrix(), model.nodes[0].transform.matrix()));
    }
}

TEST(GltfSkins, TheStrongestFourJointsAreKept) {
    GltfFile file;
    file.add_array<uint8_t>("VEC4", 3, {0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0});
    file.add_array<float>("VEC4", 3, {0.25f, 0.1f, 0.125f, 0.0625f, 1, 0, 0, 0, 1, 0, 0, 0});
    file.add_array<uint8_t>("VEC4", 3, {4, 5, 99, 99, 0, 0, 0, 0, 0, 0, 0, 0});
    file.add_array<float>("VEC4", 3, {0.5f, 0.125f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    file.primitive("'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2, 'JOINTS_1': 3, 'WEIGHTS_1': 4}");
    EXPECT_FALSE(file.load().nodes[0].mesh.deforms());

    file.set("nodes", "[{'mesh': 0, 'skin': 0}]").set("skins", "[{'joints': [0, 0, 0, 0, 0, 0]}]");
    EXPECT_EQ(file.load().nodes[0].mesh.data()->skinning.at(0),
              (JointWeights{{0, 5, 2, 4}, {0.25f, 0.125f, 0.125f, 0.5f}}));
}

TEST(GltfSkins, JointsOutsideTheSceneComeAlongAndEverythingTurns) {
    GltfFile file;
    file.add_array("VEC4", 3, std::vector<uint8_t>(12));
    file.add_array<float>("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    file.add_array<float>("MAT4", 1, {2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1});
    file.primitive(
        "'attributes': {'POSITION': 0, 'NORMAL': 0, 'TANGENT': 2, 'JOINTS_0': 1, 'WEIGHTS_0': 2},"
        " 'targets': [{'POSITION': 0}]");
    file.set("skins", "[{'joints': []}, {'joints': [1], 'inverseBindMatrices': 3}]");
    file.set("nodes",
             "[{'mesh': 0, 'skin': 1, 'weights': [1]}, {'name': 'bone'},"
             " {'children': [1], 'mesh': 0, 'translation': [0, 0, 3]}]");
    const Model own = file.load();
    EXPECT_EQ(own.triangle_count(), 1u);
    EXPECT_EQ(own.nodes[own.skins.at(own.nodes[0].skin.value()).joints.at(0)].name, "bone");
    EXPECT_EQ(own.bounds(), (Box{{1, 0, 3}, {5, 4, 3}}));

    for (const auto& [faces, yaw] : turning_facings) {
        const Model turned = file.load(faces);
        const Box expected = own.bounds().transformed(yaw_matrix(yaw));
        EXPECT_TRUE(is_near(turned.bounds().min, expected.min));
        EXPECT_TRUE(is_near(turned.bounds().max, expected.max));
        EXPECT_TRUE(is_near(vec3(turned.nodes[0].mesh.data()->tangents.at(0)), vec3(yaw_matrix(yaw)[0])));
    }
}

TEST(GltfOptics, LightsAndCamerasKeepTheirValuesAndTheirAim) {
    GltfFile file;
    file.set("extensions",
             "{'KHR_lights_punctual': {'lights': [{'type': 'spot', 'color': [1, 0.5, 0], 'intensity': 10, 'range': 7,"
             " 'spot': {'innerConeAngle': 0.25}}]}}");
    file.set("cameras",
             "[{'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 0.25}},"
             " {'type': 'orthographic', 'orthographic': {'xmag': 1, 'ymag': 2, 'znear': 0, 'zfar': 9}}]");
    file.set("nodes",
             "[{'camera': 0, 'children': [1], 'rotation': [0.6, 0, 0, 0.8], 'translation': [1, 2, 3]},"
             " {'camera': 1, 'extensions': {'KHR_lights_punctual': {'light': 0}}}]");
    const Model own = file.load();
    const ModelLight& light = own.lights.at(0);
    EXPECT_EQ(light.kind, ModelLight::Kind::Spot);
    EXPECT_EQ(light.color, (Color{1, 0.5f, 0}));
    EXPECT_FLOAT_EQ(light.intensity, 10 / std::numbers::pi_v<float>);
    EXPECT_EQ(light.range, 7);
    EXPECT_EQ(light.inner_angle, radians(0.25f));
    EXPECT_NEAR(tan(light.outer_angle), 1, 1e-6);
    EXPECT_EQ(own.cameras.at(0).lens.fov, radians(0.5f));
    EXPECT_EQ(own.cameras.at(0).lens.near_plane, 0.25f);
    EXPECT_EQ(own.cameras.at(1).lens.height, 4);
    EXPECT_EQ(own.cameras.at(1).lens.far_plane, 9);

    for (const auto& [faces, yaw] : turning_facings) {
        const Model turned = file.load(faces);
        for (const uint32_t node : {turned.cameras.at(0).node, turned.lights.at(0).node}) {
            EXPECT_TRUE(is_near(turned.placements()[node], yaw_matrix(yaw) * own.placements()[0]));
        }
    }
}

} // namespace
} // namespace keel::test
