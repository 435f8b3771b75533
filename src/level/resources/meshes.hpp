#pragma once

#include "level/level_store.hpp"
#include "level/resources/entries.hpp"

namespace keel {

class MeshEntries {
public:
    explicit MeshEntries(LevelWriter& files) : files_(files) {}

    const std::string& name_of(const Mesh& mesh);
    /// Writes the files that small meshes share.
    Value::Object take();

private:
    struct SmallMesh {
        std::string hash;
        std::vector<uint8_t> bytes;
        Value* entry;
    };
    using Pack = std::span<const SmallMesh>;

    const std::string& add(const Mesh& mesh, const std::string& hash, std::vector<uint8_t> bytes);
    static void split_into_packs(Pack meshes, size_t shared_digits, std::vector<Pack>& packs);
    void write_pack(Pack pack);

    LevelWriter& files_;
    EntryTable table_;
    std::unordered_map<std::shared_ptr<const MeshData>, const std::string*> by_address_;
    std::unordered_map<std::string, const std::string*> by_content_;
    std::vector<SmallMesh> small_;
};

/// One for each entry.
std::vector<Mesh> read_mesh_entries(std::span<const Member> entries, const LevelReader& files);

} // namespace keel
