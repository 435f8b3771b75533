#include "race.hpp"

#include <keel/core/parallel.hpp>

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

using Clock = std::chrono::steady_clock;

double time_step(const Runner& runner) {
    if (runner.prepare) runner.prepare();
    const auto start = Clock::now();
    runner.step();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void take_turn(const Runner& runner, const RaceOptions& options, std::vector<double>& times) {
    time_step(runner);
    const auto end = Clock::now() + std::chrono::duration<double>(options.seconds_per_turn);
    do {
        double sum = 0;
        for (size_t step = 0; step < options.steps_per_cycle; ++step) sum += time_step(runner);
        times.push_back(sum / static_cast<double>(options.steps_per_cycle));
    } while (Clock::now() < end);
}

double median(std::vector<double> times) {
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

} // namespace

bool Session::wants(const std::string& row) const {
    const std::string path = row + "/";
    const std::string wanted = filter_ + "/";
    return filter_.empty() || path.starts_with(wanted) || wanted.starts_with(path);
}

void Session::race(const std::string& row, const Runner& keel, const std::vector<Runner>& peers,
                   const RaceOptions& options) {
    fmt::print(stderr, "timing {}\n", row);
    std::vector<double> keel_times;
    std::vector<double> one_thread_times;
    std::vector<std::vector<double>> peer_times(peers.size());
    for (int round = 0; round < options.rounds; ++round) {
        take_turn(keel, options, keel_times);
        for (size_t i = 0; i < peers.size(); ++i) take_turn(peers[i], options, peer_times[i]);
        if (!options.also_one_thread) continue;
        const keel::ThreadLimit limit(1);
        take_turn(keel, options, one_thread_times);
    }

    std::map<std::string, double> best;
    for (size_t i = 0; i < peers.size(); ++i) {
        const double time = median(peer_times[i]);
        double& fastest = best.try_emplace(peers[i].name, time).first->second;
        fastest = std::min(fastest, time);
    }
    for (const auto& [peer, time] : best) results_.push_back({row, median(keel_times), peer, time, options.notes});
    if (!options.also_one_thread) return;
    for (const auto& [peer, time] : best) results_.push_back({row + "/1t", median(one_thread_times), peer, time});
}

size_t heap_bytes_in_use() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace bench
