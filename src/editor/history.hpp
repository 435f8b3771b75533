#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace keel {

/// One change that has been made, and how to take it back and make it again.
struct Change {
    std::function<void()> undo;
    std::function<void()> redo;
    /// Called when it leaves the history for good, with whether it stands done.
    std::function<void(bool done)> forget{};
    size_t bytes = 0; ///< Roughly what it keeps alive.
};

/// Undo and redo, in steps of any number of changes.
class History {
public:
    History();
    ~History();

    /// All that is recorded until the matching `end` is one step, as a drag is. They nest, and the outermost label
    /// counts. A step with no change leaves no trace.
    void begin(std::string label);
    void end();
    /// Undoes the open step and closes it, as Escape does to a drag.
    void cancel();
    bool is_open() const;

    /// Outside `begin` and `end`, it is a step of its own.
    void record(std::string label, Change change);

    /// These close an open step first, and return whether there was a step to take.
    bool undo();
    bool redo();
    /// Empty if there is no such step.
    const std::string& undo_label() const;
    const std::string& redo_label() const;

    /// Names the present state: undoing back to an earlier state gives its number again, and no other state has it.
    uint64_t state() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Keeps a step open while it lives, and cancels it if an exception ends it.
class HistoryStep {
public:
    HistoryStep(History& history, std::string label);
    ~HistoryStep();
    HistoryStep(const HistoryStep&) = delete;
    HistoryStep& operator=(const HistoryStep&) = delete;

private:
    History& history_;
    int exceptions_at_start_;
};

} // namespace keel
