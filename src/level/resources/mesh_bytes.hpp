#pragma once

#include <keel/assets/mesh.hpp>

#include "level/resources/bulk_bytes.hpp"

namespace keel {

/// Every array, bit for bit. A bulk file holds one or more of these, one after another.
std::vector<uint8_t> encode_mesh(const MeshData& data);
/// Throws if the bytes are not a mesh.
Mesh decode_mesh(BulkCursor& cursor);

} // namespace keel
