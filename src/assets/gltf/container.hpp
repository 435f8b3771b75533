#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace keel::gltf {

/// The parts of a file, pointing into its bytes.
struct Container {
    std::span<const uint8_t> json{};
    std::span<const uint8_t> binary{}; ///< Empty unless a .glb has such a chunk.
};

Container open_container(std::span<const uint8_t> bytes, const std::filesystem::path& path);

/// The file that a URI inside the model at `model_path` refers to.
std::filesystem::path resolve_uri(const std::filesystem::path& model_path, std::string_view uri);

} // namespace keel::gltf
