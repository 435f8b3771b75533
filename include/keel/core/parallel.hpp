#pragma once

#include <keel/core/function_ref.hpp>

#include <cstddef>
#include <memory>

namespace keel {

/// Calls `body(begin, end)` for each run of `grain` indices in [0, count), on several threads, and waits.
/// The runs are the same whatever the thread count, so `begin / grain` can index a result of the run's own.
/// An exception from `body` reaches the caller.
void parallel_for(size_t count, size_t grain, FunctionRef<void(size_t begin, size_t end)> body);

/// While one exists, Keel's parallel loops use at most this many threads, the caller's included.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);
    ~ThreadLimit();

private:
    struct Control;
    std::unique_ptr<Control> control_;
};

} // namespace keel
