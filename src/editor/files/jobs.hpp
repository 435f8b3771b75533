#pragma once

#include "editor/progress.hpp"

#include <memory>

namespace keel {

class Gui;

/// Runs jobs one at a time, in the order given, each on another thread.
class Jobs {
public:
    Jobs();
    /// Abandons its jobs.
    ~Jobs();

    /// Only queues it.
    void start(Job job);
    /// Whether a job is queued or running. Once `update` has been called, the document is the job's until this is
    /// false.
    bool is_busy() const;
    /// The progress box, once a job has run for long enough to be noticed.
    void draw(Gui& gui);
    /// Starts queued jobs, giving them a moment to end within this frame, and finishes those that have ended.
    /// Throws what a job threw.
    void update();
    /// The same, until there are none.
    void wait();
    /// Waits for the job that is running, without finishing it, and drops those that have not started.
    void abandon() noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
