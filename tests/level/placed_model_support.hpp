#pragma once

#include <keel/scene/animator.hpp>

#include "assets/gltf_file.hpp"
#include "level/level_file_support.hpp"
#include "scene/placed_model.hpp"

namespace keel::test {

/// A hull that carries a turret with a gun, two wheels of one name, an unnamed part, a lamp and a camera.
inline GltfFile tank_file() {
    GltfFile file;
    file.set("nodes", R"([{'name': 'hull', 'mesh': 0, 'children': [1, 3, 4, 5, 6, 7]},
        {'name': 'turret', 'mesh': 0, 'translation': [0, 1, 0.1], 'rotation': [0, 0.6, 0, 0.8001], 'children': [2]},
        {'name': 'gun', 'mesh': 0, 'translation': [0, 0, 1]},
        {'name': 'wheel', 'mesh': 0, 'translation': [-1, 0, 0]}, {'name': 'wheel', 'mesh': 0, 'translation': [1, 0, 0]},
        {'translation': [0, 0, -1]},
        {'name': 'lamp/#1%', 'extensions': {'KHR_lights_punctual': {'light': 0}}}, {'name': 'sight', 'camera': 0}])");
    file.set("cameras", "[{'type': 'perspective', 'perspective': {'yfov': 0.7, 'znear': 0.1, 'zfar': 90}}]");
    file.set("extensionsUsed", "['KHR_lights_punctual']");
    file.set("extensions", "{'KHR_lights_punctual': {'lights': [{'type': 'point', 'intensity': 20}]}}");
    return file;
}

/// A triangle whose tip follows "elbow", and which has a morph target. Its clips are "Bend", "Leave" and "Swell".
inline GltfFile arm_file() {
    GltfFile file;
    file.add_array<uint8_t>("VEC4", 3, {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0});
    file.add_array<float>("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    file.add_array<float>("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 0, 0});
    file.add_array<float>("SCALAR", 2, {0, 1});
    file.add_array<float>("VEC4", 2, {0, 0, 0, 1, 0, 0, 0.6f, 0.8f});
    file.add_array<float>("VEC3", 2, {0, 0, 0, 2, 0, 0});
    file.primitive("'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}, 'targets': [{'POSITION': 3}]");
    file.set("scenes", "[{'nodes': [0, 2]}]").set("skins", "[{'joints': [0, 1]}]");
    file.set("nodes", R"([{'name': 'hip', 'children': [1]}, {'name': 'elbow', 'rotation': [0, 0.6, 0, 0.8001]},
        {'name': 'body', 'mesh': 0, 'skin': 0}])");
    const auto clip = [](std::string_view name, int output, int node, std::string_view property) {
        return fmt::format(
            "{{'name': '{}', 'samplers': [{{'input': 4, 'output': {}}}], "
            "'channels': [{{'sampler': 0, 'target': {{'node': {}, 'path': '{}'}}}}]}}",
            name, output, node, property);
    };
    file.set("animations", fmt::format("[{}, {}, {}]", clip("Bend", 5, 1, "rotation"),
                                       clip("Leave", 6, 0, "translation"), clip("Swell", 4, 2, "weights")));
    return file;
}

/// What a game can see of a node, but for its mesh and material.
inline std::string node_summary(Node node) {
    std::string text = fmt::format("'{}' visible {} layer {}", node.name(), node.is_visible(), node.layer());
    const auto add = [&](vec4 numbers) {
        // Rounded, as the rotation that a stopped clip leaves is the file's but for its last bits.
        for (int i = 0; i < 4; ++i) text += fmt::format(" {}", std::lround(numbers[i] * 997));
    };
    const quat rotation = node.local_rotation();
    for (const vec4 numbers : {vec4(node.local_position(), 0), vec4(node.local_scale(), 0), node.tint().to_vec4()}) {
        add(numbers);
    }
    add({rotation.x, rotation.y, rotation.z, rotation.w});
    for (const std::string& tag : node.tags()) text += " #" + tag;
    if (node.mesh().deforms()) {
        for (const float weight : morph_weights(node)) add(vec4(weight));
    }
    if (const auto* light = node.try_get<PointLight>()) text += fmt::format(" light {}", light->intensity);
    if (const auto* lens = node.try_get<Lens>()) text += fmt::format(" lens {}", lens->far_plane);
    if (const auto* sentry = node.try_get<Sentry>()) text += " post " + (sentry->post ? sentry->post.name() : "");
    if (const auto* animator = node.try_get<Animator>()) {
        text += fmt::format(" clips {} time {}", animator->clips().size(), animator->time());
    }
    return text;
}

inline void expect_same_trees(std::span<const Node> expected, std::span<const Node> actual) {
    ASSERT_EQ(actual.size(), expected.size());
    for (size_t i = 0; i < expected.size(); ++i) {
        EXPECT_EQ(node_summary(actual[i]), node_summary(expected[i]));
        EXPECT_TRUE(actual[i].mesh() == expected[i].mesh()) << expected[i].name();
        EXPECT_TRUE(actual[i].material().color == expected[i].material().color) << expected[i].name();
        if (expected[i].mesh().deforms()) {
            EXPECT_LT(glm::distance(actual[i].world_bounds().max, expected[i].world_bounds().max), 1e-3f);
        }
        expect_same_trees(expected[i].children(), actual[i].children());
    }
}

class PlacedModelTest : public LevelFileTest {
protected:
    Model written(const std::string& name, const GltfFile& file, const ModelOptions& options = {}) const {
        write_file(folder / name, file.glb());
        return load_model(folder / name, options);
    }
    Model tank() const { return written("tank.glb", tank_file()); }
    Model arm() const { return written("arm.glb", arm_file()); }

    /// A `round_trip` that also expects the same nodes.
    std::string same_after_loading() {
        std::string text = round_trip();
        expect_same_trees(scene.top_nodes(), loaded.top_nodes());
        return text;
    }

    /// Loads the level into a new scene, and returns what that saves as.
    std::string resaved() const {
        Scene other;
        declare_level_types(other);
        load_level(other, path);
        return text_of(other);
    }
};

} // namespace keel::test
