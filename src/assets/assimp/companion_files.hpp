#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace keel::assimp {

/// Finds the material libraries and textures that a model names, as they were named on its author's machine.
class CompanionFiles {
public:
    explicit CompanionFiles(const std::filesystem::path& model) { search_beside(model); }

    void search_beside(const std::filesystem::path& file);

    /// Either slash parts folders, and letter case need not match. Leading folders are dropped one at a time until
    /// the rest is found, and last a folder named "textures" is tried.
    std::optional<std::filesystem::path> find(std::string_view name) const;

private:
    std::vector<std::filesystem::path> folders_;
};

} // namespace keel::assimp
