#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace keel {

/// Values with lasting indices. Index 0 is a default value that is always there, so that it can stand for none.
template <class T>
class RecyclingArray {
public:
    uint32_t insert(T value) {
        if (vacant_.empty()) {
            values_.push_back(std::move(value));
            return static_cast<uint32_t>(values_.size() - 1);
        }
        const uint32_t index = vacant_.back();
        vacant_.pop_back();
        values_[index] = std::move(value);
        return index;
    }
    void erase(uint32_t index) {
        values_[index] = T();
        vacant_.push_back(index);
    }

    T& operator[](uint32_t index) { return values_[index]; }
    const T& operator[](uint32_t index) const { return values_[index]; }
    /// Vacant places hold default values.
    std::span<const T> span() const { return values_; }

private:
    std::vector<T> values_ = std::vector<T>(1);
    std::vector<uint32_t> vacant_;
};

} // namespace keel
