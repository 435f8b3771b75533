#pragma once

#include <atomic>
#include <memory>

namespace keel {

/// A value that is made when first asked for, from any thread, and then never changes.
/// Threads that race each make one and the first to finish wins. A lock could deadlock under work stealing.
template <class T>
class MadeOnce {
public:
    /// Null until it has been made.
    const T* peek() const { return value_.load(std::memory_order_acquire); }

    template <class Make>
    const T& get(Make&& make) {
        const T* found = peek();
        if (found) return *found;
        auto made = std::make_shared<const T>(make());
        if (!value_.compare_exchange_strong(found, made.get(), std::memory_order_acq_rel)) return *found;
        found = made.get();
        owner_ = std::move(made);
        return *found;
    }

private:
    std::atomic<const T*> value_ = nullptr;
    std::shared_ptr<const T> owner_; // Can be destroyed where T is incomplete.
};

} // namespace keel
