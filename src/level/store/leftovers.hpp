#pragma once

#include <filesystem>
#include <set>
#include <string>

// Each takes a level's real path. What cannot be listed, read or removed is left as it is.
namespace keel {

/// The names of those in the level's data folder.
std::set<std::string> bulk_files_of(const std::filesystem::path& level);

/// Removes each of these from the level's data folder, unless the level or any beside it names it, and then the folder
/// if it is empty.
void remove_unnamed_bulk(const std::filesystem::path& level, std::set<std::string> names);

/// Removes what killed saves of this level had half written.
void remove_partial_files(const std::filesystem::path& level);

} // namespace keel
