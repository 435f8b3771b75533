#pragma once

#include <functional>
#include <string>

namespace keel {

/// How far long work has got, from 0 to 1. It may be called from any thread.
using Progress = std::function<void(float)>;

/// Work that may take long. The editor runs `work` on another thread, and shows `label` and its progress over a frozen
/// picture. Nothing else touches the document meanwhile. What either function throws is shown.
struct Job {
    std::string label;
    std::function<void(const Progress&)> work;
    std::function<void()> finish{}; ///< On the main thread, unless `work` threw.
};

/// Queues a job, which starts once the panels have been drawn.
using StartJob = std::function<void(Job)>;

} // namespace keel
