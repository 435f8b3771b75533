#pragma once

#include "editor/document.hpp"

#include <future>

namespace keel {

/// Where a level's unsaved work is kept: "harbour.json.recovery".
std::filesystem::path recovery_path(const std::filesystem::path& level);
bool has_recovery(const std::filesystem::path& level);
void remove_recovery(const std::filesystem::path& level);
/// Such as "3 minutes ago".
std::string recovery_age(const std::filesystem::path& level);
/// Whether the level's file was written after its recovery file.
bool is_newer_than_recovery(const std::filesystem::path& level);
/// Whether it has a file or a recovery file.
bool is_level_name_taken(const std::filesystem::path& level);

/// A copy of the level, for another thread to save while this one is edited.
std::unique_ptr<Scene> copy_to_save(const Scene& level);

/// Keeps one document's recovery file in step with its unsaved work.
class Autosave {
public:
    explicit Autosave(std::filesystem::path level = {}) : level_(std::move(level)) {}

    const std::filesystem::path& level() const { return level_; }

    /// Has another thread write the file when that is due, or removes it. Throws if it could not be written, and tries
    /// again later.
    void update(const Document& document, float seconds);
    /// Waits for that thread, as anything must that reads or writes the level's files. `update` throws what it threw.
    void finish();
    /// At once, unless the file has this work already.
    void write(const Document& document);
    /// Takes on the file that the document was loaded from.
    void adopt(const Document& document) { written_state_ = document.history.state(); }
    /// Removes the file, if it is this document's.
    void discard();

private:
    static constexpr float shortest_wait = 30;

    struct Writing {
        uint64_t state;
        std::unique_ptr<Scene> copy;
        std::future<void> outcome{}; ///< Last, so that the thread ends before the copy does.
    };

    void start_writing(const Document& document);

    std::filesystem::path level_;
    std::optional<uint64_t> written_state_;
    std::unique_ptr<Writing> writing_;
    std::exception_ptr failure_;
    float waited_ = 0;
    float wait_ = shortest_wait;
};

} // namespace keel
