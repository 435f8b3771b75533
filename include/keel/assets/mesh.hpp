#pragma once

#include <keel/math/color.hpp>
#include <keel/math/shapes.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace keel {

struct MeshCache;

enum class Topology { Triangles, TriangleStrip, TriangleFan, Points, Lines, LineStrip, LineLoop };

/// What one shape of a mesh adds to each vertex at a weight of 1. Either array may be empty.
struct MorphTarget {
    std::vector<vec3> positions{};
    std::vector<vec3> normals{};

    bool operator==(const MorphTarget&) const = default;
};

/// The four joints of a skin that move one vertex. The weights add up to 1.
struct JointWeights {
    std::array<uint16_t, 4> joints{};
    vec4 weights{1, 0, 0, 0};

    bool operator==(const JointWeights&) const = default;
};

/// Vertices as parallel arrays. Front faces are counter-clockwise. Only `positions` is required.
struct MeshData {
    std::vector<vec3> positions{};
    std::vector<vec3> normals{}; ///< Without them, faces are lit flat.
    std::vector<vec2> uvs{};
    std::vector<Color> colors{};
    std::vector<uint32_t> indices{}; ///< Without them, the vertices are taken in order.
    Topology topology = Topology::Triangles;
    std::vector<vec2> second_uvs{};
    /// Along +U, with `w` the sign of the bitangent, as in glTF. Without them, normal maps follow the UVs.
    std::vector<vec4> tangents{};
    std::vector<JointWeights> skinning{};
    std::vector<MorphTarget> morph_targets{};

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
    /// Always an indexed list of Triangles, Lines or Points; arrays that were not given stay empty. Null for no mesh.
    const std::shared_ptr<const MeshData>& data() const { return data_; }
    /// Of the vertices that its indices use, before any joint or morph target moves them.
    const Box& bounds() const { return bounds_; }
    size_t triangle_count() const {
        return data_ && data_->topology == Topology::Triangles ? data_->indices.size() / 3 : 0;
    }
    /// Whether it has joints or morph targets.
    bool deforms() const { return data_ && (!data_->skinning.empty() || !data_->morph_targets.empty()); }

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
