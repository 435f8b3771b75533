#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace bench {

/// One way of doing a row's work. Variants of one peer share its name, and the fastest counts.
struct Runner {
    std::string name;
    std::function<void()> step;
    /// Called before each step, off the clock.
    std::function<void()> prepare{};
};

/// One line of results.
struct Result {
    std::string row;
    double keel_ms;
    std::string peer;
    double peer_ms;
    /// Further figures about the row, by name.
    std::map<std::string, double> notes;
};

struct RaceOptions {
    int rounds = 7;
    double seconds_per_turn = 0.04;
    bool also_one_thread = true;
    /// For steps that cycle through unlike work: each time taken is the mean of this many in a row.
    size_t steps_per_cycle = 1;
    std::map<std::string, double> notes{};
};

/// What a benchmark case is given, and where its results go.
class Session {
public:
    Session(unsigned seed, std::string filter) : seed_(seed), filter_(std::move(filter)) {}

    unsigned seed() const { return seed_; }
    /// Whether the user asked for this row, or for some row under this prefix.
    bool wants(const std::string& row) const;

    /// Keel and the peers take turns, each turn a warm-up step and then timed ones. Records the median steps.
    void race(const std::string& row, const Runner& keel, const std::vector<Runner>& peers,
              const RaceOptions& options = {});

    const std::vector<Result>& results() const { return results_; }

private:
    unsigned seed_;
    std::string filter_;
    std::vector<Result> results_;
};

/// Gives the items in turn, over and over. They must outlive it.
template <class T>
class Cycle {
public:
    explicit Cycle(const std::vector<T>& items) : items_(&items) {}

    const T& next() { return (*items_)[taken_++ % items_->size()]; }

private:
    const std::vector<T>* items_;
    size_t taken_ = 0;
};

/// Bytes that the C library's heap has handed out and not had back.
size_t heap_bytes_in_use();

} // namespace bench
