#pragma once

#include "editor/document.hpp"
#include "editor/view/extents.hpp"

namespace keel {

/// The poses of some nodes when a drag began. Each change is worked out from those, and so replaces the one before.
/// Routes go along, except that one thing which is turned or scaled on its own spot leaves its route as it is.
class HeldPoses {
public:
    /// None of `tops` is under another. `pivot` is what they move about.
    HeldPoses(Document& document, std::vector<Node> tops, vec3 pivot);

    void move_pivot_to(vec3 point) const;
    void rotate(vec3 axis, Angle angle) const;
    /// Along one direction in the world, which for each node means its own axis that is nearest, or along all.
    void scale(std::optional<vec3> direction, double factor) const;

    const Subtrees& subtrees() const { return subtrees_; }

private:
    struct Pose {
        Transform local;
        mat4 world;
        glm::dmat3 into_parent;
    };
    struct HeldRoute {
        Node node;
        std::vector<vec3> points;
        std::vector<bool> on_ground;
        bool stays_when_turned = false;
    };

    /// Points go by `linear` about the pivot, and then by `offset`.
    struct Carry {
        glm::dmat3 linear{1};
        glm::dvec3 offset{0};
    };

    /// Carries the positions, and has `adjust` do the rest.
    void apply(const Carry& carry, FunctionRef<void(const Pose&, Transform&)> adjust) const;
    glm::dvec3 travel_of(vec3 point, const Carry& carry) const;
    void carry_route(const HeldRoute& held, const Carry& carry) const;

    Document* document_;
    std::vector<Node> nodes_; ///< The tops, in the order of `poses_`, and then those under them that have routes.
    Subtrees subtrees_;
    glm::dvec3 pivot_;
    std::vector<Pose> poses_;
    std::vector<HeldRoute> routes_;
};

} // namespace keel
