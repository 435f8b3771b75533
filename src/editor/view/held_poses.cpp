#include "editor/view/held_poses.hpp"

#include <keel/gameplay/steering.hpp>

#include "editor/edits.hpp"
#include "editor/view/surfaces.hpp"

#include <algorithm>

namespace keel {
namespace {

bool lies_on_ground(const Scene& scene, vec3 point) {
    constexpr float tolerance = 0.05f;
    const std::optional<float> height = scene.ground_height(point.x, point.z);
    return height && std::abs(*height - point.y) < tolerance;
}

float scaled_within_reason(float scale, double factor) {
    constexpr double smallest = 1e-4;
    constexpr double largest = 1e6;
    const double size = std::abs(scale);
    return static_cast<float>(
        std::copysign(std::clamp(size * factor, std::min(size, smallest), std::max(size, largest)), scale));
}

} // namespace

HeldPoses::HeldPoses(Document& document, std::vector<Node> tops, vec3 pivot)
    : document_(&document), nodes_(std::move(tops)), subtrees_(nodes_), pivot_(pivot) {
    poses_.reserve(nodes_.size());
    for (const Node node : nodes_) {
        const Node parent = node.parent();
        const glm::dmat3 into_parent = parent ? glm::inverse(glm::dmat3(mat3(parent.world_matrix()))) : glm::dmat3(1);
        poses_.push_back({node.local_transform(), node.world_matrix(), into_parent});
    }
    document.scene.each<Route>([&](Node node, const Route& route) {
        if (!subtrees_.top_of(node) || !is_in_level(node)) return;
        HeldRoute held{.node = node, .points = route.points};
        held.stays_when_turned = poses_.size() == 1 && nodes_[0] == node && !shown_bounds(node).is_empty();
        for (const vec3 point : route.points) held.on_ground.push_back(lies_on_ground(document.scene, point));
        if (subtrees_.top_of(node) != node) nodes_.push_back(node);
        routes_.push_back(std::move(held));
    });
}

void HeldPoses::move_pivot_to(vec3 point) const {
    apply({.offset = glm::dvec3(point) - pivot_}, [](const Pose&, Transform&) {});
}

void HeldPoses::rotate(vec3 axis, Angle angle) const {
    const glm::dmat3 turn = glm::mat3_cast(glm::angleAxis(double{angle.radians()}, glm::normalize(glm::dvec3(axis))));
    apply({.linear = turn}, [&](const Pose& pose, Transform& local) {
        if (angle == Angle()) return;
        // Turning within the parent's space leaves the node's scale alone. A mirror reverses the sense.
        const glm::dvec3 own_axis = glm::normalize(pose.into_parent * glm::dvec3(axis));
        const bool is_mirrored = glm::determinant(pose.into_parent) < 0;
        local.rotation = rotation_about(vec3(own_axis), is_mirrored ? -angle : angle) * local.rotation;
    });
}

void HeldPoses::scale(std::optional<vec3> direction, double factor) const {
    const glm::dvec3 along(direction.value_or(vec3(0)));
    const glm::dmat3 stretch =
        direction ? glm::dmat3(1) + glm::outerProduct(along, along) * (factor - 1) : glm::dmat3(factor);
    apply({.linear = stretch}, [&](const Pose& pose, Transform& local) {
        vec3 agreement;
        for (int axis = 0; axis < 3; ++axis)
            agreement[axis] = glm::dot(normalized(vec3(pose.world[axis])), vec3(along));
        for (int axis = 0; axis < 3; ++axis) {
            if (!direction || axis == longest_axis(agreement))
                local.scale[axis] = scaled_within_reason(local.scale[axis], factor);
        }
    });
}

void HeldPoses::apply(const Carry& carry, FunctionRef<void(const Pose&, Transform&)> adjust) const {
    const auto change = [&] {
        for (size_t i = 0; i < poses_.size(); ++i) {
            const Pose& pose = poses_[i];
            Transform local = pose.local;
            local.position = glm::dvec3(local.position) + pose.into_parent * travel_of(vec3(pose.world[3]), carry);
            adjust(pose, local);
            nodes_[i].set_local_transform(local);
        }
        for (const HeldRoute& route : routes_) carry_route(route, carry);
    };
    edit_poses(*document_, "Move", nodes_, change);
}

glm::dvec3 HeldPoses::travel_of(vec3 point, const Carry& carry) const {
    return (carry.linear - glm::dmat3(1)) * (glm::dvec3(point) - pivot_) + carry.offset;
}

void HeldPoses::carry_route(const HeldRoute& held, const Carry& carry) const {
    std::vector<vec3>& points = held.node.get<Route>().points;
    points = held.points;
    for (size_t i = 0; i < points.size(); ++i) {
        vec3& point = points[i];
        const glm::dvec3 travel = held.stays_when_turned ? carry.offset : travel_of(point, carry);
        point = glm::dvec3(point) + travel;
        if (!held.on_ground[i] || (travel.x == 0 && travel.z == 0)) continue;
        point.y = document_->scene.ground_height(point.x, point.z).value_or(point.y);
    }
}

} // namespace keel
