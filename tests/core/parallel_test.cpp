#include <keel/core/parallel.hpp>

#include "support/errors.hpp"

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <thread>
#include <vector>

namespace keel {
namespace {

using namespace std::chrono_literals;

/// Runs `body` twice, and holds the first run until the second starts or `patience` ends. Says whether they met.
bool runs_meet(std::chrono::milliseconds patience, FunctionRef<void()> body) {
    // Relaxed, so that meeting does not order the bodies.
    std::atomic<int> inside = 0;
    std::atomic<bool> met = false;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    parallel_for(2, 1, [&](size_t, size_t) {
        if (inside.fetch_add(1, std::memory_order_relaxed) == 1) met.store(true, std::memory_order_relaxed);
        while (!met.load(std::memory_order_relaxed) && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::yield();
        }
        body();
        inside.fetch_sub(1, std::memory_order_relaxed);
    });
    return met;
}

TEST(ParallelFor, CoversEachIndexOnceInRunsOfTheGrain) {
    constexpr size_t grain = 7;
    for (const int threads : {1, 2}) {
        const ThreadLimit limit(threads);
        for (const size_t count : {0, 1, 6, 7, 8, 14, 10000}) {
            std::vector<int> visits(count);
            parallel_for(count, grain, [&](size_t begin, size_t end) {
                EXPECT_EQ(begin % grain, 0U);
                EXPECT_EQ(end, std::min(count, begin + grain));
                EXPECT_LT(begin, end);
                for (size_t i = begin; i < end; ++i) ++visits[i];
            });
            EXPECT_EQ(visits, std::vector<int>(count, 1));
        }
    }
}

TEST(ParallelFor, Nests) {
    constexpr size_t side = 50;
    std::vector<int> visits(side * side);
    parallel_for(side, 1, [&](size_t row, size_t) {
        parallel_for(side, 1, [&](size_t column, size_t) { ++visits[row * side + column]; });
    });
    EXPECT_EQ(visits, std::vector<int>(side * side, 1));
}

TEST(ParallelFor, PassesAnErrorToItsCaller) {
    const auto fail_late = [](size_t begin, size_t) {
        if (begin == 900) throw Error("run 900");
    };
    EXPECT_ERROR(parallel_for(1000, 1, fail_late), "run 900");
}

TEST(ParallelFor, RefusesAGrainOfZero) {
    EXPECT_ERROR(parallel_for(1, 0, [](size_t, size_t) {}), "grain");
}

TEST(ThreadLimit, HoldsLoopsToOneThreadUntilItEnds) {
    {
        const ThreadLimit limit(1);
        EXPECT_FALSE(runs_meet(50ms, [] {}));
    }
    if (std::thread::hardware_concurrency() < 2) GTEST_SKIP() << "the rest needs two cores";
    EXPECT_TRUE(runs_meet(20s, [] {}));
}

TEST(ThreadLimit, RefusesFewerThanOneThread) {
    EXPECT_ERROR(ThreadLimit(0), "at least 1 thread");
}

#ifdef KEEL_THREAD_SANITIZER
// Shows that telling the sanitizer of the fork and the join has not blinded it to what lies between them.
TEST(ParallelForDeathTest, TheThreadSanitizerCatchesAPlantedRace) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto race = [] {
        int unguarded = 0;
        for (int attempt = 0; attempt < 100; ++attempt) runs_meet(1s, [&] { ++unguarded; });
        std::exit(0);
    };
    EXPECT_DEATH(race(), "data race");
}
#endif

} // namespace
} // namespace keel
