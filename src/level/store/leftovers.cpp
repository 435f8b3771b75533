#include "level/store/leftovers.hpp"

#include <keel/core/files.hpp>

#include "core/replace_file.hpp"
#include "level/store/bulk_file.hpp"
#include "level/store/level_paths.hpp"

#include <fstream>
#include <optional>

namespace keel {
namespace {

using FileList = std::vector<std::filesystem::path>;

/// Nothing if the folder cannot be listed in full.
std::optional<FileList> plain_files_in(const std::filesystem::path& folder) {
    FileList files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) files.push_back(entry->path());
    }
    return error ? std::nullopt : std::optional(std::move(files));
}

/// Whether the text begins as a level does: with an object or a comment, or else the mark of a merge conflict.
bool begins_like_level(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first == std::string_view::npos || text[first] == '{' || text[first] == '/' ||
           text.substr(first).starts_with("<<<<<<<");
}

/// Takes out of `names` those that the text names, unless it plainly means a file in another folder.
void drop_mentioned(std::string_view text, const std::filesystem::path& data_folder, std::set<std::string>& names) {
    constexpr size_t longest_reference = 512;
    for (size_t at = text.find(bulk_extension); at != std::string_view::npos; at = text.find(bulk_extension, at + 1)) {
        const size_t start = at - std::min(at, longest_reference);
        std::string_view reference = text.substr(start, at + bulk_extension.size() - start);
        reference.remove_prefix(reference.rfind('"') + 1);
        const auto found = names.find(std::string(reference.substr(reference.find_last_of("/\\") + 1)));
        if (found == names.end()) continue;

        const std::filesystem::path meant = resolve_from(data_folder.parent_path(), reference);
        std::error_code error;
        const bool is_elsewhere =
            std::filesystem::exists(meant, error) && !std::filesystem::equivalent(meant, data_folder / *found, error);
        if (error || !is_elsewhere) names.erase(found);
    }
}

/// A level may have any name, and need not parse today, so every file is searched as text. False if it is unreadable.
bool drop_named_by(const std::filesystem::path& file, const std::filesystem::path& data_folder,
                   std::set<std::string>& names) {
    constexpr size_t piece_bytes = size_t{64} << 10;
    constexpr size_t overlap = 1024;
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    for (bool is_first = true; stream && !names.empty(); is_first = false) {
        text.erase(0, text.size() - std::min(text.size(), overlap));
        const size_t kept = text.size();
        text.resize(kept + piece_bytes);
        stream.read(text.data() + kept, piece_bytes);
        text.resize(kept + static_cast<size_t>(stream.gcount()));
        if (is_first && !begins_like_level(text)) return true;
        drop_mentioned(text, data_folder, names);
    }
    return stream.eof() || names.empty();
}

void drop_named_beside(const std::filesystem::path& data_folder, std::set<std::string>& names) {
    const std::optional<FileList> files = plain_files_in(data_folder.parent_path());
    if (!files) names.clear();
    for (const std::filesystem::path& file : files.value_or(FileList())) {
        if (names.empty()) return;
        if (!drop_named_by(file, data_folder, names)) names.clear();
    }
}

} // namespace

std::set<std::string> bulk_files_of(const std::filesystem::path& level) {
    std::set<std::string> names;
    for (const std::filesystem::path& file : plain_files_in(data_folder_of(level)).value_or(FileList())) {
        if (std::string name = to_utf8(file.filename()); is_bulk_file_name(name)) names.insert(std::move(name));
    }
    return names;
}

void remove_unnamed_bulk(const std::filesystem::path& level, std::set<std::string> names) {
    const std::filesystem::path folder = data_folder_of(level);
    if (!names.empty()) drop_named_beside(folder, names);
    std::error_code ignored;
    for (const std::string& name : names) std::filesystem::remove(folder / name, ignored);
    // This fails for a folder with anything in it.
    if (std::filesystem::is_directory(std::filesystem::symlink_status(folder, ignored))) {
        std::filesystem::remove(folder, ignored);
    }
}

void remove_partial_files(const std::filesystem::path& level) {
    const std::string prefix = partial_prefix_of(level);
    for (const std::filesystem::path& folder : {level.parent_path(), data_folder_of(level)}) {
        for (const std::filesystem::path& file : plain_files_in(folder).value_or(FileList())) {
            const std::string name = to_utf8(file.filename());
            std::error_code ignored;
            if (name.starts_with(prefix) && name.ends_with(partial_extension)) std::filesystem::remove(file, ignored);
        }
    }
}

} // namespace keel
