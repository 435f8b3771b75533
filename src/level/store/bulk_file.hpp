#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace keel {

inline constexpr std::string_view bulk_extension = ".zst";

/// "KIND-HASH.zst". The kind is in lower-case letters.
std::string bulk_file_name(std::string_view kind, std::span<const uint8_t> content);
bool is_bulk_file_name(std::string_view name);

/// One Zstandard frame, with its length and a checksum.
std::vector<uint8_t> compress_bulk(std::span<const uint8_t> content);
/// Throws if the file is missing, cut or damaged, is not what its name says, or would unpack to more than `max_bytes`.
std::vector<uint8_t> read_bulk_file(const std::filesystem::path& file, uint64_t max_bytes);

} // namespace keel
