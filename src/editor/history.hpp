#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace keel {

/// One change that has been made, and how to take it back and make it again.
struct Change {
    std::function<void()> undo;
    std::function<void()> redo;
    /// Called when it leaves the history for good, with whether it stands done. Not when the history itself ends.
    std::function<void(bool done)> forget{};
    size_t bytes = 0; ///< Roughly what it keeps alive.
    /// Whether it has come to nothing, as a drag that ends where it began has. Asked when its step closes.
    std::function<bool()> is_void{};
    /// Whatever its maker needs to know it again, and add to it. See `History::open_changes`.
    std::any subject{};
};

/// Undo and redo, in steps of any number of changes.
class History {
public:
    /// When the steps keep more than this alive, the oldest go. The newest always stays.
    static constexpr size_t default_limit = size_t{1} << 30;

    History();
    ~History();

    /// All that is recorded until the matching `end` is one step, as a drag is. They nest, and the outermost label
    /// counts. A step with no change leaves no trace, and so keeps what can be redone.
    void begin(std::string label);
    /// Does nothing if no step is open, as after `cancel` or `undo`.
    void end();
    /// Undoes the open step and closes it, as Escape does to a drag.
    void cancel();
    bool is_open() const;

    /// Outside `begin` and `end`, it is a step of its own.
    void record(std::string label, Change change);
    /// The open step's changes so far. Good until the next call that changes the history.
    std::span<Change> open_changes();
    /// Call it on adding to one of those, which makes a new state.
    void note_amended();
    /// Forgets every step, the open one's changes too, and makes a new state: for a change that cannot be undone.
    void forget_all();

    /// These close an open step first, and return whether there was a step to take.
    bool undo();
    bool redo();
    /// Empty if there is no such step.
    const std::string& undo_label() const;
    const std::string& redo_label() const;

    /// Names the present state: undoing back to an earlier state gives its number again, and no other state has it.
    uint64_t state() const;

    /// What the closed steps keep alive.
    size_t bytes() const;
    void set_limit(size_t bytes);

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
