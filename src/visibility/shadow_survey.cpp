#include "visibility/shadow_survey.hpp"

#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"
#include "terrain/patch_view.hpp"
#include "visibility/cull_deformed.hpp"
#include "visibility/cull_meshes.hpp"

#include <algorithm>

namespace keel {
namespace {

/// In perspective, a terrain is measured by the boxes this many levels under its root.
constexpr int surveyed_levels = 5;
/// In an orthographic view, by boxes no wider than this share of the view.
constexpr float surveyed_view_share = 0.25f;

class Surveyor {
public:
    Surveyor(const View& view, const mat3& axes)
        : to_light_(glm::transpose(axes)),
          frustum_(culling_frustum(view, {})),
          eye_(view.eye()),
          is_perspective_(view.lens().projection == Projection::Perspective) {
        const mat3 camera(view.camera_matrix());
        ahead_ = -glm::normalize(camera[2]);
        half_section_ = (glm::abs(camera[0]) * view.aspect() + glm::abs(camera[1])) * (view.lens().height / 2);
        near_plane_ = view.lens().near_plane * glm::length(camera[2]);
        far_plane_ = view.lens().far_plane * glm::length(camera[2]);
    }

    /// Most nodes lie within what is already known, which their spheres show cheaply.
    void add_node(const WorldSphere& sphere, const Look& look, const Affine& world, bool casts) {
        if (casts && !is_among_casters(sphere)) add_caster(look.mesh.bounds(), world.matrix());
        if (may_widen_range(sphere)) add_receiver(look.mesh.bounds(), world.matrix());
    }

    void add_mesh(const Material& material, const Box& bounds, const mat4& world) {
        if (casts_shadow(material)) add_caster(bounds, world);
        if (receives_shadow(material)) add_receiver(bounds, world);
    }

    void add_terrain(const PlacedTerrain& placed) {
        const PatchView& shown = *placed.shown;
        add_caster(shown.field.bounds(), placed.world);
        mat4 to_world = shown.placement.to_eye;
        to_world[3] += vec4(eye_, 0);
        add_ground(shown, to_world, shown.field.detail().top_level(), {0, 0});
    }

    void add_water(const PlacedWater& placed) {
        constexpr float to_the_horizon = 1e7f;
        const float reach = placed.water.size ? glm::length(*placed.water.size) / 2 : to_the_horizon;
        add_receiver({{-reach, 0, -reach}, {reach, 0, reach}}, Transform{placed.position}.matrix());
    }

    const ShadowSurvey& survey() const { return survey_; }

private:
    struct Range {
        float nearest;
        float farthest;
    };

    bool is_among_casters(const WorldSphere& sphere) const {
        const vec3 center = to_light_ * sphere.center;
        const vec3 room = glm::min(center - survey_.casters.min, survey_.casters.max - center);
        return std::min({room.x, room.y, room.z}) >= sphere.radius;
    }

    bool may_widen_range(const WorldSphere& sphere) const {
        const vec3 offset = sphere.center - eye_;
        const float distance = is_perspective_ ? glm::length(offset) : glm::dot(offset, ahead_);
        const bool may_be_nearer = distance - sphere.radius < survey_.nearest;
        if (may_be_nearer && is_perspective_) return true;
        if (!may_be_nearer && distance + sphere.radius <= survey_.farthest) return false;
        return std::ranges::all_of(
            frustum_.planes, [&](const Plane& plane) { return plane.distance_to(sphere.center) >= -sphere.radius; });
    }

    /// By a sphere, so that a caster which only turns leaves the cascades as they are.
    void add_caster(const Box& bounds, const mat4& world) {
        const vec3 half = bounds.size() / 2.0f;
        const mat3 axes{vec3(world[0]) * half.x, vec3(world[1]) * half.y, vec3(world[2]) * half.z};
        const float radius =
            std::max({glm::length(axes[0] + axes[1] + axes[2]), glm::length(axes[0] + axes[1] - axes[2]),
                      glm::length(axes[0] - axes[1] + axes[2]), glm::length(axes[0] - axes[1] - axes[2])});
        const vec3 center = to_light_ * transform_point(world, bounds.center());
        if (is_finite(vec4(center, radius))) survey_.casters.include(Box{center - radius, center + radius});
    }

    /// The stretch of an orthographic view whose cross-section touches a box that is relative to the eye.
    Range range_along_view(const Box& box) const {
        Range range{near_plane_, far_plane_};
        for (int axis = 0; axis < 3; ++axis) {
            if (ahead_[axis] == 0) continue;
            const float low = (box.min[axis] - half_section_[axis]) / ahead_[axis];
            const float high = (box.max[axis] + half_section_[axis]) / ahead_[axis];
            range = {std::max(range.nearest, std::min(low, high)), std::min(range.farthest, std::max(low, high))};
        }
        const float middle = glm::dot(box.center(), ahead_);
        const float reach = glm::dot(box.size() / 2.0f, glm::abs(ahead_));
        return {std::max(range.nearest, middle - reach), std::min(range.farthest, middle + reach)};
    }

