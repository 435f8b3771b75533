#pragma once

#include <keel/assets/mesh.hpp>

#include <array>
#include <optional>
#include <span>

namespace keel {

/// A point of a mesh with all that is drawn there.
struct ShadedPoint {
    vec3 position{0};
    vec3 normal{0};
    vec2 uv{0};
    vec4 color{0};
};

/// Each vertex, with its normal at unit length. What the mesh lacks is zero.
std::vector<ShadedPoint> shaded_vertices(const MeshData& mesh);

struct ShadedTriangle {
    std::array<ShadedPoint, 3> corners;

    ShadedPoint at(vec3 weights) const;
};

/// How far two points may differ and still look the same. A difference in one part uses up a share of the others.
struct Likeness {
    float distance;
    float normal;
    float uv;
    float color;
};

/// Zero if the triangle has no area.
vec3 unit_face_normal(vec3 a, vec3 b, vec3 c);

/// One level of a mesh, to be searched for points. It borrows all that it is given.
class LevelSurface {
public:
    struct Nearest {
        uint32_t triangle;
        ShadedPoint point;
    };

    LevelSurface(const MeshData& mesh, std::span<const ShadedPoint> vertices, std::span<const uint32_t> indices);

    uint32_t triangle_count() const { return static_cast<uint32_t>(order_.size()); }
    /// A mesh with no normals has its faces' own.
    ShadedTriangle triangle(uint32_t index) const;
    uint32_t vertex(uint32_t triangle, size_t which) const { return indices_[triangle * size_t{3} + which]; }
    const MeshData& mesh() const { return mesh_; }
    std::span<const ShadedPoint> vertices() const { return vertices_; }
    std::span<const uint32_t> indices() const { return indices_; }
    vec3 face_normal(uint32_t index) const { return face_normals_[index]; }

    /// Whether some point of the surface looks the same as `point`. It is quickest near the last one that was found.
    bool shows(const ShadedPoint& point, const Likeness& likeness);

    /// The nearest point within `reach`. Faces that do not look roughly along `facing` count as twice as far, so a rod
    /// is as far from a flat ribbon along its middle as it is wide.
    std::optional<Nearest> nearest(vec3 point, vec3 facing, float reach) const;

private:
    struct Entry {
        vec3 center;
        uint32_t triangle;
    };

    struct Probe {
        vec3 point;
        float reach; ///< May shrink on the way.
        /// A fan of slivers would take quadratic time. Giving up can only overstate a distance.
        int leaves_left = 512;
    };

    vec3 corner(uint32_t triangle, uint32_t which) const { return mesh_.positions[vertex(triangle, which)]; }
    Box bounds_of(uint32_t triangle) const;
    Box build(size_t node, std::span<Entry> entries);
    /// Calls `visit(triangle)` for those that may be within reach, nearer ones first, until it returns true.
    template <class Visit>
    bool search(size_t node, std::span<const Entry> entries, Probe& probe, const Visit& visit) const;

    const MeshData& mesh_;
    std::span<const ShadedPoint> vertices_;
    std::span<const uint32_t> indices_;
    std::vector<vec3> face_normals_;
    std::vector<Entry> order_;
    std::vector<Box> boxes_; ///< Node `n` has children `2n` and `2n + 1`, which halve its part of `order_`.
    std::optional<uint32_t> last_found_;
};

} // namespace keel
