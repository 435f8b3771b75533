#include "framing.hpp"

#include "commands.hpp"

#include <keel/math/rotation.hpp>

#include <algorithm>

namespace keel::cli {
namespace {

using glm::dvec3;

/// The mean normal by area: of length 1 for a flat sheet, and 0 for a closed shape.
dvec3 mean_normal(const Model& model) {
    const std::vector<mat4> placements = model.placements();
    dvec3 sum(0);
    double area = 0;
    for (size_t node = 0; node < model.nodes.size(); ++node) {
        if (model.nodes[node].mesh.triangle_count() == 0) continue;
        const MeshData& mesh = *model.nodes[node].mesh.data();
        const glm::dmat3 axes{mat3(placements[node])};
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

vec3 best_side(const Model& model) {
    constexpr double sheet_like = 0.7;
    const vec3 three_quarter = glm::normalize(vec3(0.8f, 0.65f, 1));
    const dvec3 normal = mean_normal(model);
    if (glm::length(normal) < sheet_like) return three_quarter;
    // A little off its normal, so that depth still shows.
    return glm::normalize(vec3(glm::normalize(normal)) + three_quarter * 0.5f);
}

double reach_of(const Model& model, dvec3 direction) {
    const std::vector<mat4> placements = model.placements();
    double reach = -std::numeric_limits<double>::infinity();
    for (size_t node = 0; node < model.nodes.size(); ++node) {
        if (!model.nodes[node].mesh) continue;
        const MeshData& mesh = *model.nodes[node].mesh.data();
        const glm::dvec4 local = glm::dvec4(direction, 0) * glm::dmat4(placements[node]);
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

Lens fitting_lens(const Box& bounds, vec3 eye, Angle fov) {
    // Depth is a reversed float, so even this ratio leaves it precise.
    constexpr double nearest_share = 1e-6;
    const double radius = glm::length(dvec3(bounds.size())) / 2;
    const double distance = glm::distance(dvec3(eye), dvec3(bounds.center()));
    const double farthest = 2 * (distance + radius);
    const double nearest = std::max((distance - radius) / 2, farthest * nearest_share);
    return {.fov = fov, .near_plane = static_cast<float>(nearest), .far_plane = static_cast<float>(farthest)};
}

} // namespace

Subject box_subject(const Box& bounds, vec3 side) {
    const auto reach = [bounds](dvec3 direction) {
        return glm::dot(direction, dvec3(glm::mix(bounds.min, bounds.max, glm::greaterThan(direction, dvec3(0)))));
    };
    return {bounds, side, reach};
}

Subject model_subject(Model model, const Box& bounds) {
    const vec3 side = best_side(model);
    // Nothing, or a single point, draws no pixel wherever the camera is.
    if (bounds.is_empty() || bounds.min == bounds.max) return box_subject({vec3(-1), vec3(1)}, side);
    // Such vertices are not where the mesh has them.
    if (std::ranges::any_of(model.nodes, [](const ModelNode& node) { return node.mesh.deforms(); })) {
        return box_subject(bounds, side);
    }
    const auto kept = std::make_shared<const Model>(std::move(model));
    return {bounds, side, [kept](dvec3 direction) { return reach_of(*kept, direction); }};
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
    return {camera.matrix(), fitting_lens(subject.bounds, eye, shot.fov), shot.size};
}

} // namespace keel::cli
