#include <keel/core/files.hpp>

#include "editor/files/level_files_state.hpp"

#include <fmt/core.h>

namespace keel {

void LevelFiles::State::secure_work(const Sequel& sequel) {
    if (!document->is_modified()) return sequel();
    question = {.title = fmt::format("Save the changes to {}?", name()),
                .text = "If you discard them, they are lost.",
                .answers = {{"Save", Answer::Shortcut::Enter, [this, sequel] { save(sequel); }},
                            {"Discard", Answer::Shortcut::None, sequel},
                            {"Cancel", Answer::Shortcut::Escape}}};
}

void LevelFiles::State::save(const Sequel& sequel) {
    if (document->path.empty()) return save_as(sequel);
    start_writing({.path = document->path, .expected = stamp}, sequel);
}

void LevelFiles::State::save_as(const Sequel& sequel) {
    browse(FileBrowser::Purpose::Save, [this, sequel](const Path& path) {
        if (path == document->path) return save(sequel);
        // Another level's recovery file is work too.
        if (path != autosave.level() && is_level_name_taken(path)) return ask_to_overwrite(path, sequel);
        start_writing({.path = path}, sequel);
    });
}

void LevelFiles::State::start_writing(const SaveOrder& order, const Sequel& sequel) {
    autosave.finish();
    const auto outcome = std::make_shared<SaveOutcome>();
    const auto write = [=, this](const Progress& progress) { *outcome = write_document(*document, order, progress); };
    const auto finish = [=, this] {
        if (outcome->found_other_file) return ask_to_overwrite(order.path, sequel);
        if (!outcome->error.empty()) return report_failed_save(order, outcome->error, sequel);
        take_saved(order.path, outcome->stamp);
        if (sequel) sequel();
    };
    jobs.start({.label = "Saving " + to_utf8(order.path.filename()), .work = write, .finish = finish});
}

void LevelFiles::State::take_saved(const Path& path, FileStamp saved) {
    autosave.discard();
    if (path != document->path) remove_recovery(path);
    autosave = Autosave(path);
    stamp = saved;
    document->path = path;
    document->saved_state = document->history.state();
    message = "Saved " + name();
}

void LevelFiles::State::ask_to_overwrite(const Path& path, const Sequel& sequel) {
    const bool is_own = path == document->path;
    const auto overwrite = [=, this] { start_writing({.path = path, .overwrites = true}, sequel); };
    question = {.title = to_utf8(path.filename()) + (is_own ? " has changed on disk" : " already exists"),
                .text = is_own ? fmt::format("Something else has written to {} since it was opened or saved here. "
                                             "Overwriting it loses those changes.",
                                             to_utf8(path))
                               : fmt::format("Overwriting {} loses what it holds now.", to_utf8(path)),
                .answers = {{"Overwrite", Answer::Shortcut::None, overwrite},
                            {"Save As...", Answer::Shortcut::None, [=, this] { save_as(sequel); }},
                            {"Cancel", Answer::Shortcut::Escape}}};
}

void LevelFiles::State::report_failed_save(const SaveOrder& order, std::string error, const Sequel& sequel) {
    question = {.title = to_utf8(order.path.filename()) + " could not be saved",
                .text = "Your work is still here, and the file is as it was.",
                .error = std::move(error),
                .answers = {{"Save As...", Answer::Shortcut::Enter, [=, this] { save_as(sequel); }},
                            {"Try Again", Answer::Shortcut::None, [=, this] { start_writing(order, sequel); }},
                            {"Cancel", Answer::Shortcut::Escape}}};
}

} // namespace keel
