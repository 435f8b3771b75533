#pragma once

#include "editor/files/dialog.hpp"
#include "editor/files/file_browser.hpp"
#include "editor/files/level_disk.hpp"
#include "editor/files/level_files.hpp"
#include "editor/files/recovery.hpp"

namespace keel {

struct LevelFiles::State {
    using Path = std::filesystem::path;
    /// What the user set out to do, for once the work is safe. It may be empty.
    using Sequel = std::function<void()>;

    // level_files.cpp

    bool has_dialog() const { return question || browser; }
    bool is_free() const { return !jobs.is_busy() && !has_dialog(); }
    std::string name() const;
    void browse(FileBrowser::Purpose purpose, std::function<void(const Path&)> take);
    void take_answer(size_t index);
    void take_chosen_file();
    void close();

    // opening.cpp

    std::unique_ptr<Document> empty_document(const Path& path) const;
    void replace_document(OpenOutcome opened);
    /// `path` may be empty.
    void begin_new(const Path& path);
    void open(const Path& path);
    void start_reading(const Path& level, const Path& source, std::function<void(OpenOutcome)> take);
    void take_opened(OpenOutcome opened);
    /// `error` is of the level, or of an earlier try at recovering it.
    void offer_recovery(const Path& level, std::string error = {});
    void recover(const Path& level);

    // saving.cpp

    void secure_work(const Sequel& sequel);
    void save(const Sequel& sequel);
    void save_as(const Sequel& sequel);
    void start_writing(const SaveOrder& order, const Sequel& sequel);
    void take_saved(const Path& path, FileStamp saved);
    void ask_to_overwrite(const Path& path, const Sequel& sequel);
    void report_failed_save(const SaveOrder& order, std::string error, const Sequel& sequel);

    LevelFiles& owner;
    const Scene& declarations;
    Jobs& jobs;
    std::function<void(Scene&)> fill_new;

    std::unique_ptr<Document> document{};
    uint64_t documents_opened = 0;
    FileStamp stamp{};
    /// Its level is the document's path, or if that is empty, a spare name in the last folder that was used.
    Autosave autosave{};

    std::optional<Question> question{};
    std::optional<FileBrowser> browser{};
    std::function<void(const Path&)> take_file{};
    std::string message{};
    bool close_is_waiting = false;
    bool may_close = false;
};

} // namespace keel
