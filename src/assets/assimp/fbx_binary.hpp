#pragma once

#include <cstdint>
#include <span>

namespace keel::assimp {

/// Throws if a binary FBX file is cut, is nested too deep, or has an array that is longer than its data could make.
void check_fbx_binary(std::span<const uint8_t> file);

} // namespace keel::assimp
