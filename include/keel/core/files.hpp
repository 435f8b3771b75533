#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace keel {

/// The largest file that Keel reads.
inline constexpr uint64_t max_file_bytes = uint64_t{2} << 30;

/// The whole file. Throws if it is missing, unreadable, not a plain file or longer than `max_bytes`.
std::vector<uint8_t> read_file(const std::filesystem::path& path, uint64_t max_bytes = max_file_bytes);

/// Replaces the file in one step, so that a failure leaves what was there before.
void write_file(const std::filesystem::path& path, std::span<const uint8_t> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

/// Conversions between paths and UTF-8 text that hold on every platform.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

/// The path's extension in lower case, with its dot: ".png".
std::string lowercase_extension(const std::filesystem::path& path);

} // namespace keel
