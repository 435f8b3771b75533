#pragma once

#include <keel/scene/look.hpp>

#include "core/recycling_array.hpp"

#include <unordered_map>

namespace keel {

class DetailTable;
struct DetailedMesh;

/// An index into a LookTable. Zero is no mesh with the default material.
using LookId = uint32_t;

/// The distinct looks of a scene, each kept while some node has it.
class LookTable {
public:
    LookTable();
    ~LookTable();

    /// The look's index, with one more user.
    LookId acquire(const Mesh& mesh, const Material& material);
    /// The same for a look of `source`, which may be this table.
    LookId acquire(const LookTable& source, LookId id);
    void release(LookId id);

    const Look& operator[](LookId id) const { return looks_[id]; }
    std::span<const Look> span() const { return looks_.span(); }
    /// See LocalPose::reach.
    float reach(LookId id) const { return uses_[id].reach; }
    /// For each look, its mesh's entry in `detail()`, or null if that is too small for levels of detail.
    std::span<DetailedMesh* const> detailed_meshes() const { return detailed_meshes_; }
    DetailTable& detail() const { return *detail_; }

private:
    struct Use {
        size_t users = 0;
        size_t hash = 0;
        float reach = -1;
    };

    bool matches(LookId id, const Mesh& mesh, const Material& material) const;

    RecyclingArray<Look> looks_;
    std::vector<Use> uses_ = std::vector<Use>(1);
    std::unordered_multimap<size_t, LookId> by_hash_;
    std::vector<DetailedMesh*> detailed_meshes_{nullptr};
    std::unique_ptr<DetailTable> detail_;
};

} // namespace keel
