#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace keel::gltf {

inline bool is_data_uri(std::string_view uri) {
    return uri.starts_with("data:");
}

/// The file that a URI inside the model at `model_path` refers to.
std::filesystem::path resolve_uri(const std::filesystem::path& model_path, std::string_view uri);

/// Nothing unless it is base64, of whatever media type.
std::optional<std::vector<uint8_t>> decode_data_uri(std::string_view uri);

} // namespace keel::gltf
