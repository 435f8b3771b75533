#pragma once

#include <utility>

namespace keel {

/// Gives a variable a value until the end of the scope, however that comes.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
    ~ScopedValue() { variable_ = before_; }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;

private:
    T& variable_;
    T before_;
};

} // namespace keel
