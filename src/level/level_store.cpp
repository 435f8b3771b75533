#include "level/level_store.hpp"

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "core/replace_file.hpp"
#include "level/store/bulk_file.hpp"
#include "level/store/content_hash.hpp"
#include "level/store/leftovers.hpp"
#include "level/store/level_paths.hpp"

namespace keel {
namespace {

/// Reading also checks the content against the hash in the name.
bool is_sound_bulk_file(const std::filesystem::path& file, size_t size) {
    std::error_code ignored;
    try {
        return std::filesystem::exists(file, ignored) && read_bulk_file(file, size).size() == size;
    } catch (const Error&) {
        return false;
    }
}

void remove_leftovers(const std::filesystem::path& level, const std::set<std::string>& needed) {
    remove_partial_files(level);
    std::set<std::string> others = bulk_files_of(level);
    for (const std::string& name : needed) others.erase(name);
    remove_unnamed_bulk(level, std::move(others));
}

} // namespace

LevelWriter::LevelWriter(const std::filesystem::path& level)
    : level_(real_level_path(level)), data_folder_(data_folder_of(level_)) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(level_, ignored);
    if (std::filesystem::is_directory(status) || !level_.has_filename()) {
        fail("{}: is a folder, not a file", to_utf8(level));
    }
    if (std::filesystem::is_other(status)) fail("{}: is not a plain file", to_utf8(level));
    if (!std::filesystem::is_directory(level_.parent_path(), ignored)) {
        fail("{}: cannot be written: there is no folder {}", to_utf8(level), to_utf8(level_.parent_path()));
    }
    // They may be what fills the disk.
    remove_partial_files(level_);
}

LevelWriter::~LevelWriter() {
    if (is_committed_ || needed_.empty()) return;
    try {
        remove_unnamed_bulk(level_, std::move(needed_));
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next save removes them.
    }
}

std::string LevelWriter::reference_to(const std::filesystem::path& file) const {
    return reference_from(level_.parent_path(), file);
}

std::string LevelWriter::add_bulk(std::string_view kind, std::span<const uint8_t> bytes) {
    if (bytes.size() > max_bulk_bytes) {
        fail("{}: cannot hold {} of {} bytes; the limit is {}", to_utf8(level_), kind, bytes.size(), max_bulk_bytes);
    }
    const std::string name = bulk_file_name(kind, bytes);
    const bool is_first = [&] {
        const std::lock_guard lock(mutex_);
        return needed_.insert(name).second;
    }();
    if (is_first && !is_sound_bulk_file(data_folder_ / name, bytes.size())) {
        std::error_code error;
        std::filesystem::create_directory(data_folder_, error);
        if (error) fail("{}: this folder cannot be made: {}", to_utf8(data_folder_), error.message());
        write(data_folder_ / name, as_text(compress_bulk(bytes)));
    }
    return fmt::format("{}/{}", to_utf8(data_folder_.filename()), name);
}

void LevelWriter::commit(std::string_view text) {
    for (const std::string& name : needed_) {
        std::error_code ignored;
        if (std::filesystem::exists(data_folder_ / name, ignored)) continue;
        fail("{}: was removed while the level was being saved", to_utf8(data_folder_ / name));
    }
    write(level_, text);
    is_committed_ = true;
    remove_leftovers(level_, needed_);
}

void LevelWriter::write(const std::filesystem::path& file, std::string_view bytes) const {
    const std::error_code error = replace_file(file, partial_prefix_of(level_), bytes);
    if (error) fail("{}: cannot be written: {}", to_utf8(file), error.message());
}

void remove_unused_bulk(const std::filesystem::path& level) {
    remove_leftovers(real_level_path(level), {});
}

LevelReader::LevelReader(const std::filesystem::path& level) : folder_(real_level_path(level).parent_path()) {}

std::filesystem::path LevelReader::resolve(std::string_view reference) const {
    return resolve_from(folder_, reference);
}

std::vector<uint8_t> LevelReader::read_bulk(std::string_view reference, uint64_t max_bytes) const {
    return read_bulk_file(resolve(reference), std::min(max_bytes, max_bulk_bytes));
}

} // namespace keel
