#include "assets/assimp/companion_files.hpp"

#include <keel/core/files.hpp>

#include <algorithm>
#include <span>
#include <string>

namespace keel::assimp {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> path_parts(std::string_view name) {
    std::vector<std::string> parts;
    while (!name.empty()) {
        const size_t end = std::min(name.find_first_of("/\\"), name.size());
        if (end > 0) parts.emplace_back(name.substr(0, end));
        name.remove_prefix(std::min(end + 1, name.size()));
    }
    return parts;
}

bool same_but_for_case(std::string_view first, std::string_view second) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(first, second, {}, lower, lower);
}

std::optional<fs::path> entry_named(const fs::path& folder, const std::string& name) {
    std::error_code error;
    if (fs::path exact = folder / path_from_utf8(name); fs::exists(exact, error)) return exact;
    // The least of several, since the order of a listing is by chance.
    std::optional<fs::path> found;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path& path = entry->path();
        if (same_but_for_case(to_utf8(path.filename()), name) && (!found || path < *found)) found = path;
    }
    return found;
}

std::optional<fs::path> file_under(const fs::path& folder, std::span<const std::string> parts) {
    std::optional<fs::path> place = folder;
    for (size_t i = 0; place && i < parts.size(); ++i) place = entry_named(*place, parts[i]);
    std::error_code ignored;
    return place && fs::is_regular_file(*place, ignored) ? place : std::nullopt;
}

} // namespace

void CompanionFiles::search_beside(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (std::ranges::count(folders_, folder) == 0) folders_.insert(folders_.begin(), folder);
}

std::optional<fs::path> CompanionFiles::find(std::string_view name) const {
    if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    const std::vector<std::string> parts = path_parts(name);
    if (parts.empty()) return {};
    for (size_t first = 0; first < parts.size(); ++first) {
        for (const fs::path& folder : folders_) {
            if (auto found = file_under(folder, std::span(parts).subspan(first))) return found;
        }
    }
    for (const fs::path& folder : folders_) {
        if (auto found = file_under(folder, std::vector<std::string>{"textures", parts.back()})) return found;
    }
    std::error_code ignored;
    if (fs::path whole = path_from_utf8(name); whole.is_absolute() && fs::is_regular_file(whole, ignored)) return whole;
    return {};
}

} // namespace keel::assimp
