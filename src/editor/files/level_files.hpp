#pragma once

#include "editor/document.hpp"
#include "editor/files/jobs.hpp"

namespace keel {

struct Question;

/// Keeps the document, and opens, saves and closes it without ever losing work. While a job is busy or a dialog is
/// open, `save` and the `ask_` calls do nothing, except `ask_close`: it waits for a job,
/// and takes a dialog's place.
class LevelFiles {
public:
    /// Each document gets the declarations of `declarations`. It and `jobs` outlive this. It starts with a new level.
    LevelFiles(const Scene& declarations, Jobs& jobs, std::function<void(Scene&)> fill_new);
    /// Abandons any job, which may be using the document.
    ~LevelFiles();

    /// Blocks, and throws for a bad file that has no recovery file. A missing one is a new level of that name.
    void open_at_start(const std::filesystem::path& path);

    Document& document();
    /// Whether the level came from its file or has been saved to it.
    bool has_file() const;
    /// It changes when the Document is replaced.
    uint64_t documents_opened() const;
    /// Called just before that, while the old one still lives.
    std::function<void()> before_replacing;

    void ask_new();
    void ask_open();
    void save();
    void ask_save_as();
    void ask_close();
    /// Whether `ask_close` has come to a yes.
    bool may_close() const;

    /// Once a frame, for autosave.
    void update(float seconds);
    /// Waits for an autosave that has begun.
    void finish_autosave();
    /// Without waiting its turn, as before running a game that may crash. Throws if it cannot be written.
    void autosave_now();
    /// For when an exception is ending the program. It waits for any job first.
    void save_recovery_now() noexcept;

    void draw_dialogs(Gui& gui);
    bool has_dialog() const;
    /// News for the status bar, such as "Saved harbour.json", or nothing.
    std::string take_message();

    // The dialogs, without a Gui.

    /// Null unless one is being asked.
    const Question* question() const;
    /// Throws if the question has no such answer.
    void answer(std::string_view label);
    /// As if it were typed in the file browser. Throws if that is not open.
    void enter_file_name(std::string_view name);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
