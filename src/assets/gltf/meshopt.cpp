#include "assets/gltf/meshopt.hpp"

#include "core/fail.hpp"

#include <meshoptimizer.h>

namespace keel::gltf {
namespace {

using MeshoptDecoder = int (*)(void*, size_t, size_t, const unsigned char*, size_t);
using MeshoptFilter = void (*)(void*, size_t, size_t);

// meshoptimizer asserts what these two check.

MeshoptDecoder choose_decoder(const Json& mode, size_t count, size_t stride) {
    constexpr size_t widest_vertex = 256;
    const std::string_view name = mode.text();
    const bool holds_indices = stride == sizeof(uint16_t) || stride == sizeof(uint32_t);
    if (name == "ATTRIBUTES" && stride % 4 == 0 && stride <= widest_vertex) return meshopt_decodeVertexBuffer;
    if (name == "TRIANGLES" && holds_indices && count % 3 == 0) return meshopt_decodeIndexBuffer;
    if (name == "INDICES" && holds_indices) return meshopt_decodeIndexSequence;
    fail("{} is \"{}\", which cannot hold {} elements of {} bytes", mode.place(), name, count, stride);
}

MeshoptFilter choose_filter(const Json& filter, size_t stride) {
    const std::string_view name = filter.text("NONE");
    if (name == "NONE") return nullptr;
    if (name == "OCTAHEDRAL" && (stride == 4 || stride == 8)) return meshopt_decodeFilterOct;
    if (name == "QUATERNION" && stride == 8) return meshopt_decodeFilterQuat;
    if (name == "EXPONENTIAL" && stride % 4 == 0) return meshopt_decodeFilterExp;
    fail("{} is \"{}\", which is no filter for elements of {} bytes", filter.place(), name, stride);
}

} // namespace

uint64_t meshopt_decoded_size(const Json& compression) {
    const uint64_t count = compression["count"].required().whole();
    const uint64_t size = count * compression["byteStride"].required().whole();
    if (size == 0) fail("{} is empty", compression.place());
    return size;
}

void decode_meshopt(const Json& compression, std::span<const uint8_t> packed, std::span<uint8_t> decoded) {
    const size_t count = compression["count"].whole();
    const size_t stride = decoded.size() / count;
    const MeshoptDecoder decode = choose_decoder(compression["mode"].required(), count, stride);
    const MeshoptFilter filter = choose_filter(compression["filter"], stride);
    if (decode(decoded.data(), count, stride, packed.data(), packed.size()) != 0) {
        fail("{} has data that is damaged or cut short", compression.place());
    }
    if (filter) filter(decoded.data(), count, stride);
}

} // namespace keel::gltf
