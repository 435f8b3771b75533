#pragma once

#include "assets/gltf/import.hpp"
#include "assets/gltf/tinygltf.hpp"

#include <span>

namespace keel::gltf {

/// A parsed file with its buffers. Every index in it is in range, or negative where the file gives none, and every
/// buffer view is inside its buffer. Images are not decoded; one from a data URI has its bytes in `image`.
using Document = tinygltf::Model;

Document read_document(std::vector<uint8_t> bytes, const std::filesystem::path& path, Warnings& warnings);

std::span<const uint8_t> view_bytes(const Document& document, int view_index);

} // namespace keel::gltf
