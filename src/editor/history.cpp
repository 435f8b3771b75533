#include "editor/history.hpp"

#include "core/reversed.hpp"

#include <algorithm>
#include <deque>
#include <exception>
#include <utility>
#include <vector>

namespace keel {

struct History::State {
    struct Step {
        std::string label;
        std::vector<Change> changes;
        uint64_t state_after = 0;
        size_t bytes = 0;

        void undo() const;
        void redo() const;
        void forget(bool is_done) const;
        bool is_void() const;
    };

    void close();
    void forget_oldest();
    void forget_undone();
    void keep_within_limit();

    // The next step to take is at the back of each.
    std::deque<Step> done;
    std::deque<Step> undone;
    Step open;
    int depth = 0;
    uint64_t first_state = 0; ///< The one before all of `done`.
    uint64_t states_named = 0;
    size_t bytes = 0;
    size_t limit = default_limit;
    std::string no_label;
};

void History::State::Step::undo() const {
    for (const Change& change : reversed(changes)) change.undo();
}

void History::State::Step::redo() const {
    for (const Change& change : changes) change.redo();
}

void History::State::Step::forget(bool is_done) const {
    for (const Change& change : changes) {
        if (change.forget) change.forget(is_done);
    }
}

bool History::State::Step::is_void() const {
    return std::ranges::all_of(changes, [](const Change& change) { return change.is_void && change.is_void(); });
}

void History::State::close() {
    depth = 0;
    Step step = std::exchange(open, {});
    if (step.is_void()) {
        step.forget(true);
        return;
    }
    forget_undone();
    for (const Change& change : step.changes) step.bytes += sizeof(Change) + change.bytes;
    bytes += step.bytes;
    done.push_back(std::move(step));
    keep_within_limit();
}

void History::State::forget_oldest() {
    const Step step = std::move(done.front());
    done.pop_front();
    bytes -= step.bytes;
    first_state = step.state_after;
    step.forget(true);
}

void History::State::forget_undone() {
    for (const Step& step : std::exchange(undone, {})) {
        bytes -= step.bytes;
        step.forget(false);
    }
}

void History::State::keep_within_limit() {
    while (bytes > limit && done.size() > 1) forget_oldest();
}

History::History() : state_(std::make_unique<State>()) {}

History::~History() = default;

void History::begin(std::string label) {
    if (state_->depth++ == 0) state_->open.label = std::move(label);
}

void History::end() {
    if (is_open() && --state_->depth == 0) state_->close();
}

void History::cancel() {
    state_->depth = 0;
    const State::Step step = std::exchange(state_->open, {});
    step.undo();
    step.forget(false);
}

bool History::is_open() const {
    return state_->depth > 0;
}

void History::record(std::string label, Change change) {
    begin(std::move(label));
    state_->open.changes.push_back(std::move(change));
    note_amended();
    end();
}

std::span<Change> History::open_changes() {
    return state_->open.changes;
}

void History::note_amended() {
    state_->open.state_after = ++state_->states_named;
}

void History::forget_all() {
    state_->forget_undone();
    while (!state_->done.empty()) state_->forget_oldest();
    state_->open.forget(true);
    state_->open.changes.clear();
    state_->first_state = ++state_->states_named;
}

bool History::undo() {
    State& state = *state_;
    state.close();
    if (state.done.empty()) return false;
    state.undone.push_back(std::move(state.done.back()));
    state.done.pop_back();
    state.undone.back().undo();
    return true;
}

bool History::redo() {
    State& state = *state_;
    state.close();
    if (state.undone.empty()) return false;
    state.done.push_back(std::move(state.undone.back()));
    state.undone.pop_back();
    state.done.back().redo();
    return true;
}

const std::string& History::undo_label() const {
    if (!state_->open.changes.empty()) return state_->open.label;
    return state_->done.empty() ? state_->no_label : state_->done.back().label;
}

const std::string& History::redo_label() const {
    return state_->undone.empty() || !state_->open.changes.empty() ? state_->no_label : state_->undone.back().label;
}

uint64_t History::state() const {
    if (!state_->open.changes.empty()) return state_->open.state_after;
    return state_->done.empty() ? state_->first_state : state_->done.back().state_after;
}

size_t History::bytes() const {
    return state_->bytes;
}

void History::set_limit(size_t bytes) {
    state_->limit = bytes;
    state_->keep_within_limit();
}

HistoryStep::HistoryStep(History& history, std::string label)
    : history_(history), exceptions_at_start_(std::uncaught_exceptions()) {
    history_.begin(std::move(label));
}

HistoryStep::~HistoryStep() {
    if (std::uncaught_exceptions() > exceptions_at_start_) {
        history_.cancel();
    } else {
        history_.end();
    }
}

} // namespace keel
