#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace keel {

/// A growing array of plain values for per-node storage. Unlike std::vector it starts on a cache line and grows by an
/// eighth, which bounds the bytes a node can cost.
template <class T>
class PlainArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    size_t size() const { return size_; }
    T* data() { return values_.get(); }
    const T* data() const { return values_.get(); }
    T& operator[](size_t index) { return data()[index]; }
    const T& operator[](size_t index) const { return data()[index]; }
    std::span<T> span() { return {data(), size_}; }
    std::span<const T> span() const { return {data(), size_}; }

    void push_back(const T& value) {
        if (size_ == capacity_) grow(size_ + 1);
        data()[size_++] = value;
    }
    void reserve(size_t count) {
        if (count > capacity_) grow(count);
    }
    void clear() { size_ = 0; }

private:
    static constexpr std::align_val_t cache_line{64};
    struct Free {
        void operator()(T* values) const { ::operator delete(values, cache_line); }
    };

    void grow(size_t least) {
        const size_t capacity = std::max<size_t>({64, least, capacity_ + capacity_ / 8});
        std::unique_ptr<T, Free> larger(static_cast<T*>(::operator new(capacity * sizeof(T), cache_line)));
        if (size_ > 0) std::memcpy(larger.get(), data(), size_ * sizeof(T));
        values_ = std::move(larger);
        capacity_ = capacity;
    }

    std::unique_ptr<T, Free> values_;
    size_t size_ = 0;
    size_t capacity_ = 0;
};

} // namespace keel
