#include "level/resources/meshes.hpp"

#include <keel/core/parallel.hpp>

#include "core/fail.hpp"
#include "level/resources/mesh_bytes.hpp"
#include "level/resources/mesh_shapes.hpp"
#include "level/store/content_hash.hpp"

namespace keel {
namespace {

/// A larger mesh has a file to itself.
constexpr size_t largest_packed_mesh = size_t{128} << 10;
constexpr size_t largest_mesh_pack = size_t{1} << 20;
/// More than a pack has room for.
constexpr size_t most_meshes_in_file = 65536;

Value stored_mesh_entry(const std::string& file, size_t part) {
    Value::Object members{{"file", {file}}};
    if (part > 0) members.push_back({"part", {static_cast<int64_t>(part)}});
    return {std::move(members)};
}

/// An entry that is in a bulk file, and which mesh of that file it is.
struct StoredMesh {
    size_t entry = 0;
    uint32_t part = 0;
};

std::vector<Mesh> read_mesh_file(const std::string& file, const LevelReader& files) {
    const std::vector<uint8_t> bytes = files.read_bulk(file, max_bulk_bytes);
    std::vector<Mesh> meshes;
    for (BulkCursor cursor(bytes, file); !cursor.is_at_end();) {
        if (meshes.size() == most_meshes_in_file) cursor.refuse("holds too many meshes");
        meshes.push_back(decode_mesh(cursor));
    }
    return meshes;
}

Mesh read_shape_entry(const Value& entry, std::string_view kind) {
    MeshShape shape{kind};
    apply_fields(entry, [&](Fields& fields) { shape.describe(fields); });
    Mesh mesh = shape.make();
    if (!mesh) fail("\"radius\" should be more than 0");
    return mesh;
}

} // namespace

const std::string& MeshEntries::name_of(const Mesh& mesh) {
    const std::string*& name = by_address_[mesh.data()];
    if (name) return *name;
    std::vector<uint8_t> bytes = encode_mesh(*mesh.data());
    const std::string hash = content_hash(as_text(bytes));
    const std::string*& same = by_content_[hash];
    if (!same) same = &add(mesh, hash, std::move(bytes));
    name = same;
    return *name;
}

const std::string& MeshEntries::add(const Mesh& mesh, const std::string& hash, std::vector<uint8_t> bytes) {
    if (std::optional<MeshShape> shape = shape_of_mesh(mesh, bytes)) {
        return table_.add(shape->name(), capture_fields([&](Fields& fields) { shape->describe(fields); })).first;
    }
    auto& [name, entry] = table_.add("mesh-" + short_hash(hash), Value{hash});
    if (bytes.size() > largest_packed_mesh) {
        entry = stored_mesh_entry(files_.add_bulk("meshes", bytes), 0);
    } else {
        small_.push_back({hash, std::move(bytes), &entry});
    }
    return name;
}

Value::Object MeshEntries::take() {
    std::ranges::sort(small_, {}, &SmallMesh::hash);
    std::vector<Pack> packs;
    if (!small_.empty()) split_into_packs(small_, 0, packs);
    parallel_for(packs.size(), 1, [&](size_t index, size_t) { write_pack(packs[index]); });
    return table_.take();
}

// A mesh's hash picks its pack, so that adding or removing one leaves the other packs as they are.
void MeshEntries::split_into_packs(Pack meshes, size_t shared_digits, std::vector<Pack>& packs) {
    size_t total = 0;
    for (const SmallMesh& mesh : meshes) total += mesh.bytes.size();
    if (total <= largest_mesh_pack) {
        packs.push_back(meshes);
        return;
    }
    while (!meshes.empty()) {
        const char digit = meshes.front().hash[shared_digits];
        const auto has_digit = [&](const SmallMesh& mesh) { return mesh.hash[shared_digits] == digit; };
        const size_t count = std::ranges::partition_point(meshes, has_digit) - meshes.begin();
        split_into_packs(meshes.first(count), shared_digits + 1, packs);
        meshes = meshes.subspan(count);
    }
}

void MeshEntries::write_pack(Pack pack) {
    std::vector<uint8_t> bytes;
    for (const SmallMesh& mesh : pack) bytes.insert(bytes.end(), mesh.bytes.begin(), mesh.bytes.end());
    const std::string file = files_.add_bulk("meshes", bytes);
    for (size_t part = 0; part < pack.size(); ++part) *pack[part].entry = stored_mesh_entry(file, part);
}

std::vector<Mesh> read_mesh_entries(std::span<const Member> entries, const LevelReader& files) {
    std::vector<Mesh> meshes(entries.size());
    std::map<std::string, std::vector<StoredMesh>> by_file;
    for (size_t i = 0; i < entries.size(); ++i) {
        within_entry("mesh", entries[i], [&] {
            const Value& entry = entries[i].value;
            const auto form = entry_form(entry, {"file", "box", "sphere", "cylinder", "cone", "quad", "plane"});
            if (form != "file") {
                meshes[i] = read_shape_entry(entry, form);
                return;
            }
            std::string file;
            StoredMesh stored{i};
            apply_fields(entry, [&](Fields& fields) {
                fields("file", file);
                fields("part", stored.part);
            });
            by_file[file].push_back(stored);
        });
    }

    const std::vector<std::pair<std::string, std::vector<StoredMesh>>> packs(by_file.begin(), by_file.end());
    parallel_for(packs.size(), 1, [&](size_t index, size_t) {
        const std::string& file = packs[index].first;
        std::vector<Mesh> parts;
        for (const StoredMesh& stored : packs[index].second) {
            within_entry("mesh", entries[stored.entry], [&] {
                if (parts.empty()) parts = read_mesh_file(file, files);
                if (stored.part >= parts.size()) fail("{}: has no part {}", file, stored.part);
                meshes[stored.entry] = parts[stored.part];
            });
        }
    });
    return meshes;
}

} // namespace keel
