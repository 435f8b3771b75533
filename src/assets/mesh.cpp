#include <keel/assets/mesh.hpp>

#include "assets/mesh_cache.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace keel {
namespace {

struct SharedGeometry {
    explicit SharedGeometry(MeshData geometry) : data(std::move(geometry)) {}

    MeshData data;
    MeshCache cache;
};

template <class Vector>
Vector as_vector(Vector value) {
    return value;
}

vec4 as_vector(Color color) {
    return color.to_vec4();
}

vec4 as_vector(const JointWeights& influence) {
    return influence.weights;
}

template <class Value>
void check_attribute(const std::vector<Value>& values, size_t vertex_count, std::string_view name) {
    if (!values.empty() && values.size() != vertex_count) {
        fail("Mesh: there are {} {} for {} positions", values.size(), name, vertex_count);
    }
    for (size_t i = 0; i < values.size(); ++i) {
        if (!is_finite(as_vector(values[i]))) fail("Mesh: {}[{}] is not finite", name, i);
    }
}

void check_attributes(const MeshData& data) {
    const size_t vertex_count = data.positions.size();
    check_attribute(data.positions, vertex_count, "positions");
    check_attribute(data.normals, vertex_count, "normals");
    check_attribute(data.uvs, vertex_count, "uvs");
    check_attribute(data.colors, vertex_count, "colors");
    check_attribute(data.second_uvs, vertex_count, "second_uvs");
    check_attribute(data.tangents, vertex_count, "tangents");
    check_attribute(data.skinning, vertex_count, "skinning");
    for (size_t i = 0; i < data.morph_targets.size(); ++i) {
        check_attribute(data.morph_targets[i].positions, vertex_count, fmt::format("morph_targets[{}].positions", i));
        check_attribute(data.morph_targets[i].normals, vertex_count, fmt::format("morph_targets[{}].normals", i));
    }
}

/// A vertex with no weight at all follows its first joint, and a joint of no weight becomes joint 0.
void normalize_weights(std::vector<JointWeights>& skinning) {
    // Within this they stay as they are, so that a mesh made from a mesh's data equals it.
    constexpr double rounding = 1e-6;
    for (size_t vertex = 0; vertex < skinning.size(); ++vertex) {
        auto& [joints, weights] = skinning[vertex];
        if (glm::any(glm::lessThan(weights, vec4(0)))) fail("Mesh: skinning[{}] has a negative weight", vertex);
        const double total = glm::dot(glm::dvec4(weights), glm::dvec4(1));
        if (std::abs(total - 1) > rounding) weights = total > 0 ? vec4(glm::dvec4(weights) / total) : vec4(1, 0, 0, 0);
        for (int slot = 0; slot < 4; ++slot) {
            if (weights[slot] == 0) joints[slot] = 0;
        }
    }
}

std::vector<uint32_t> to_line_list(std::vector<uint32_t> indices, Topology topology) {
    const bool is_list = topology == Topology::Lines;
    if (is_list ? indices.size() % 2 != 0 : indices.size() < 2) {
        fail("Mesh: {} vertices do not make whole lines", indices.size());
    }
    if (is_list) return indices;

    if (topology == Topology::LineLoop) indices.push_back(indices.front());
    std::vector<uint32_t> list;
    list.reserve((indices.size() - 1) * 2);
    for (size_t i = 0; i + 1 < indices.size(); ++i) list.insert(list.end(), {indices[i], indices[i + 1]});
    return list;
}

std::vector<uint32_t> to_triangle_list(std::vector<uint32_t> indices, Topology topology) {
    const bool is_list = topology == Topology::Triangles;
    if (is_list ? indices.size() % 3 != 0 : indices.size() < 3) {
        fail("Mesh: {} vertices do not make whole triangles", indices.size());
    }
    if (is_list) return indices;

    std::vector<uint32_t> list;
    list.reserve((indices.size() - 2) * 3);
    for (size_t i = 0; i + 2 < indices.size(); ++i) {
        const bool is_strip = topology == Topology::TriangleStrip;
        const size_t flip = is_strip ? i % 2 : 0;
        list.insert(list.end(), {indices[is_strip ? i : 0], indices[i + 1 + flip], indices[i + 2 - flip]});
    }
    return list;
}

void make_indexed_list(MeshData& data) {
    if (data.indices.empty()) {
        data.indices.resize(data.positions.size());
        std::iota(data.indices.begin(), data.indices.end(), 0u);
    }
    switch (data.topology) {
        case Topology::Points:
            break;
        case Topology::Lines:
        case Topology::LineStrip:
        case Topology::LineLoop:
            data.indices = to_line_list(std::move(data.indices), data.topology);
            data.topology = Topology::Lines;
            break;
        case Topology::Triangles:
        case Topology::TriangleStrip:
        case Topology::TriangleFan:
            data.indices = to_triangle_list(std::move(data.indices), data.topology);
            data.topology = Topology::Triangles;
            break;
    }
}

Box bounds_of_used_vertices(const MeshData& data) {
    // A byte a vertex keeps the scattered accesses in cache, and each position is then read once, in order.
    std::vector<uint8_t> used(data.positions.size());
    for (const uint32_t index : data.indices) {
        if (index >= used.size()) fail("Mesh: index {} is out of range for {} vertices", index, used.size());
        used[index] = 1;
    }
    Box bounds;
    for (size_t i = 0; i < used.size(); ++i) {
        if (used[i]) bounds.include(data.positions[i]);
    }
    return bounds;
}

/// Reads a fixed number of elements however long the arrays are: equality settles what that leaves open.
class SampledHash {
public:
    template <class Value>
    void add_samples(const std::vector<Value>& values) {
        constexpr size_t most_samples = 256;
        add(values.size());
        for (size_t i = 0; i < values.size(); i += values.size() / most_samples + 1) add(as_vector(values[i]));
    }

    template <glm::length_t Length>
    void add(const glm::vec<Length, float>& vector) {
        // Adding zero turns -0, which is equal to it, into 0.
        uint64_t word = 0;
        for (glm::length_t i = 0; i < Length; ++i)
            word = word * golden_ratio + std::bit_cast<uint32_t>(vector[i] + 0.0f);
        add(word);
    }

    void add(uint64_t word) { state_ = (state_ ^ state_ >> 32 ^ word) * golden_ratio; }

    size_t value() const { return static_cast<size_t>(state_ ^ state_ >> 32); }

private:
    static constexpr uint64_t golden_ratio = 0x9E3779B97F4A7C15;

    uint64_t state_ = 0;
};

size_t hash_of(const MeshData& data, const Box& bounds) {
    SampledHash hash;
    hash.add(bounds.min);
    hash.add(bounds.max);
    hash.add_samples(data.positions);
    hash.add_samples(data.normals);
    hash.add_samples(data.uvs);
    hash.add_samples(data.colors);
    hash.add_samples(data.indices);
    hash.add(static_cast<uint64_t>(data.topology));
    hash.add_samples(data.second_uvs);
    hash.add_samples(data.tangents);
    hash.add_samples(data.skinning);
    for (const MorphTarget& target : data.morph_targets) hash.add_samples(target.positions);
    return hash.value();
}

} // namespace

Mesh::Mesh(MeshData data) {
    check_attributes(data);
    if (data.positions.empty() && data.indices.empty()) return;
    normalize_weights(data.skinning);
    make_indexed_list(data);

    bounds_ = bounds_of_used_vertices(data);
    hash_ = hash_of(data, bounds_);
    const auto shared = std::make_shared<SharedGeometry>(std::move(data));
    data_ = {shared, &shared->data};
    cache_ = &shared->cache;
}

} // namespace keel
