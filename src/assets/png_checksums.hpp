#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace keel {

/// Throws if `bytes` are a PNG with a chunk that is cut or fails its checksum. Other formats pass.
void check_png_checksums(std::span<const uint8_t> bytes, std::string_view name);

} // namespace keel
