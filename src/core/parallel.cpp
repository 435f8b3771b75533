#include <keel/core/parallel.hpp>

#include "core/fail.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>

#ifdef KEEL_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace keel {
namespace {

/// Tells ThreadSanitizer, which cannot see inside TBB, of an order that TBB guarantees: what comes before any `leave`
/// happens before what follows a later `enter`. In other builds it does nothing.
struct Gate {
#ifdef KEEL_THREAD_SANITIZER
    void leave() { __tsan_release(this); }
    void enter() { __tsan_acquire(this); }
#else
    void leave() {}
    void enter() {}
#endif
};

/// Runs its action however the scope ends.
template <class Action>
struct AtScopeEnd {
    Action action;
    ~AtScopeEnd() { action(); }
};

template <class Action>
AtScopeEnd(Action) -> AtScopeEnd<Action>;

} // namespace

void parallel_for(size_t count, size_t grain, FunctionRef<void(size_t, size_t)> body) {
    if (grain == 0) fail("parallel_for: the grain must be at least 1");
    if (count <= grain) {
        if (count > 0) body(0, count);
        return;
    }
    const size_t runs = (count - 1) / grain + 1;
    Gate fork;
    Gate join;
    fork.leave();
    const AtScopeEnd after_all{[&] { join.enter(); }};
    tbb::parallel_for(size_t{0}, runs, [&](size_t run) {
        fork.enter();
        const AtScopeEnd after_run{[&] { join.leave(); }};
        body(run * grain, std::min(count, (run + 1) * grain));
    });
}

struct ThreadLimit::Control {
    explicit Control(size_t threads) : limit(tbb::global_control::max_allowed_parallelism, threads) {}

    tbb::global_control limit;
};

ThreadLimit::ThreadLimit(int threads) {
    if (threads < 1) fail("ThreadLimit: needs at least 1 thread, not {}", threads);
    control_ = std::make_unique<Control>(static_cast<size_t>(threads));
}

ThreadLimit::~ThreadLimit() = default;

} // namespace keel
