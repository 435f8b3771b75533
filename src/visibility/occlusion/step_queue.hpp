#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace keel {

/// Values that each wait for a step of the sweep. Adding and taking one are constant time.
template <class T>
class StepQueue {
public:
    /// Of a value, until the next `reset`.
    using Index = uint32_t;
    static constexpr Index none = ~Index{0};

    void reset(uint32_t steps) {
        firsts_.assign(steps, none);
        count_ = 0;
    }

    /// Call before that many `add`s. It may move the values.
    void make_room(size_t count) {
        if (entries_.size() < count_ + count) entries_.resize(2 * (count_ + count));
    }
    void add(uint32_t step, const T& value) {
        entries_[count_] = {value, firsts_[step]};
        firsts_[step] = count_++;
    }

    bool has_any(uint32_t step) const { return firsts_[step] != none; }
    /// Empties a step, and gives the start of a chain for `next` to follow.
    Index take(uint32_t step) { return std::exchange(firsts_[step], none); }
    Index next(Index index) const { return entries_[index].next; }
    const T& operator[](Index index) const { return entries_[index].value; }

private:
    struct Entry {
        T value;
        Index next;
    };

    std::vector<Index> firsts_;
    std::vector<Entry> entries_;
    Index count_ = 0;
};

} // namespace keel
