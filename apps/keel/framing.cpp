#include "framing.hpp"

#include "commands.hpp"

#include <keel/math/rotation.hpp>

#include <algorithm>

namespace keel::cli {
namespace {

using glm::dvec3;

/// The mean normal by area: of length 1 for a flat sheet, and 0 for a closed shape.
dvec3 mean_normal(const std::vector<ShownMesh>& meshes) {
    dvec3 sum(0);
    double area = 0;
    for (const ShownMesh& shown : meshes) {
        if (shown.mesh.triangle_count() == 0) continue;
        const MeshData& mesh = *shown.mesh.data();
        const glm::dmat3 axes{mat3(shown.placement)};
        const double winding = glm::determinant(axes) < 0 ? -1 : 1;
        const auto corner = [&](size_t i) { return dvec3(mesh.positions[mesh.indices[i]]); };
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            const dvec3 normal = glm::cross(axes * (corner(i + 1) - corner(i)), axes * (corner(i + 2) - corner(i)));
            sum += normal * winding;
            area += glm::length(normal);
        }
    }
    return area > 0 ? sum / area : sum;
}

vec3 best_side(const std::vector<ShownMesh>& meshes) {
    constexpr double sheet_like = 0.7;
    // Instances can add up to billions.
    constexpr size_t most_triangles_to_weigh = 20'000'000;
    const vec3 three_quarter = glm::normalize(vec3(0.8f, 0.65f, 1));
    size_t triangles = 0;
    for (const ShownMesh& shown : meshes) triangles += shown.mesh.triangle_count();
    if (triangles > most_triangles_to_weigh) return three_quarter;
    const dvec3 normal = mean_normal(meshes);
    if (glm::length(normal) < sheet_like) return three_quarter;
    // A little off its normal, so that depth still shows.
    return glm::normalize(vec3(glm::normalize(normal)) + three_quarter * 0.5f);
}

double reach_of(const Box& box, dvec3 direction) {
    return glm::dot(direction, dvec3(glm::mix(box.min, box.max, glm::greaterThan(direction, dvec3(0)))));
}

double reach_of(const std::vector<ShownMesh>& meshes, dvec3 direction) {
    // The mesh whose box reaches farthest comes first, and then few others can beat it.
    std::vector<std::pair<double, const ShownMesh*>> ranked;
    ranked.reserve(meshes.size());
    for (const ShownMesh& shown : meshes) {
        const glm::dvec4 local = glm::dvec4(direction, 0) * glm::dmat4(shown.placement);
        ranked.emplace_back(reach_of(shown.mesh.bounds(), dvec3(local)) + local.w, &shown);
    }
    if (!ranked.empty()) std::iter_swap(ranked.begin(), std::ranges::max_element(ranked));

    double reach = -std::numeric_limits<double>::infinity();
    for (const auto& [box_reach, shown] : ranked) {
        if (box_reach <= reach) continue;
        const MeshData& mesh = *shown->mesh.data();
        const glm::dvec4 local = glm::dvec4(direction, 0) * glm::dmat4(shown->placement);
        for (const uint32_t index : mesh.indices)
            reach = std::max(reach, glm::dot(local, glm::dvec4(mesh.positions[index], 1)));
    }
    return reach;
}

/// The nearest eye on the subject's best side that sees all of it. With no target given, it also centres it.
vec3 fitting_eye(const Subject& subject, const Shot& shot) {
    constexpr double filled_share = 0.88;
    const glm::dvec2 slopes =
        glm::dvec2(shot.size) / static_cast<double>(shot.size.y) * (tan(shot.fov / 2) * filled_share);
    const glm::dmat3 axes = glm::mat3_cast(glm::dquat(look_rotation(-subject.side)));
    const dvec3 origin = shot.target.value_or(subject.bounds.center());
    const auto reach = [&](dvec3 direction) { return subject.reach(direction) - glm::dot(direction, origin); };

    const double clearance = glm::length(dvec3(subject.bounds.size())) / 10;
    dvec3 offset(0, 0, std::max(reach(axes[2]), 0.0) + clearance);
    for (int axis = 0; axis < 2; ++axis) {
        // Where the two opposite sides of the frustum touch the subject.
        const double high = reach(axes[2] * slopes[axis] + axes[axis]);
        const double low = reach(axes[2] * slopes[axis] - axes[axis]);
        offset[axis] = shot.target ? 0 : (high - low) / 2;
        offset.z = std::max(offset.z, std::max(high - offset[axis], low + offset[axis]) / slopes[axis]);
    }
    return origin + axes * offset;
}

Lens fitting_lens(const Subject& subject, vec3 eye, Angle fov) {
    const Box& bounds = subject.bounds;
    // Depth is a reversed float, so even this ratio leaves it precise.
    constexpr double nearest_share = 1e-6;
    constexpr double room_for_surroundings = 1000;
    const double radius = glm::length(dvec3(bounds.size())) / 2;
    const double distance = glm::distance(dvec3(eye), dvec3(bounds.center()));
    const double farthest = 2 * (distance + radius);
    const double nearest = (distance - radius) / 2;
    const double room = subject.has_surroundings ? room_for_surroundings : 1;
    return {.fov = fov,
            .near_plane = static_cast<float>(std::max(nearest / room, farthest * nearest_share)),
            .far_plane = static_cast<float>(farthest * room)};
}

} // namespace

