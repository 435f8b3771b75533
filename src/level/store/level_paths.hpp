#pragma once

#include <filesystem>
#include <string>

namespace keel {

/// Absolute, and through every link, even one to a file that is yet to be made.
std::filesystem::path real_level_path(const std::filesystem::path& level);

// Each of these takes a real path.

/// "harbour.data", for "harbour.json" and for "harbour.json.recovery".
std::filesystem::path data_folder_of(const std::filesystem::path& level);
/// How the names of this level's half-written files begin, and nobody else's.
std::string partial_prefix_of(const std::filesystem::path& level);

/// The way from a real folder to a file that climbs least, with forward slashes. A link that leads out of the folder
/// stays in it, so that the folder can be moved.
std::string reference_from(const std::filesystem::path& folder, const std::filesystem::path& file);
std::filesystem::path resolve_from(const std::filesystem::path& folder, std::string_view reference);

} // namespace keel
