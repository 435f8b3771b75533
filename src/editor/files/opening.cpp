#include <keel/core/files.hpp>

#include "editor/files/level_files_state.hpp"
#include "gameplay/fields/component_types.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

/// The first such name with no level. It may have a recovery file, left by an earlier level that had no name.
std::filesystem::path spare_level_name(const std::filesystem::path& folder) {
    std::filesystem::path name = folder / "untitled.json";
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number) {
        name = folder / fmt::format("untitled-{}.json", number);
    }
    return name;
}

} // namespace

std::unique_ptr<Document> LevelFiles::State::empty_document(const Path& path) const {
    auto made = std::make_unique<Document>();
    copy_declarations(declarations, made->scene);
    made->path = path;
    made->saved_state = made->history.state();
    return made;
}

void LevelFiles::State::replace_document(OpenOutcome opened) {
    if (document && owner.before_replacing) owner.before_replacing();
    autosave.discard();
    document = std::move(opened.document);
    ++documents_opened;
    stamp = opened.stamp;
    autosave = Autosave(document->path.empty() ? spare_level_name(autosave.level().parent_path()) : document->path);
}

void LevelFiles::State::begin_new(const Path& path) {
    std::unique_ptr<Document> made = empty_document(path);
    if (fill_new) fill_new(made->scene);
    replace_document({.document = std::move(made)});
    if (has_recovery(autosave.level())) offer_recovery(autosave.level());
}

void LevelFiles::State::open(const Path& path) {
    std::error_code error;
    if (std::filesystem::status(path, error).type() == std::filesystem::file_type::not_found) return begin_new(path);
    start_reading(path, path, [this](OpenOutcome opened) { take_opened(std::move(opened)); });
}

void LevelFiles::State::start_reading(const Path& level, const Path& source, std::function<void(OpenOutcome)> take) {
    autosave.finish();
    const auto outcome = std::make_shared<OpenOutcome>(OpenOutcome{.document = empty_document(level)});
    jobs.start({.label = "Opening " + to_utf8(source.filename()),
                .work = [outcome, source](const Progress& progress) { read_document(*outcome, source, progress); },
                .finish = [outcome, take = std::move(take)] { take(std::move(*outcome)); }});
}

void LevelFiles::State::take_opened(OpenOutcome opened) {
    const Path level = opened.document->path;
    if (opened.error.empty()) {
        replace_document(std::move(opened));
        message = "Opened " + name();
        if (has_recovery(level)) offer_recovery(level);
    } else if (has_recovery(level) && level != autosave.level()) {
        offer_recovery(level, std::move(opened.error));
    } else {
        question = {.title = to_utf8(level.filename()) + " could not be opened",
                    .text = "The level that was open is still open.",
                    .error = std::move(opened.error),
                    .answers = {{"Close", Answer::Shortcut::Escape}}};
    }
}

void LevelFiles::State::offer_recovery(const Path& level, std::string error) {
    question = {
        .title = fmt::format("Recover unsaved work on {}?", to_utf8(level.filename())),
        .text = fmt::format("The editor stopped with changes that had not been saved. It kept them {}, in {}.{}",
                            recovery_age(level), to_utf8(recovery_path(level).filename()),
                            is_newer_than_recovery(level) ? " The level's own file has changed since." : ""),
        .error = std::move(error),
        .answers = {{"Recover", Answer::Shortcut::Enter, [this, level] { recover(level); }},
                    {"Discard", Answer::Shortcut::None, [level] { remove_recovery(level); }}}};
    // The open level's next autosave would replace the file, so that question cannot be put off.
    if (level != autosave.level()) question->answers.push_back({"Cancel", Answer::Shortcut::Escape});
}

void LevelFiles::State::recover(const Path& level) {
    start_reading(level, recovery_path(level), [this, level](OpenOutcome opened) {
        if (!opened.error.empty()) return offer_recovery(level, std::move(opened.error));
        const bool has_no_name = document->path.empty() && level == autosave.level();
        if (has_no_name) opened.document->path.clear();
        opened.document->saved_state.reset();
        // Saving must ask before it overwrites a file that could not be read, or that this work did not start from.
        opened.stamp = level == autosave.level() && !is_newer_than_recovery(level) ? stamp : std::nullopt;
        replace_document(std::move(opened));
        autosave.adopt(*document);
        message = "Recovered unsaved work on " + name();
    });
}

} // namespace keel
