#pragma once

#include <keel/assets/mesh.hpp>

#include <span>

namespace keel {

/// Some of a mesh's triangles as a mesh of their own.
struct MeshPatch {
    MeshData data;
    /// For each of its vertices, the one of the whole mesh that it copies.
    std::vector<uint32_t> origins;
};

/// Cuts a level into compact patches of about equal size. It borrows the mesh and the indices.
class PatchCutter {
public:
    /// Each `turn` cuts along other planes, so that one level's cuts do not outlast the next.
    PatchCutter(const MeshData& mesh, std::span<const uint32_t> indices, size_t most_triangles, size_t turn);

    size_t patch_count() const { return patches_.size(); }
    MeshPatch patch(size_t index);

private:
    struct Entry {
        vec3 place;
        uint32_t triangle;
    };

    void cut(std::span<Entry> entries, size_t most_triangles);

    const MeshData& mesh_;
    std::span<const uint32_t> indices_;
    std::vector<Entry> entries_;
    std::vector<std::span<Entry>> patches_;
    std::vector<uint32_t> copy_of_vertex_; ///< In the patch that is being made.
};

} // namespace keel
