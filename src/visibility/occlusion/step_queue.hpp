#pragma once

#include <cstdint>
#include <vector>

namespace keel {

/// Values that each wait for a step of the sweep. Adding and taking one are constant time.
template <class T>
class StepQueue {
public:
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
    /// Takes up to `most` values of a step, and calls `visit` with a copy of each. It may add to other steps.
    template <class Visit>
    void take_some(uint32_t step, size_t most, const Visit& visit) {
        Index index = firsts_[step];
        for (; index != none && most > 0; --most) {
            const Entry entry = entries_[index];
            index = entry.next;
            visit(entry.value);
        }
        firsts_[step] = index;
    }
    template <class Visit>
    void take_all(uint32_t step, const Visit& visit) {
        take_some(step, count_, visit);
    }

private:
    using Index = uint32_t;
    static constexpr Index none = ~Index{0};

    struct Entry {
        T value;
        Index next;
    };

    std::vector<Index> firsts_;
    std::vector<Entry> entries_;
    Index count_ = 0;
};

} // namespace keel
