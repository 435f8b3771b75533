#include "survey.hpp"

#include "input_file.hpp"

#include <keel/scene/emitter.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>

namespace keel::cli {
namespace {

struct Sights {
    std::vector<ShownMesh> meshes;
    Box terrains;
    Box sprites;
    /// What is framed only if there is nothing else, as it may reach far beyond the rest.
    Box backdrop;
    bool has_light = false;
    bool has_water = false;
};

void note_sprite(Sights& sights, const Sprite& sprite, const mat4& world) {
    const vec2 size = sprite_size(sprite);
    const Box own = Box{vec3(-sprite.pivot * size, 0), vec3((1.0f - sprite.pivot) * size, 0)}.transformed(world);
    (sprite.repeat == Repeat::None ? sights.sprites : sights.backdrop).include(own);
}

void note_node(Sights& sights, Node node) {
    constexpr vec2 some_open_water(40);
    constexpr vec3 room_for_particles(3);
    const mat4 world = node.world_matrix();
    if (Mesh mesh = node.mesh()) sights.meshes.push_back({std::move(mesh), world});
    if (const auto* terrain = node.try_get<Terrain>()) sights.terrains.include(terrain->bounds().transformed(world));
    if (const auto* sprite = node.try_get<Sprite>()) note_sprite(sights, *sprite, world);
    const auto note_backdrop = [&](vec3 half) {
        sights.backdrop.include({vec3(world[3]) - half, vec3(world[3]) + half});
    };
    if (node.try_get<Emitter>()) note_backdrop(room_for_particles);
    if (const auto* water = node.try_get<Water>()) {
        const vec2 half = water->size.value_or(some_open_water) / 2.0f;
        note_backdrop({half.x, 0, half.y});
        sights.has_water = true;
    }
    if (node.try_get<DirectionalLight>() || node.try_get<PointLight>() || node.try_get<SpotLight>()) {
        sights.has_light = true;
    }
}

Sights gather_sights(std::span<const Node> tops) {
    Sights sights;
    std::vector<Node> waiting(tops.begin(), tops.end());
    while (!waiting.empty()) {
        const Node node = waiting.back();
        waiting.pop_back();
        if (!node.is_visible()) continue;
        note_node(sights, node);
        for (const Node child : node.children()) waiting.push_back(child);
    }
    return sights;
}

/// `solid` is around its meshes and terrains.
Subject subject_of(Sights sights, Box solid) {
    constexpr vec3 flat_side(0, 0, 1);
    if (solid.is_empty() && !sights.sprites.is_empty()) return box_subject(sights.sprites, flat_side);
    if (solid.is_empty() && !sights.backdrop.is_empty()) return landscape_subject(sights.backdrop);
    if (sights.terrains.is_empty() && sights.sprites.is_empty()) return mesh_subject(std::move(sights.meshes), solid);
    solid.include(sights.sprites);
    return landscape_subject(solid);
}

} // namespace

Extent measure_level(std::span<const Node> tops, const std::filesystem::path& file) {
    const Extent extent = measure_subtrees(tops);
    check_measurable(extent.bounds, file);
    return extent;
}

Survey survey_level(std::span<const Node> tops, const std::filesystem::path& file) {
    Sights sights = gather_sights(tops);
    const bool has_water = sights.has_water;
    Survey survey{.has_light = sights.has_light, .is_outdoors = has_water || !sights.terrains.is_empty()};
    const bool has_backdrop = !sights.backdrop.is_empty();
    survey.subject = subject_of(std::move(sights), measure_level(tops, file).bounds);
    survey.subject.has_surroundings = has_backdrop;
    return survey;
}

} // namespace keel::cli
