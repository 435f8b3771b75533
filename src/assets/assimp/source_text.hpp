#pragma once

#include "assets/assimp/import.hpp"

namespace keel::assimp {

/// Readies a file's bytes for Assimp. Throws for the faults that it would misread or crash on.
void prepare_source(std::vector<uint8_t>& bytes, Format format);

/// Throws for blocks that nest so deep that Assimp, which recurses into each, could run out of stack.
void check_block_depth(int depth);

} // namespace keel::assimp
