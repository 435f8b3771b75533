#include "assets/assimp/meshes.hpp"

#include "assets/assimp/values.hpp"
#include "core/fail.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <limits>

namespace keel::assimp {
namespace {

template <class Item, class Convert>
auto converted(const Item* first, unsigned count, const Convert& convert) {
    std::vector<decltype(convert(*first))> values;
    values.reserve(items(first, count).size());
    for (const Item& item : items(first, count)) values.push_back(convert(item));
    return values;
}

/// None if any is unusable, as when only some faces were given them.
std::vector<vec3> read_normals(const aiVector3D* first, unsigned count) {
    std::vector<vec3> normals = converted(first, count, [](const aiVector3D& n) { return glm::normalize(to_vec3(n)); });
    if (!std::ranges::all_of(normals, [](vec3 normal) { return is_finite(normal); })) normals.clear();
    return normals;
}

void keep_if_among_heaviest(JointWeights& vertex, uint16_t joint, float weight) {
    int lightest = 0;
    for (int i = 1; i < vec4::length(); ++i) {
        if (vertex.weights[i] < vertex.weights[lightest]) lightest = i;
    }
    if (!(weight > vertex.weights[lightest])) return;
    vertex.weights[lightest] = weight;
    vertex.joints[lightest] = joint;
}

std::vector<JointWeights> read_skinning(const aiMesh& from) {
    constexpr unsigned most_bones = std::numeric_limits<uint16_t>::max();
    if (!from.HasBones()) return {};
    if (from.mNumBones > most_bones) fail("a mesh has {} bones; the limit is {}", from.mNumBones, most_bones);

    std::vector<JointWeights> skinning(from.mNumVertices, {.weights = vec4(0)});
    for (unsigned bone = 0; bone < from.mNumBones; ++bone) {
        for (const aiVertexWeight& entry : items(from.mBones[bone]->mWeights, from.mBones[bone]->mNumWeights)) {
            if (entry.mVertexId >= skinning.size()) fail("a bone moves a vertex that there is not");
            keep_if_among_heaviest(skinning[entry.mVertexId], static_cast<uint16_t>(bone), entry.mWeight);
        }
    }
    for (JointWeights& vertex : skinning) {
        const float total = glm::dot(vertex.weights, vec4(1));
        vertex = total > 0 ? JointWeights{vertex.joints, vertex.weights / total}
                           : JointWeights{.joints = {static_cast<uint16_t>(from.mNumBones)}};
    }
    return skinning;
}

/// Empty unless there is one of each for every vertex.
std::vector<vec3> differences(std::vector<vec3> changed, const std::vector<vec3>& base) {
    if (changed.size() != base.size()) return {};
    for (size_t i = 0; i < base.size(); ++i) changed[i] -= base[i];
    return changed;
}

MeshData read_vertices(const aiMesh& from) {
    const unsigned count = from.mNumVertices;
    const auto to_uv = [](const aiVector3D& uv) { return vec2(uv.x, 1 - uv.y); };
    const auto to_linear = [](const aiColor4D& color) { return from_srgb({color.r, color.g, color.b, color.a}); };
    MeshData data{.positions = converted(from.mVertices, count, to_vec3),
                  .normals = read_normals(from.mNormals, count),
                  .uvs = converted(from.mTextureCoords[0], count, to_uv),
                  .colors = converted(from.mColors[0], count, to_linear),
                  .second_uvs = converted(from.mTextureCoords[1], count, to_uv),
                  .skinning = read_skinning(from)};
    for (const aiAnimMesh* shape : items(from.mAnimMeshes, from.mNumAnimMeshes)) {
        data.morph_targets.push_back(
            {differences(converted(shape->mVertices, shape->mNumVertices, to_vec3), data.positions),
             differences(read_normals(shape->mNormals, shape->mNumVertices), data.normals)});
    }
    return data;
}

template <class Visit>
void each_vertex_array(MeshData& data, const Visit& visit) {
    const auto visit_those_given = [&](auto&... arrays) { ((arrays.empty() ? void() : visit(arrays)), ...); };
    visit_those_given(data.positions, data.normals, data.uvs, data.colors, data.second_uvs, data.skinning);
    for (MorphTarget& target : data.morph_targets) visit_those_given(target.positions, target.normals);
}

/// Assimp gives every corner a vertex of its own, and its own welding overlooks bones and morph targets.
void weld_vertices(MeshData& data) {
    const size_t count = data.positions.size();
    std::vector<uint32_t> numbers(count);
    std::vector<uint32_t> refined(count);
    size_t distinct = 0;
    // meshoptimizer takes only whole triangles.
    std::vector<uint32_t> used = data.indices;
    used.resize((used.size() + 2) / 3 * 3, used.front());
    each_vertex_array(data, [&](const auto& values) {
        const meshopt_Stream streams[] = {{numbers.data(), sizeof(uint32_t), sizeof(uint32_t)},
                                          {values.data(), sizeof(values[0]), sizeof(values[0])}};
        distinct = meshopt_generateVertexRemapMulti(refined.data(), used.data(), used.size(), count, streams,
                                                    std::size(streams));
        numbers.swap(refined);
    });
    each_vertex_array(data, [&](auto& values) {
        std::remove_reference_t<decltype(values)> welded(distinct);
        for (const uint32_t index : used) welded[numbers[index]] = values[index];
        values = std::move(welded);
    });
    for (uint32_t& index : data.indices) index = numbers[index];
}

std::vector<uint32_t> indices_of_faces(const aiMesh& from, unsigned corners) {
    std::vector<uint32_t> indices;
    for (const aiFace& face : items(from.mFaces, from.mNumFaces)) {
        if (face.mNumIndices != corners) continue;
        for (const unsigned index : items(face.mIndices, corners)) {
            if (index >= items(from.mVertices, from.mNumVertices).size())
                fail("a face uses a vertex that there is not");
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace

std::vector<Mesh> read_meshes(const aiMesh& from, const AxisTurn& turn) {
    constexpr std::pair<Topology, unsigned> kinds[] = {
        {Topology::Triangles, 3}, {Topology::Lines, 2}, {Topology::Points, 1}};
    std::vector<Mesh> meshes;
    for (const auto& [topology, corners] : kinds) {
        std::vector<uint32_t> indices = indices_of_faces(from, corners);
        if (indices.empty()) continue;
        MeshData data = read_vertices(from);
        data.indices = std::move(indices);
        data.topology = topology;
        weld_vertices(data);
        turn.apply(data);
        meshes.emplace_back(std::move(data));
    }
    return meshes;
}

} // namespace keel::assimp
