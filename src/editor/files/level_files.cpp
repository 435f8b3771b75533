#include <keel/core/files.hpp>
#include <keel/core/log.hpp>

#include "core/fail.hpp"
#include "editor/files/level_files_state.hpp"

#include <algorithm>
#include <utility>

namespace keel {

std::string LevelFiles::State::name() const {
    return to_utf8(autosave.level().filename());
}

void LevelFiles::State::browse(FileBrowser::Purpose purpose, std::function<void(const Path&)> take) {
    browser.emplace(purpose, autosave.level().parent_path(), purpose == FileBrowser::Purpose::Save ? name() : "");
    take_file = std::move(take);
}

void LevelFiles::State::take_answer(size_t index) {
    const Question asked = *std::exchange(question, std::nullopt);
    if (asked.answers[index].action) asked.answers[index].action();
}

void LevelFiles::State::take_chosen_file() {
    if (!browser || !browser->is_done()) return;
    const Path chosen = browser->chosen();
    browser.reset();
    if (!chosen.empty()) std::exchange(take_file, nullptr)(chosen);
}

void LevelFiles::State::close() {
    close_is_waiting = false;
    question.reset();
    browser.reset();
    secure_work([this] {
        autosave.discard();
        may_close = true;
    });
}

LevelFiles::LevelFiles(const Scene& declarations, Jobs& jobs, std::function<void(Scene&)> fill_new)
    : state_(std::make_unique<State>(State{*this, declarations, jobs, std::move(fill_new)})) {
    state_->autosave = Autosave(std::filesystem::current_path() / "");
    state_->begin_new({});
}

LevelFiles::~LevelFiles() {
    state_->jobs.abandon();
}

void LevelFiles::open_at_start(const std::filesystem::path& path) {
    State& state = *state_;
    const std::filesystem::path level = std::filesystem::absolute(path).lexically_normal();
    // The first level's own offer of recovery stands only if that level stays.
    std::optional<Question> earlier = std::exchange(state.question, std::nullopt);
    const uint64_t opened_before = state.documents_opened;
    state.open(level);
    state.jobs.wait();
    if (state.documents_opened != opened_before) return;
    if (!has_recovery(level)) throw Error(std::exchange(state.question, std::move(earlier))->error);

    // Behind the offer is a new level of that name. Saving it would ask before overwriting the unreadable file.
    std::string error = std::move(state.question->error);
    state.begin_new(level);
    state.question->error = std::move(error);
}

Document& LevelFiles::document() {
    return *state_->document;
}

bool LevelFiles::has_file() const {
    return state_->stamp.has_value();
}

uint64_t LevelFiles::documents_opened() const {
    return state_->documents_opened;
}

void LevelFiles::ask_new() {
    if (state_->is_free()) state_->secure_work([this] { state_->begin_new({}); });
}

void LevelFiles::ask_open() {
    if (!state_->is_free()) return;
    state_->secure_work([this] {
        state_->browse(FileBrowser::Purpose::Open, [this](const State::Path& path) { state_->open(path); });
    });
}

void LevelFiles::save() {
    if (state_->is_free()) state_->save({});
}

void LevelFiles::ask_save_as() {
    if (state_->is_free()) state_->save_as({});
}

void LevelFiles::ask_close() {
    state_->close_is_waiting = true;
    if (!state_->jobs.is_busy()) state_->close();
}

bool LevelFiles::may_close() const {
    return state_->may_close;
}

void LevelFiles::update(float seconds) {
    State& state = *state_;
    if (state.jobs.is_busy() || state.may_close) return;
    if (state.close_is_waiting && !state.has_dialog()) return state.close();
    try {
        // Here and not as a job, which would take the keys from a field. While recovery is on offer there is no
        // unsaved work, so nothing is written.
        state.autosave.update(*state.document, seconds);
    } catch (const std::exception& error) {
        state.message = fmt::format("Autosave failed: {}", error.what());
    }
}

void LevelFiles::finish_autosave() {
    state_->autosave.finish();
}

void LevelFiles::autosave_now() {
    if (state_->document->is_modified()) state_->autosave.write(*state_->document);
}

void LevelFiles::save_recovery_now() noexcept {
    State& state = *state_;
    state.jobs.abandon();
    if (state.may_close || !state.document->is_modified()) return;
    try {
        state.autosave.write(*state.document);
        log_warning("unsaved work was kept in " + to_utf8(recovery_path(state.autosave.level())));
    } catch (const std::exception& error) {
        log_warning(error.what());
    }
}

void LevelFiles::draw_dialogs(Gui& gui) {
    State& state = *state_;
    if (!state.has_dialog()) return draw_dialog_box({});
    std::optional<size_t> answer;
    draw_dialog_box([&] {
        if (state.browser) {
            state.browser->draw(gui);
            return !state.browser->is_done();
        }
        answer = draw_question(gui, *state.question);
        return !answer;
    });
    // Only now, so that nothing throws from inside the box.
    if (answer) state.take_answer(*answer);
    state.take_chosen_file();
}

bool LevelFiles::has_dialog() const {
    return state_->has_dialog();
}

std::string LevelFiles::take_message() {
    return std::exchange(state_->message, {});
}

const Question* LevelFiles::question() const {
    return state_->question ? &*state_->question : nullptr;
}

void LevelFiles::answer(std::string_view label) {
    for (size_t i = 0; state_->question && i < state_->question->answers.size(); ++i) {
        if (state_->question->answers[i].label == label) return state_->take_answer(i);
    }
    fail("LevelFiles::answer: \"{}\" is not on offer", label);
}

void LevelFiles::enter_file_name(std::string_view name) {
    if (!state_->browser) fail("LevelFiles::enter_file_name: the file browser is not open");
    state_->browser->enter(name);
    state_->take_chosen_file();
}

} // namespace keel
