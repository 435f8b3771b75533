#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace keel::assimp {

/// A .x file of the encoding "bzip" or "tzip" as one of "bin " or "txt ", so that its contents can be checked.
std::vector<uint8_t> unpack_directx(std::span<const uint8_t> file);

/// Throws if a binary .x file is cut, is nested too deep, or has a count of more items than follow it.
/// Assimp makes room for those before it reads any.
void check_directx_binary(std::span<const uint8_t> file);

} // namespace keel::assimp
