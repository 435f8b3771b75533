#pragma once

#include "compass.hpp"

#include <vector>

namespace broadside {

/// A point on the spine of a tube, and the tube's radius there.
struct Knot {
    vec3 center;
    float radius;
};

/// Builds one flat-shaded mesh out of coloured pieces.
class Sculpture {
public:
    // Corners go counter-clockwise, seen from the front.
    void triangle(vec3 a, vec3 b, vec3 c, Color color);
    void quad(vec3 a, vec3 b, vec3 c, vec3 d, Color color);
    /// A triangle that shows from both sides.
    void fin(vec3 a, vec3 b, vec3 c, Color color);

    void block(vec3 center, vec3 size, Color color);
    void blob(vec3 center, vec3 radii, Color color, int segments = 8);
    /// Open at an end unless the radius there is zero.
    void tube(const std::vector<Knot>& spine, Color color, int sides = 6);

    /// Adds the reflection in x = 0 of everything so far.
    void mirror();

    Sculpture reflected() const;

    /// With `origin` moved to the mesh's own.
    Mesh mesh(vec3 origin = vec3(0)) const;

private:
    void add_reflection(const MeshData& source);
    void add(const Mesh& shape, const Transform& transform, Color color);

    MeshData data_;
};

} // namespace broadside
