#include "simulation/world.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/scene/animator.hpp>

#include <algorithm>

namespace sweep::simulation {
namespace {

constexpr uint32_t character_joints = 32;
constexpr float character_height = 1.8f;
constexpr float joint_spacing = character_height / character_joints;

Mesh character_mesh() {
    MeshData data = *sphere(0.5f, 64).data();
    data.morph_targets.resize(1);
    for (vec3& position : data.positions) {
        position = (position + vec3(0, 0.5f, 0)) * vec3(0.6f, character_height, 0.6f);
        const float place = std::clamp(position.y / joint_spacing, 0.0f, character_joints - 1.001f);
        const auto below = static_cast<uint16_t>(place);
        const float share = place - std::floor(place);
        data.skinning.push_back({{below, static_cast<uint16_t>(below + 1)}, {1 - share, share, 0, 0}});
        data.morph_targets.front().positions.push_back(position * vec3(0.2f, 0, 0.2f));
    }
    return Mesh(std::move(data));
}

Clip swaying_clip(const std::string& name, Angle reach) {
    constexpr int keys = 30;
    std::vector<Track> tracks;
    for (uint32_t joint = 0; joint < character_joints; ++joint) {
        Track& track = tracks.emplace_back(Track{.node = joint, .property = Animated::Rotation});
        for (int key = 0; key <= keys; ++key) {
            const float time = static_cast<float>(key) / keys;
            const quat bend = to_rotation({.pitch = reach * sin(360_deg * time)});
            track.times.push_back(time);
            track.values.insert(track.values.end(), {bend.x, bend.y, bend.z, bend.w});
        }
    }
    return {name, std::move(tracks)};
}

bool advance_characters(World& world) {
    const Animator& last = world.actors.back().get<Animator>();
    const float before = last.time();
    advance_animations(world.scene, tick_seconds);
    return last.time() != before;
}

} // namespace

Model make_character() {
    Model model{.name = "character", .skins = {{}}, .clips = {swaying_clip("Walk", 1_deg), swaying_clip("Run", 2_deg)}};
    for (uint32_t joint = 0; joint < character_joints; ++joint) {
        ModelNode& node = model.nodes.emplace_back(ModelNode{.name = "joint " + std::to_string(joint)});
        if (joint > 0) node.parent = joint - 1;
        if (joint > 0) node.transform.position.y = joint_spacing;
        model.skins.front().joints.push_back(joint);
        model.skins.front().inverse_bind_matrices.push_back(
            Transform{.position = {0, -joint_spacing * static_cast<float>(joint), 0}}.matrix());
    }
    model.nodes.push_back({.name = "body", .mesh = character_mesh(), .skin = 0});
    return model;
}

void add_characters(World& world) {
    const Model character = make_character();
    while (world.actors.size() < world.size) {
        world.actors.push_back(world.scene.add(character).set_local_position(world.random_spot()).play("Walk"));
        world.actors.back().get<Animator>().seek(world.random.range(0, 1));
    }
}

void add_animation_features(Features& features) {
    const Area empty{&features, "library/animation/", 30, "characters"};
    empty.once("add", [](World& world) {
        add_characters(world);
        return world.scene.node_count() > world.size * character_joints;
    });
    const Area crowd = empty.with(add_characters);
    crowd.once("clone", [](World& world) {
        for (Node& actor : world.actors) actor = actor.clone();
        return advance_characters(world);
    });
    crowd.tick("play", [](World& world) {
        for (const Node actor : world.actors) actor.play(world.ticks % 20 < 10 ? "Run" : "Walk", {.fade = 0.2f});
        return advance_characters(world);
    });
    crowd.tick("blend", [](World& world) {
        for (const Node actor : world.actors) actor.get<Animator>().blend("Walk", "Run", world.random.range(0, 1));
        return advance_characters(world);
    });
    crowd.each("morph", [](World& world, Node actor) {
        const Node body = actor.find("body").value();
        const float weight = world.random.range(0, 1);
        set_morph_weight(body, 0, weight);
        return morph_weights(body).front() == weight;
    });
    crowd.tick("world_bounds", [](World& world) {
        advance_characters(world);
        return std::ranges::all_of(world.actors, [](Node actor) { return actor.world_bounds().size().y > 1; });
    });
}

} // namespace sweep::simulation
