#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace keel {

inline constexpr std::string_view partial_extension = ".partial";

/// Writes a file beside `target`, named by the prefix, some digits and `partial_extension`, and renames it to `target`,
/// whose permissions it keeps. Only a killed process leaves that file behind.
std::error_code replace_file(const std::filesystem::path& target, std::string_view partial_prefix,
                             std::string_view text);

} // namespace keel
