#include "assets/gltf/draco.hpp"

#include "core/fail.hpp"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <cstring>

namespace keel::gltf {
namespace {

ComponentType to_component_type(draco::DataType type) {
    switch (type) {
        case draco::DT_INT8:
            return Int8;
        case draco::DT_UINT8:
            return Uint8;
        case draco::DT_INT16:
            return Int16;
        case draco::DT_UINT16:
            return Uint16;
        case draco::DT_INT32:
        case draco::DT_UINT32:
            return Uint32;
        case draco::DT_FLOAT32:
            return Float32;
        default:
            fail("its Draco data has a type of number that glTF lacks");
    }
}

/// The greatest of the counts of faces and vertices that follow the header. Draco makes room for them on trust.
uint32_t claimed_draco_count(draco::DecoderBuffer buffer) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return 0;
    draco::GeometryMetadata metadata;
    if ((header.flags & METADATA_FLAG_MASK) != 0) draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata);

    const bool is_old = std::pair<int, int>(header.version_major, header.version_minor) < std::pair(2, 2);
    const bool is_edgebreaker = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    const bool has_plain_words = is_edgebreaker ? header.version_major < 2 : is_old;
    uint8_t traversal = 0;
    if (is_edgebreaker) buffer.Decode(&traversal);
    uint32_t greatest = 0;
    for (int left = is_edgebreaker && is_old ? 3 : 2; left > 0; --left) {
        uint32_t count = 0;
        if (has_plain_words ? buffer.Decode(&count) : draco::DecodeVarint(&count, &buffer)) {
            greatest = std::max(greatest, count);
        }
    }
    return greatest;
}

/// Null if the data is damaged.
std::unique_ptr<draco::Mesh> decode_draco(std::span<const uint8_t> bytes, uint64_t expected_elements) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    // Exporters' accessors are not always exact, and with no indices there are two faces to a vertex.
    constexpr uint64_t slack = 4;
    if (const uint32_t claimed = claimed_draco_count(buffer); claimed > slack * expected_elements) {
        fail("its Draco data claims {} faces or vertices, far more than its accessors have", claimed);
    }
    try {
        auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        return result.ok() ? std::move(result).value() : nullptr;
    } catch (const std::exception&) {
        // A damaged count asks for more memory than there is.
        return nullptr;
    }
}

} // namespace

DracoMesh::DracoMesh(const Document& document, int view, uint64_t expected_elements)
    : mesh_(decode_draco(document.buffers.view(view).bytes, expected_elements)) {
    if (!mesh_) fail("its Draco data in bufferViews[{}] is damaged or cut short", view);
}

DracoMesh::~DracoMesh() = default;

size_t DracoMesh::vertex_count() const {
    return mesh_->num_points();
}

std::vector<uint32_t> DracoMesh::indices() const {
    std::vector<uint32_t> corners;
    corners.reserve(size_t{3} * mesh_->num_faces());
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh_->face(face)) corners.push_back(corner.value());
    }
    return corners;
}

DecodedArray DracoMesh::attribute(int id) const {
    const draco::PointAttribute* const source = mesh_->GetAttributeByUniqueId(id);
    if (!source) fail("its Draco data has no attribute {}", id);

    DecodedArray array{.component_type = to_component_type(source->data_type()),
                       .components = source->num_components()};
    const size_t size = size_t{source->num_components()} * draco::DataTypeLength(source->data_type());
    array.bytes.resize(size * vertex_count());
    const size_t mapped_count = source->is_mapping_identity() ? source->size() : source->indices_map_size();
    for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
        if (point.value() >= mapped_count || source->mapped_index(point).value() >= source->size()) {
            fail("its Draco data is damaged: attribute {} lacks vertex {}", id, point.value());
        }
        std::memcpy(&array.bytes[point.value() * size], source->GetAddressOfMappedIndex(point), size);
    }
    return array;
}

} // namespace keel::gltf
