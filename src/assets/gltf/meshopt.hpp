#pragma once

#include "assets/gltf/json.hpp"

namespace keel::gltf {

inline constexpr const char* meshopt_extension = "EXT_meshopt_compression";

/// In bytes. `compression` is the extension's object in a buffer view.
uint64_t meshopt_decoded_size(const Json& compression);

/// `decoded` has that size, and is aligned for floats.
void decode_meshopt(const Json& compression, std::span<const uint8_t> packed, std::span<uint8_t> decoded);

} // namespace keel::gltf