    Range range_of(const Box& bounds, mat4 world) const {
        constexpr float endless = std::numeric_limits<float>::infinity();
        const bool is_in_view = frustum_.may_see(bounds, world);
        world[3] -= vec4(eye_, 0);
        const Box box = bounds.transformed(world);
        if (!is_finite(box.size()) || (!is_in_view && !is_perspective_)) return {endless, -endless};
        if (!is_perspective_) return range_along_view(box);
        return {glm::length(glm::clamp(vec3(0), box.min, box.max)),
                is_in_view ? glm::length(glm::max(-box.min, box.max)) : -endless};
    }

    void add_receiver(const Box& bounds, const mat4& world) {
        const Range range = range_of(bounds, world);
        survey_.nearest = std::min(survey_.nearest, range.nearest);
        survey_.farthest = std::max(survey_.farthest, range.farthest);
    }

    void add_ground(const PatchView& shown, const mat4& to_world, int level, ivec2 place) {
        const DetailTree& tree = shown.field.detail();
        if (!tree.level(level).contains(place)) return;
        const Patch patch{place * DetailTree::span(level), 1 << level, 0, vec4(0), tree.level(level)[place].range};
        const Box box = patch.box(shown.field.tiles().cells(), shown.placement.anchor);
        const Range range = range_of(box, to_world);
        if (range.nearest >= survey_.nearest && range.farthest <= survey_.farthest) return;

        const float width = box.size().x * glm::length(to_world[0]);
        const bool is_fine = is_perspective_ ? level <= tree.top_level() - surveyed_levels
                                             : width <= surveyed_view_share * glm::length(half_section_);
        if (level == 0 || is_fine) return add_receiver(box, to_world);
        for (const ivec2 child : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
            add_ground(shown, to_world, level - 1, place * 2 + child);
        }
    }

    mat3 to_light_;
    Frustum frustum_;
    vec3 eye_;
    bool is_perspective_;
    // Of an orthographic view, in the world.
    vec3 ahead_;
    vec3 half_section_;
    float near_plane_;
    float far_plane_;

    ShadowSurvey survey_;
};

void survey_nodes(const SceneData& scene, Surveyor& surveyor) {
    const std::span spheres = scene.poses.spheres();
    for (size_t slot = 0; slot < spheres.size(); ++slot) {
        if (!(spheres[slot].radius >= 0)) continue;
        const Look& look = scene.looks[scene.appearances[slot].look];
        if (!receives_shadow(look.material)) continue;
        surveyor.add_node(spheres[slot], look, scene.poses.worlds()[slot], casts_shadow(look.material));
    }
}

void survey_deformed(SceneData& scene, float blend, Surveyor& surveyor) {
    const std::vector<Slot> slots = shown_deformed_slots(scene);
    if (slots.empty()) return;
    scene.deformers.pose(slots, blend);
    for (const Slot slot : slots) {
        const MeshPose& pose = scene.deformers.pose_of(slot);
        surveyor.add_mesh(scene.looks[scene.appearances[slot].look].material, pose.bounds, pose.world.matrix());
    }
}

} // namespace

bool shows_lit_things(const DrawList& list) {
    const auto has_patches = [](const PlacedTerrain& placed) { return !placed.shown->patches.empty(); };
    if (!list.waters.empty() || std::ranges::any_of(list.terrains, has_patches)) return true;

    // There are far fewer looks than instances.
    const auto is_lit_look = [](const Look& look) { return look.mesh.data() && receives_shadow(look.material); };
    if (std::ranges::none_of(list.looks, is_lit_look) && std::ranges::none_of(list.painted_looks, is_lit_look)) {
        return false;
    }
    const auto is_lit = [&](const Instance& instance) { return receives_shadow(list.look(instance.look).material); };
    return std::ranges::any_of(list.deformed.instances, is_lit, &DeformedInstance::instance) ||
           std::ranges::any_of(list.instance_runs, [&](const auto& run) { return std::ranges::any_of(run, is_lit); });
}

mat3 light_axes(vec3 light_direction) {
    constexpr float overhead = 0.9999f;
    const vec3 up = std::abs(light_direction.y) < overhead ? vec3(0, 1, 0) : vec3(0, 0, -1);
    const vec3 right = glm::normalize(glm::cross(light_direction, up));
    return {right, glm::cross(right, light_direction), -light_direction};
}

ShadowSurvey survey_for_shadows(const DrawList& list, const mat3& axes) {
    Surveyor surveyor(list.view, axes);
    for (const PlacedTerrain& placed : list.terrains) surveyor.add_terrain(placed);
    for (const PlacedWater& placed : list.waters) surveyor.add_water(placed);
    survey_nodes(list.scene->data(), surveyor);
    survey_deformed(list.scene->data(), list.options.blend, surveyor);
    for (const auto& [look, world] : list.paint.meshes) surveyor.add_mesh(look.material, look.mesh.bounds(), world);
    return surveyor.survey();
}

} // namespace keel
