#include "level/resources/mesh_bytes.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <cstring>

namespace keel {
namespace {

constexpr size_t most_stored_morph_targets = 65536;

/// By their numbers in a file. A Mesh has no others.
constexpr std::array stored_topologies{Topology::Triangles, Topology::Lines, Topology::Points};

/// Words that are compared with those of the element before. For indices, that is the triangle before.
template <class Element>
constexpr size_t mesh_array_stride = std::same_as<Element, uint32_t> ? 3 : sizeof(Element) / bulk_word_bytes;

template <class Element>
void append_mesh_array(std::vector<uint8_t>& bytes, const std::vector<Element>& elements) {
    static_assert(std::is_trivially_copyable_v<Element>);
    append_word(bytes, elements.size());
    if (elements.empty()) return;
    std::vector<uint32_t> words(elements.size() * sizeof(Element) / bulk_word_bytes);
    std::memcpy(words.data(), elements.data(), words.size() * bulk_word_bytes);
    append_filtered_words(bytes, std::move(words), {mesh_array_stride<Element>});
}

template <class Element>
void read_mesh_array(BulkCursor& cursor, std::vector<Element>& elements) {
    const uint64_t count = cursor.word();
    if (count == 0) return;
    const std::vector<uint32_t> words =
        cursor.filtered_words(count * sizeof(Element) / bulk_word_bytes, {mesh_array_stride<Element>});
    elements.resize(count);
    std::memcpy(static_cast<void*>(elements.data()), words.data(), words.size() * bulk_word_bytes);
}

/// JointWeights in whole words, so that byte order does not come into it.
struct StoredSkinning {
    std::array<uint32_t, 4> joints;
    vec4 weights;
};

void append_mesh_array(std::vector<uint8_t>& bytes, const std::vector<JointWeights>& skinning) {
    std::vector<StoredSkinning> stored(skinning.size());
    for (size_t i = 0; i < stored.size(); ++i) {
        std::ranges::copy(skinning[i].joints, stored[i].joints.begin());
        stored[i].weights = skinning[i].weights;
    }
    append_mesh_array(bytes, stored);
}

void read_mesh_array(BulkCursor& cursor, std::vector<JointWeights>& skinning) {
    std::vector<StoredSkinning> stored;
    read_mesh_array(cursor, stored);
    skinning.resize(stored.size());
    for (size_t i = 0; i < stored.size(); ++i) {
        if (std::ranges::max(stored[i].joints) > UINT16_MAX) cursor.refuse("has a joint's number that is too large");
        std::ranges::transform(stored[i].joints, skinning[i].joints.begin(),
                               [](uint32_t joint) { return static_cast<uint16_t>(joint); });
        skinning[i].weights = stored[i].weights;
    }
}

/// In the order of a file.
template <class Data, class Visit>
void for_each_mesh_array(Data& data, const Visit& visit) {
    visit(data.positions);
    visit(data.normals);
    visit(data.uvs);
    visit(data.second_uvs);
    visit(data.colors);
    visit(data.tangents);
    visit(data.skinning);
    visit(data.indices);
    for (auto& target : data.morph_targets) {
        visit(target.positions);
        visit(target.normals);
    }
}

} // namespace

std::vector<uint8_t> encode_mesh(const MeshData& data) {
    if (data.morph_targets.size() > most_stored_morph_targets) {
        fail("a mesh has {} morph targets; the limit is {}", data.morph_targets.size(), most_stored_morph_targets);
    }
    size_t about = 2 * bulk_word_bytes;
    for_each_mesh_array(data, [&](const auto& array) { about += bulk_word_bytes + std::span(array).size_bytes(); });
    std::vector<uint8_t> bytes;
    bytes.reserve(about);
    append_word(bytes, std::ranges::find(stored_topologies, data.topology) - stored_topologies.begin());
    append_word(bytes, data.morph_targets.size());
    for_each_mesh_array(data, [&](const auto& array) { append_mesh_array(bytes, array); });
    return bytes;
}

Mesh decode_mesh(BulkCursor& cursor) {
    const uint32_t topology = cursor.word();
    if (topology >= stored_topologies.size()) cursor.refuse("does not hold meshes");
    MeshData data{.topology = stored_topologies[topology]};
    const uint64_t target_count = cursor.word();
    if (target_count > most_stored_morph_targets) cursor.refuse("holds a mesh with too many morph targets");
    data.morph_targets.resize(target_count);
    for_each_mesh_array(data, [&](auto& array) { read_mesh_array(cursor, array); });
    if (data.positions.empty()) cursor.refuse("holds a mesh with no vertices");
    try {
        return Mesh(std::move(data));
    } catch (const Error& error) {
        cursor.refuse(error.what());
    }
}

} // namespace keel
