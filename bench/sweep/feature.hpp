#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace sweep {

/// How long a user can spare for one step, in milliseconds.
enum class Patience {
    Frame = 16, ///< Work that is done in every frame.
    Click = 100,
    Wait = 1000, ///< Loading, saving, or a command.
};

struct Job {
    std::function<void()> step;
    /// Called before each step, off the clock.
    std::function<void()> prepare{};
};

/// What a job is made from.
struct Workload {
    size_t size;
    unsigned seed;
    /// Empty, and removed after the job.
    std::filesystem::path folder;
};

/// One thing that users do, such as "library/scene/clone".
struct Feature {
    std::string name;
    /// The size that a small game brings, and what it counts. Ten times the size must be ten times the work.
    size_t usual;
    std::string unit;
    Patience patience;
    std::function<Job(const Workload&)> make;
};

using Features = std::vector<Feature>;

/// Stops the sweep if a step did not do its work. Passing a result through it also keeps the optimiser from dropping
/// it.
void require(bool holds, const char* what);

void add_simulation_features(Features& features);
void add_content_features(Features& features);
void add_tool_features(Features& features);

} // namespace sweep
