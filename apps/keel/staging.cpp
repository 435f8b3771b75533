#include "staging.hpp"

#include "input_file.hpp"
#include "lighting.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/scene/animator.hpp>

namespace keel::cli {
namespace {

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

void make_room_for_clip(Exhibit& exhibit, size_t clip) {
    constexpr int moments = 24;
    Scene rehearsal;
    const Node model = rehearsal.add(exhibit.model);
    Animator& animator = model.get<Animator>();
    animator.play(clip, {.loop = false});
    std::vector<Box> poses;
    for (int moment = 0; moment <= moments; ++moment) {
        animator.seek(animator.playing()->duration() * static_cast<float>(moment) / moments);
        poses.push_back(model.world_bounds());
    }
    exhibit.subject = widened(std::move(exhibit.subject), poses);
}

Staged stage(Scene& scene, const Exhibit& exhibit, const Shot& shot) {
    const View view = frame_exhibit(exhibit, shot);
    const Node shown = exhibit.terrain ? scene.add(*exhibit.terrain) : scene.add(exhibit.model);
    const Node top = scene.add("exhibit");
    shown.set_parent(top);
    const Node lights = top.add("lights");
    if (exhibit.terrain) {
        scene.environment() = light_landscape(lights, exhibit.subject.bounds.size());
    } else {
        lights.set_local_rotation(glm::quat_cast(mat3(view.camera_matrix())));
        scene.environment() = light_model(lights, exhibit.model, exhibit.subject.bounds);
    }
    return {view, top, shown, lights};
}

} // namespace keel::cli
