#pragma once

#include <keel/assets/model.hpp>
#include <keel/math/view.hpp>

#include <functional>

namespace keel::cli {

/// What the user asked of the camera.
struct Shot {
    ivec2 size{1280, 720};
    Angle fov = degrees(40);
    std::optional<vec3> eye{};
    std::optional<vec3> target{};
};

/// Something to put in the picture.
struct Subject {
    Box bounds;
    /// The unit direction from it to a camera that shows it well.
    vec3 side;
    /// The greatest `dot(direction, point)` of its points.
    std::function<double(glm::dvec3 direction)> reach;
    /// Whether there is more to see than lies in its bounds, such as water.
    bool has_surroundings = false;
};

struct ShownMesh {
    Mesh mesh;
    mat4 placement;
};

Subject box_subject(const Box& bounds, vec3 side);

/// Seen from the south and above.
Subject landscape_subject(const Box& bounds);

/// Seen from the front, the right and above; or if they are one sheet, from the side that it faces.
Subject mesh_subject(std::vector<ShownMesh> meshes, const Box& bounds);
Subject model_subject(const Model& model, const Box& bounds);

/// The subject, with room for it to be in each of these boxes too. One that is only a little larger changes nothing.
Subject widened(Subject subject, const std::vector<Box>& boxes);

/// Completes the shot so that the subject fills the picture and lies between the near and far planes.
View frame(const Subject& subject, const Shot& shot);

} // namespace keel::cli
