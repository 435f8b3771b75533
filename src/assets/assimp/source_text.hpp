#pragma once

#include "assets/assimp/import.hpp"

namespace keel::assimp {

/// Readies a file's bytes for Assimp. Throws for the faults that it would misread or crash on.
void prepare_source(std::vector<uint8_t>& bytes, Format format);

} // namespace keel::assimp
