#pragma once

#include <keel/assets/material.hpp>
#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>

#include <cmath>
#include <vector>

namespace keel::test {

inline vec3 random_vector(Random& random, float low, float high) {
    return random.point_in(Box{vec3(low), vec3(high)});
}

/// From `low` to `high`, with each power of ten as likely as any other.
inline float random_magnitude(Random& random, float low, float high) {
    return std::exp(random.range(std::log(low), std::log(high)));
}

inline Color random_bright_color(Random& random) {
    vec3 channels = random_vector(random, 0, 0.8f);
    channels[random.integer(0, 2)] = 1;
    return {channels.x, channels.y, channels.z};
}

/// One mesh of several boxes. Those that meet share their vertices exactly.
inline Mesh mesh_of_boxes(const std::vector<Box>& parts) {
    const Mesh unit = box();
    MeshData data;
    for (const Box& part : parts) {
        const auto first = static_cast<uint32_t>(data.positions.size());
        for (const vec3 corner : unit.data()->positions) {
            data.positions.push_back(glm::mix(part.min, part.max, glm::greaterThan(corner, vec3(0))));
        }
        for (const uint32_t index : unit.data()->indices) data.indices.push_back(first + index);
    }
    return Mesh(std::move(data));
}

/// Two posts and a lintel that fill the unit cube from the back to `front`.
inline std::vector<Box> doorway_parts(Random& random, float front) {
    const float left = random.range(-0.4f, 0.1f);
    const float right = left + random_magnitude(random, 0.002f, 0.35f);
    const float top = random.range(-0.1f, 0.4f);
    return {{vec3(-0.5f), {left, 0.5f, front}},
            {{right, -0.5f, -0.5f}, {0.5f, 0.5f, front}},
            {{left, top, -0.5f}, {right, 0.5f, front}}};
}

inline Mesh random_room(Random& random) {
    const float inner = random.range(0.4f, 0.49f);
    std::vector<Box> parts = doorway_parts(random, -inner);
    parts.push_back({{-0.5f, -0.5f, inner}, vec3(0.5f)});
    parts.push_back({{-0.5f, -0.5f, -inner}, {-inner, 0.5f, inner}});
    parts.push_back({{inner, -0.5f, -inner}, {0.5f, 0.5f, inner}});
    if (random.chance(0.7f)) parts.push_back({{-0.5f, inner, -0.5f}, vec3(0.5f)});
    return mesh_of_boxes(parts);
}

/// One closed surface with an L-shaped plan.
inline Mesh random_l_shape(Random& random) {
    const vec2 notch = random.point_in(Rect{vec2(-0.4f), vec2(0.3f)});
    const std::vector<vec2> plan{notch, {0.5f, notch.y}, {0.5f, -0.5f}, vec2(-0.5f), {-0.5f, 0.5f}, {notch.x, 0.5f}};
    MeshData data;
    for (const vec2 corner : plan) {
        for (const float height : {-0.5f, 0.5f}) data.positions.emplace_back(corner.x, height, corner.y);
    }
    const auto count = static_cast<uint32_t>(data.positions.size());
    for (uint32_t low = 0; low < count; low += 2) {
        const uint32_t next = (low + 2) % count;
        data.indices.insert(data.indices.end(), {low, next, next + 1, low, next + 1, low + 1});
        if (low != 0 && next != 0) data.indices.insert(data.indices.end(), {1, low + 1, next + 1, 0, next, low});
    }
    return Mesh(std::move(data));
}

/// A closed, dented ball with enough triangles to have levels of detail.
inline Mesh random_boulder(Random& random) {
    const Mesh ball = sphere(0.5f, random.pick({24, 40}));
    MeshData data{.positions = ball.data()->positions, .indices = ball.data()->indices};
    const vec3 waves = random_vector(random, 4, 16);
    const float depth = random.range(0, 0.25f);
    for (vec3& point : data.positions) {
        const vec3 ripple = glm::sin(point * waves);
        point *= 1 + depth * ripple.x * ripple.y + depth * ripple.z / 2;
    }
    return Mesh(std::move(data));
}

inline Mesh with_triangles_missing(const Mesh& mesh, Random& random) {
    MeshData data = *mesh.data();
    for (int left = random.integer(1, 3); left > 0; --left) {
        const int triangle = random.integer(0, static_cast<int>(data.indices.size() / 3) - 1);
        data.indices.erase(data.indices.begin() + 3 * triangle, data.indices.begin() + 3 * (triangle + 1));
    }
    return Mesh(std::move(data));
}

inline Mesh turned_inside_out(const Mesh& mesh) {
    MeshData data = *mesh.data();
    for (size_t first = 0; first < data.indices.size(); first += 3) {
        std::swap(data.indices[first], data.indices[first + 1]);
    }
    return Mesh(std::move(data));
}

/// About a metre across: convex, concave, open, inside out or detailed.
inline Mesh random_occluder_mesh(Random& random) {
    const auto solid = [&] {
        switch (random.integer(0, 7)) {
            case 0:
                return cylinder(0.5f, 1, random.pick({3, 7, 32}));
            case 1:
                return cone(0.5f, 1, random.pick({4, 16}));
            case 2:
                return mesh_of_boxes(doorway_parts(random, 0.5f));
            case 3:
                return random_room(random);
            case 4:
                return random_l_shape(random);
            case 5:
                return random_boulder(random);
            default:
                return box();
        }
    };
    switch (random.integer(0, 11)) {
        case 0:
            return quad();
        case 1:
            return with_triangles_missing(solid(), random);
        case 2:
            return turned_inside_out(solid());
        default:
            return solid();
    }
}

/// Mostly opaque. The rest can be seen through, in each of the ways there are.
inline Material random_occluder_material(Random& random) {
    const vec3 shade = random_vector(random, 0.1f, 0.4f);
    Material material{.color = {shade.x, shade.y, shade.z}, .double_sided = random.chance(0.25f)};
    if (random.chance(0.8f)) return material;
    material.alpha = random.pick({AlphaMode::Auto, AlphaMode::Opaque, AlphaMode::Mask, AlphaMode::Blend});
    if (random.chance(0.5f)) {
        material.color.a = 0.4f;
    } else {
        Image holes(2, 2, {255, 255, 255});
        holes.at(1, 0).a = 0;
        material.texture = Texture(std::move(holes), {.filter = Filter::Nearest});
    }
    return material;
}

} // namespace keel::test
