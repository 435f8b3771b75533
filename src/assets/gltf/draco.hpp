#pragma once

#include "assets/gltf/accessor.hpp"

namespace draco {
class Mesh;
} // namespace draco

namespace keel::gltf {

/// The triangles of a primitive that has KHR_draco_mesh_compression.
class DracoMesh {
public:
    /// Throws if the data claims far more than the indices or vertices that its accessors say it has.
    DracoMesh(const Document& document, int view, uint64_t expected_elements);
    ~DracoMesh();

    size_t vertex_count() const;
    std::vector<uint32_t> indices() const;
    DecodedArray attribute(int id) const;

private:
    std::unique_ptr<draco::Mesh> mesh_;
};

} // namespace keel::gltf
