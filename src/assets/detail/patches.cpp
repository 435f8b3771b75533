#include "assets/detail/patches.hpp"

#include "assets/detail/median_split.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr uint32_t not_in_patch = std::numeric_limits<uint32_t>::max();

template <class Value>
std::vector<Value> values_in_patch(const std::vector<Value>& values, std::span<const uint32_t> origins) {
    std::vector<Value> copies;
    if (values.empty()) return copies;
    copies.reserve(origins.size());
    for (const uint32_t origin : origins) copies.push_back(values[origin]);
    return copies;
}

} // namespace

PatchCutter::PatchCutter(const MeshData& mesh, std::span<const uint32_t> indices, size_t most_triangles, size_t turn)
    : mesh_(mesh), indices_(indices), copy_of_vertex_(mesh.positions.size(), not_in_patch) {
    const mat3 rotation = glm::mat3_cast(glm::normalize(quat(4, vec3(1, 2, 3) * static_cast<float>(turn) / 3.0f)));
    const vec3 origin = mesh.positions[indices[0]];
    entries_.reserve(indices.size() / 3);
    for (size_t first = 0; first < indices.size(); first += 3) {
        const auto corner = [&](size_t which) { return mesh.positions[indices[first + which]] - origin; };
        entries_.push_back({rotation * (corner(0) + corner(1) + corner(2)), static_cast<uint32_t>(first / 3)});
    }
    cut(entries_, most_triangles);
}

void PatchCutter::cut(std::span<Entry> entries, size_t most_triangles) {
    if (entries.size() <= most_triangles) {
        patches_.push_back(entries);
        return;
    }
    const size_t half = split_at_median(entries, &Entry::place);
    cut(entries.first(half), most_triangles);
    cut(entries.subspan(half), most_triangles);
}

MeshPatch PatchCutter::patch(size_t index) {
    std::ranges::sort(patches_[index], {}, &Entry::triangle);
    MeshPatch patch;
    patch.data.indices.reserve(patches_[index].size() * 3);
    for (const Entry& entry : patches_[index]) {
        for (const uint32_t vertex : indices_.subspan(entry.triangle * size_t{3}, 3)) {
            if (copy_of_vertex_[vertex] == not_in_patch) {
                copy_of_vertex_[vertex] = static_cast<uint32_t>(patch.origins.size());
                patch.origins.push_back(vertex);
            }
            patch.data.indices.push_back(copy_of_vertex_[vertex]);
        }
    }
    for (const uint32_t vertex : patch.origins) copy_of_vertex_[vertex] = not_in_patch;
    patch.data.positions = values_in_patch(mesh_.positions, patch.origins);
    patch.data.normals = values_in_patch(mesh_.normals, patch.origins);
    patch.data.uvs = values_in_patch(mesh_.uvs, patch.origins);
    patch.data.second_uvs = values_in_patch(mesh_.second_uvs, patch.origins);
    patch.data.colors = values_in_patch(mesh_.colors, patch.origins);
    return patch;
}

} // namespace keel
