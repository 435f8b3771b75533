#include "level/store/level_paths.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "level/store/content_hash.hpp"

#include <algorithm>

namespace keel {
namespace {

std::filesystem::path absolute_or_fail(const std::filesystem::path& path) {
    if (path.empty()) fail("level: a file's name is empty");
    std::error_code error;
    std::filesystem::path absolute = std::filesystem::absolute(path, error);
    if (error) fail("{}: cannot be found: {}", to_utf8(path), error.message());
    return absolute;
}

/// Short enough to take an extension on any file system, and cut between characters.
std::string shortened_stem(std::string stem) {
    constexpr size_t longest = 200;
    if (stem.size() <= longest) return stem;
    const auto continues_character = [&](size_t at) { return (static_cast<uint8_t>(stem[at]) & 0xC0) == 0x80; };
    size_t length = longest;
    while (length > 0 && continues_character(length)) --length;
    return stem.substr(0, length);
}

} // namespace

std::filesystem::path real_level_path(const std::filesystem::path& level) {
    constexpr int most_links = 40;
    std::filesystem::path path = absolute_or_fail(level);
    std::error_code error;
    for (int link = 0; link < most_links && std::filesystem::is_symlink(path, error); ++link) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    path = std::filesystem::weakly_canonical(path, error);
    if (error) fail("{}: cannot be reached: {}", to_utf8(level), error.message());
    return path;
}

std::filesystem::path data_folder_of(const std::filesystem::path& level) {
    std::filesystem::path name = level.extension() == ".recovery" ? level.stem() : level.filename();
    if (lowercase_extension(name) != ".data") name = name.stem();
    return level.parent_path() / path_from_utf8(shortened_stem(to_utf8(name)) + ".data");
}

std::string partial_prefix_of(const std::filesystem::path& level) {
    return fmt::format(".keel-{}-", short_hash(content_hash(to_utf8(level.filename()))));
}

std::string reference_from(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const auto climbs = [](const std::filesystem::path& path) { return std::count(path.begin(), path.end(), ".."); };
    const std::filesystem::path whole = absolute_or_fail(file);
    std::filesystem::path best;
    // Links are followed in `head` and kept in `tail`. Only the system knows where ".." after a link leads.
    std::filesystem::path tail = whole.filename();
    for (std::filesystem::path head = whole.parent_path();; head = head.parent_path()) {
        std::error_code error;
        const std::filesystem::path real = std::filesystem::weakly_canonical(head, error);
        const std::filesystem::path way = ((error ? head : real) / tail).lexically_normal().lexically_relative(folder);
        if (!way.empty() && (best.empty() || climbs(way) <= climbs(best))) best = way;
        if (!head.has_relative_path() || head.filename() == "..") break;
        tail = head.filename() / tail;
    }
    // There is no way from one drive to another.
    const std::u8string text = (best.empty() ? whole : best).generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path resolve_from(const std::filesystem::path& folder, std::string_view reference) {
    std::string text(reference);
    std::error_code ignored;
    // Outside Windows, a backslash may also be a part of a name.
    if (text.find('\\') != std::string::npos && !std::filesystem::exists(folder / path_from_utf8(text), ignored)) {
        std::ranges::replace(text, '\\', '/');
    }
    return (folder / path_from_utf8(text)).lexically_normal();
}

} // namespace keel
