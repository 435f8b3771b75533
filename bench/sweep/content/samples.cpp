#include "content/samples.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/noise.hpp>
#include <keel/terrain/generate_terrain.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace sweep::content {

int square_side(size_t cells) {
    return static_cast<int>(std::lround(std::sqrt(cells)));
}

Image mottled_image(size_t pixels, unsigned seed) {
    const int side = square_side(pixels);
    Random random(seed);
    std::vector<float> waves(side * size_t{2});
    for (size_t at = 0; at < waves.size(); ++at) waves[at] = 60 + 50 * noise(vec2(at, 0.5f) / 40.0f, seed, 3);
    Image image(side, side);
    auto pixel = image.pixels().begin();
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto grain = static_cast<float>(random.bits() % 8);
            const auto channel = [&](int a, int b) { return static_cast<uint8_t>(waves[a] + waves[b] + grain); };
            *pixel++ = {channel(x, y), channel(x + y, y), channel(x, x + y)};
        }
    }
    return image;
}

MeshData rock_data(size_t triangles, unsigned seed) {
    MeshData data = *sphere(1, std::max(square_side(triangles), 4)).data();
    for (vec3& position : data.positions) {
        position *= 1 + 0.15f * noise(2.0f * vec2(position.x + position.y, position.z - position.y), seed, 4);
    }
    return data;
}

Model rock_pile(size_t parts, size_t triangles_each, unsigned seed) {
    Random random(seed);
    Model pile;
    for (size_t part = 0; part < parts; ++part) {
        pile.nodes.push_back({.name = "rock" + std::to_string(part),
                              .transform = {.position = field_point(random)},
                              .mesh = Mesh(rock_data(triangles_each, random.bits())),
                              .material = {.color = rgb(random.bits() & 0xffffff)}});
    }
    return pile;
}

Model swaying_post() {
    constexpr uint16_t joints = 20;
    constexpr float bone = 0.1f;
    MeshData data = *sphere(1).data();
    for (vec3& position : data.positions) {
        position = {position.x / 4, position.y + 1, position.z / 4};
        data.skinning.push_back({.joints = {std::min<uint16_t>(static_cast<uint16_t>(position.y / bone), joints - 1)}});
    }
    Model post{.skins = {{}}};
    std::vector<Track> tracks;
    for (uint32_t joint = 0; joint < joints; ++joint) {
        post.nodes.push_back({.name = "joint" + std::to_string(joint)});
        if (joint > 0) post.nodes.back().parent = joint - 1;
        if (joint > 0) post.nodes.back().transform.position.y = bone;
        post.skins[0].joints.push_back(joint);
        post.skins[0].inverse_bind_matrices.push_back(glm::translate(mat4(1), vec3(0, joint, 0) * -bone));
        tracks.push_back({joint, Animated::Rotation, Interpolation::Linear, {0, 1}, {0, 0, 0, 1, 0, 0, 0.04f, 1}});
    }
    post.nodes.push_back({.name = "body", .mesh = Mesh(data), .skin = 0});
    post.clips.emplace_back("Sway", tracks);
    return post;
}

Terrain hills(size_t samples, unsigned seed) {
    return generate_terrain({.seed = seed, .samples = ivec2(square_side(samples))});
}

vec3 field_point(Random& random, float height) {
    return {random.range(-50, 50), height, random.range(-50, 50)};
}

std::vector<Node> scatter_boxes(Scene& scene, size_t count, Random& random) {
    std::vector<Node> boxes;
    const Mesh crate = box();
    for (size_t made = 0; made < count; ++made) {
        const Color color = rgb(random.pick({0xc04030u, 0x40a050u, 0x3060c0u, 0xd0c090u}));
        boxes.push_back(scene.add(crate, {.color = color}).move(field_point(random)).turn(random.angle()));
    }
    return boxes;
}

} // namespace sweep::content
