#pragma once

#include <keel/core/error.hpp>
#include <keel/core/parallel.hpp>

#include <exception>
#include <functional>
#include <vector>

namespace keel::gltf {

using Jobs = std::vector<std::function<void()>>;

/// Of several failures it is always the first job's that is reported, whatever the thread count.
inline void run_in_parallel(const Jobs& jobs) {
    std::vector<std::exception_ptr> failures(jobs.size());
    parallel_for(jobs.size(), 1, [&](size_t job, size_t) {
        try {
            jobs[job]();
        } catch (const Error&) {
            failures[job] = std::current_exception();
        }
    });
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

} // namespace keel::gltf
