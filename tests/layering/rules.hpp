#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace keel::test {

struct LayeringReport {
    size_t includes_checked = 0;
    /// One line each: the file, what it includes and the rule that this breaks.
    std::vector<std::string> faults;
};

/// Checks every #include line under a project's include, src, apps and examples folders.
LayeringReport check_layering(const std::filesystem::path& root);

} // namespace keel::test
