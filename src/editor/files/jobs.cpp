#include "editor/files/jobs.hpp"

#include "editor/files/dialog.hpp"

#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <optional>
#include <utility>

namespace keel {

struct Jobs::State {
    using Clock = std::chrono::steady_clock;

    void start_next();
    void finish_running();

    std::deque<Job> queued;
    std::optional<Job> running;
    Clock::time_point started;
    std::atomic<float> progress = 0;
    std::future<void> outcome;
};

void Jobs::State::start_next() {
    progress = 0;
    started = Clock::now();
    Job job = std::move(queued.front());
    queued.pop_front();
    outcome = std::async(std::launch::async, [this, work = std::move(job.work)] {
        if (work) work([this](float done) { progress = done; });
    });
    running = std::move(job);
}

void Jobs::State::finish_running() {
    const Job job = *std::exchange(running, std::nullopt);
    outcome.get();
    if (job.finish) job.finish();
}

Jobs::Jobs() : state_(std::make_unique<State>()) {}

Jobs::~Jobs() {
    abandon();
}

void Jobs::start(Job job) {
    state_->queued.push_back(std::move(job));
}

bool Jobs::is_busy() const {
    return state_->running || !state_->queued.empty();
}

void Jobs::draw(Gui& gui) {
    constexpr std::chrono::milliseconds unnoticed(200);
    if (!state_->running) return;
    const State::Clock::duration age = State::Clock::now() - state_->started;
    if (age < unnoticed) return;
    draw_progress_box(gui, state_->running->label, state_->progress, std::chrono::duration<float>(age).count());
}

void Jobs::update() {
    constexpr std::chrono::milliseconds moment(50);
    const State::Clock::time_point deadline = State::Clock::now() + moment;
    while (is_busy()) {
        if (!state_->running) state_->start_next();
        if (state_->outcome.wait_until(deadline) != std::future_status::ready) return;
        state_->finish_running();
    }
}

void Jobs::wait() {
    while (is_busy()) {
        if (!state_->running) state_->start_next();
        state_->finish_running();
    }
}

void Jobs::abandon() noexcept {
    if (state_->outcome.valid()) state_->outcome.wait();
    state_->outcome = {};
    state_->running.reset();
    state_->queued.clear();
}

} // namespace keel
