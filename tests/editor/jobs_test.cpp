#include "editor/files/jobs.hpp"

#include "support/errors.hpp"

#include <atomic>
#include <future>
#include <thread>

namespace keel::test {
namespace {

TEST(Jobs, WorkIsOnAnotherThreadAndFinishesOnThisOneInOrder) {
    Jobs jobs;
    std::string log;
    const std::thread::id here = std::this_thread::get_id();
    for (const char name : {'a', 'b'}) {
        jobs.start({"job", [&, name](const Progress&) { log += std::this_thread::get_id() != here ? name : '?'; },
                    [&] { log += std::this_thread::get_id() == here ? '.' : '?'; }});
    }
    EXPECT_TRUE(jobs.is_busy());
    EXPECT_EQ(log, "");
    jobs.wait();
    EXPECT_EQ(log, "a.b.");
    EXPECT_FALSE(jobs.is_busy());
}

TEST(Jobs, UpdateDoesNotWaitForALongJob) {
    std::promise<void> release;
    bool finished = false;
    Jobs jobs;
    jobs.start({"job", [&](const Progress&) { release.get_future().wait(); }, [&] { finished = true; }});
    jobs.update();
    EXPECT_TRUE(jobs.is_busy());
    EXPECT_FALSE(finished);
    release.set_value();
    while (jobs.is_busy()) jobs.update();
    EXPECT_TRUE(finished);
}

TEST(Jobs, AFailedJobThrowsOnceAndTheNextStillRuns) {
    Jobs jobs;
    std::string log;
    jobs.start({"bad", [](const Progress&) { throw Error("no rope"); }, [&] { log += "bad"; }});
    jobs.start({"good", [](const Progress&) {}, [&] { log += "good"; }});
    EXPECT_ERROR(jobs.wait(), "no rope");
    jobs.wait();
    EXPECT_EQ(log, "good");
}

TEST(Jobs, TheDestructorWaitsForTheWork) {
    std::atomic<bool> worked = false;
    {
        Jobs jobs;
        jobs.start({"job", [&](const Progress&) {
                        std::this_thread::sleep_for(std::chrono::milliseconds(80));
                        worked = true;
                    }});
        jobs.update();
    }
    EXPECT_TRUE(worked);
}

} // namespace
} // namespace keel::test
