#pragma once

#include <filesystem>
#include <string>

namespace keel::cli {

/// The program's name for a project in that absolute, normal folder. Throws if CMake could not build it.
std::string project_name(const std::filesystem::path& folder);

/// Whether a build folder has a file or a target of that name already, so that the program cannot lie there.
bool is_taken_in_build_folder(const std::string& name);

/// The text as one word of a POSIX shell.
std::string shell_word(const std::string& text);

} // namespace keel::cli