Subject box_subject(const Box& bounds, vec3 side) {
    return {bounds, side, [bounds](dvec3 direction) { return reach_of(bounds, direction); }};
}

Subject landscape_subject(const Box& bounds) {
    return box_subject(bounds, glm::normalize(vec3(0.3f, 0.7f, 1)));
}

Subject mesh_subject(std::vector<ShownMesh> meshes, const Box& bounds) {
    const vec3 side = best_side(meshes);
    // Nothing, or a single point, draws no pixel wherever the camera is.
    if (bounds.is_empty() || bounds.min == bounds.max) return box_subject({vec3(-1), vec3(1)}, side);
    // Such vertices are not where the mesh has them.
    if (std::ranges::any_of(meshes, [](const ShownMesh& shown) { return shown.mesh.deforms(); })) {
        return box_subject(bounds, side);
    }
    const auto kept = std::make_shared<const std::vector<ShownMesh>>(std::move(meshes));
    return {bounds, side, [kept](dvec3 direction) { return reach_of(*kept, direction); }};
}

Subject model_subject(const Model& model, const Box& bounds) {
    const std::vector<mat4> placements = model.placements();
    std::vector<ShownMesh> meshes;
    for (size_t node = 0; node < model.nodes.size(); ++node) {
        if (model.nodes[node].mesh) meshes.push_back({model.nodes[node].mesh, placements[node]});
    }
    return mesh_subject(std::move(meshes), bounds);
}

Subject widened(Subject subject, const std::vector<Box>& boxes) {
    // The picture's margin takes this much, and a box is looser than the vertices in it.
    const float slack = glm::length(subject.bounds.size()) / 20;
    const Box roomy{subject.bounds.min - slack, subject.bounds.max + slack};
    for (const Box& box : boxes) {
        Box both = roomy;
        both.include(box);
        if (both == roomy || !is_finite(both.size())) continue;
        subject.bounds.include(box);
        subject.reach = [own = subject.reach, other = box_subject(box, subject.side).reach](dvec3 direction) {
            return std::max(own(direction), other(direction));
        };
    }
    return subject;
}

View frame(const Subject& subject, const Shot& shot) {
    const vec3 eye = shot.eye ? *shot.eye : fitting_eye(subject, shot);
    const vec3 ahead = shot.eye ? shot.target.value_or(subject.bounds.center()) - eye : -subject.side;
    if (ahead == vec3(0)) throw UsageError("--eye: must differ from the target");
    const Transform camera{.position = eye, .rotation = look_rotation(ahead)};
    return {camera.matrix(), fitting_lens(subject, eye, shot.fov), shot.size};
}

} // namespace keel::cli
