#include "staging.hpp"

#include "input_file.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>

#include <algorithm>

namespace keel::cli {
namespace {

/// A key light over the camera's left shoulder and a cool fill from its right, so that any view is lit.
void light_studio(Scene& scene, const View& view) {
    const mat3 camera(view.camera_matrix());
    scene.add(DirectionalLight{
        .direction = camera * vec3(0.45f, -0.75f, -0.7f), .color = {1, 0.97f, 0.92f}, .intensity = 0.85f});
    scene.add(
        DirectionalLight{.direction = camera * vec3(-1, 0.1f, -0.4f), .color = {0.8f, 0.88f, 1}, .intensity = 0.2f});
    scene.environment() = {.ambient = {0.2f, 0.21f, 0.23f}, .background = rgb(0x6A7C92)};
}

/// A low sun from the west brings out relief, and the flatter the land, the lower it must be.
void light_landscape(Scene& scene, vec3 size) {
    constexpr float lowest_sun = 0.25f;
    constexpr float highest_sun = 0.8f;
    const float steepness = size.y / std::max(size.x, size.z);
    const auto sunlight = [](float sun) { return glm::normalize(vec3(1, -sun, -0.15f)); };
    const vec3 direction = sunlight(std::clamp(steepness * 8, lowest_sun, highest_sun));
    // Level ground is as bright under any of them.
    const float intensity = sunlight(highest_sun).y / direction.y;
    scene.add(DirectionalLight{.direction = direction, .color = {1, 0.96f, 0.88f}, .intensity = intensity});
}

View frame_exhibit(const Exhibit& exhibit, const Shot& shot) {
    try {
        return frame(exhibit.subject, shot);
    } catch (const Error& error) {
        throw Error(exhibit.name + ": cannot be framed: " + error.what());
    }
}

} // namespace

Exhibit load_exhibit(const std::filesystem::path& file, const TerrainOptions& options) {
    if (kind_of(file) == FileKind::Heightmap) {
        const Terrain terrain = load_terrain(file, options);
        return {to_utf8(file), box_subject(terrain.bounds(), glm::normalize(vec3(0.3f, 0.7f, 1))), terrain};
    }
    const auto [model, bounds] = load_measured_model(file, options);
    return {.name = to_utf8(file), .subject = model_subject(model, bounds), .model = model};
}

View stage(Scene& scene, const Exhibit& exhibit, const Shot& shot) {
    const View view = frame_exhibit(exhibit, shot);
    if (exhibit.terrain) {
        scene.add(*exhibit.terrain);
        light_landscape(scene, exhibit.subject.bounds.size());
    } else {
        scene.add(exhibit.model);
        light_studio(scene, view);
    }
    return view;
}

} // namespace keel::cli
