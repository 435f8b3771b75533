#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace keel {

/// The most that one bulk file unpacks to.
inline constexpr uint64_t max_bulk_bytes = uint64_t{2} << 30;

/// The files of one save. Nothing that the old level needs is touched before `commit` has replaced the level's file.
class LevelWriter {
public:
    /// Throws if the level's folder is missing, or the path is that of something other than a file.
    explicit LevelWriter(const std::filesystem::path& level);
    /// Without a `commit`, removes what it added.
    ~LevelWriter();
    LevelWriter(const LevelWriter&) = delete;
    LevelWriter& operator=(const LevelWriter&) = delete;

    /// How the level names another file: relative to its own folder, with forward slashes.
    std::string reference_to(const std::filesystem::path& file) const;
    /// Compresses the bytes into a file named after `kind` and their content, and returns the reference to it.
    /// The kind is in lower-case letters. Several threads may add at once.
    std::string add_bulk(std::string_view kind, std::span<const uint8_t> bytes);
    /// Replaces the level's file in one step, and then removes bulk files that no level needs any more.
    void commit(std::string_view text);

private:
    void write(const std::filesystem::path& file, std::string_view bytes) const;

    std::filesystem::path level_;
    std::filesystem::path data_folder_;
    std::mutex mutex_;
    std::set<std::string> needed_; ///< Names in the data folder.
    bool is_committed_ = false;
};

/// Removes the bulk files in a level's data folder that neither it nor any level beside it names, as saving does.
/// It is for when a level has been deleted, such as a recovery file.
void remove_unused_bulk(const std::filesystem::path& level);

/// The files that a level refers to.
class LevelReader {
public:
    explicit LevelReader(const std::filesystem::path& level);

    /// Absolute. The reference may have backslashes.
    std::filesystem::path resolve(std::string_view reference) const;
    /// Throws if the file is missing, cut or damaged, or would unpack to more than `max_bytes`.
    std::vector<uint8_t> read_bulk(std::string_view reference, uint64_t max_bytes) const;

private:
    std::filesystem::path folder_;
};

} // namespace keel
