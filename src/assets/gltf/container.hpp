#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace keel::gltf {

/// The parts of a file, pointing into its bytes.
struct Container {
    std::span<const uint8_t> json{};
    std::span<const uint8_t> binary{}; ///< Empty unless a .glb has such a chunk.
};

Container open_container(std::span<const uint8_t> bytes, const std::filesystem::path& path);

} // namespace keel::gltf
