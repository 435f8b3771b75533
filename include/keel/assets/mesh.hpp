#pragma once

#include <keel/math/color.hpp>
#include <keel/math/shapes.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace keel {

struct MeshCache;

enum class Topology { Triangles, TriangleStrip, TriangleFan };

/// Vertices as parallel arrays. Front faces are counter-clockwise. Only `positions` is required.
struct MeshData {
    std::vector<vec3> positions{};
    std::vector<vec3> normals{}; ///< Without them, faces are lit flat.
    std::vector<vec2> uvs{};
    std::vector<Color> colors{};
    std::vector<uint32_t> indices{}; ///< Without them, the vertices are taken in order.
    Topology topology = Topology::Triangles;

    bool operator==(const MeshData&) const = default;
};

/// Geometry that does not change. Copies share it, and a renderer keeps its own copy for as long as any of them lives.
/// The default is no mesh, which has no triangles.
class Mesh {
public:
    Mesh() = default;
    /// Throws for arrays of unequal length, an index out of range, a part of a triangle, or a value that is not finite.
    /// No vertices give no mesh.
    explicit Mesh(MeshData data);

    explicit operator bool() const { return data_ != nullptr; }
    /// Always an indexed triangle list; normals, UVs and colours stay empty if none were given. Null for no mesh.
    const std::shared_ptr<const MeshData>& data() const { return data_; }
    /// Of the vertices that its triangles use.
    const Box& bounds() const { return bounds_; }
    size_t triangle_count() const { return data_ ? data_->indices.size() / 3 : 0; }

    /// Equal content is equal, so that `box()` called twice is still drawn in one call.
    bool operator==(const Mesh& other) const {
        return data_ == other.data_ || (hash_ == other.hash_ && data_ && other.data_ && *data_ == *other.data_);
    }
    size_t hash() const { return hash_; }

    /// What Keel's own modules have derived from the geometry. There must be a mesh.
    MeshCache& cache() const { return *cache_; }

private:
    std::shared_ptr<const MeshData> data_;
    MeshCache* cache_ = nullptr; // Lives as long as `data_`.
    Box bounds_;
    size_t hash_ = 0;
};

} // namespace keel
